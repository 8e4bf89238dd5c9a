import { css, html, nothing } from 'lit';
import type { AssignmentView } from '../../../src/rules/memory/types.js';
import { icon, PLAY } from '../../common/icons.js';
import { phrase } from '../../common/phrase.js';
import { base } from '../../common/theme.js';
import { MemoryPart } from '../part.js';
import { verdict, withModeStrings } from './strings.js';

/**
 * Whose turn it is and how many pairs each player has, or an assignment's round and then its grade.
 *
 * @tag memory-scoreboard
 */
export class MemoryScoreboard extends MemoryPart {
  static override styles = [
    base,
    css`
      ol {
        display: flex;
        justify-content: center;
        gap: 6px;
        padding: 0 4px;
        list-style: none;

        /* In one row, three or four names would shrink to a letter each. */
        @container (max-width: 480px) {
          &:has(li:nth-child(3)) {
            flex-wrap: wrap;

            li {
              flex-basis: calc(50% - 3px);
              height: 30px;
            }
          }
        }
      }
      li {
        flex: 0 1 200px;
        display: flex;
        align-items: center;
        gap: 4px;
        min-width: 0;
        height: 36px;
        padding: 0 min(12px, 2cqw);
        border: 2px solid #0000;
        border-radius: 18px;
        background: var(--_fill);
        font-size: 0.875em;

        &[aria-current='true'] {
          flex-shrink: 0.6;
          border-color: var(--_link);
          background: var(--_surface);
          font-weight: 700;
        }
      }
      bdi {
        flex: 1;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      small {
        flex: none;
        padding: 0 6px;
        border: 1px solid;
        border-radius: 9px;
        color: inherit;
        font-size: max(0.75rem, 12px);
        font-weight: 400;
      }
      .icon {
        width: 14px;
        fill: currentColor;
        color: var(--_link);
      }
      li:dir(rtl) .icon {
        scale: -1 1;
      }
      .round {
        width: fit-content;
        margin-inline: auto;
        padding-inline: 12px;
        border-radius: 12px;
        background: var(--_under);
        font-weight: 600;
        text-align: center;

        span {
          font-size: 0.875em;
          font-weight: 400;
        }
        .rule {
          display: inline-block;
          margin-inline-start: 0.5em;
        }
      }
    `,
  ];

  /** What was last spoken of. Nothing is said of a game as the page opens. */
  #spoken?: { points: readonly number[]; turn: number; refusal: unknown };

  protected override render(): unknown {
    const strings = withModeStrings(this.settings.strings);
    const { points, names = [], turn, outcome, assignment } = this.view;
    if (assignment) {
      // It stays for the whole first round, or the cards would move at the first tap.
      const isFirst = assignment.round === 1 && assignment.grade === undefined;
      return html`<p class="round" role="status">
        ${this.#progress(assignment)}
        ${isFirst ? html`<span class="rule">${strings.mistakesCount}</span>` : nothing}
      </p>`;
    }
    const seat = (count: number, index: number) => {
      const isTurn = index === turn && !outcome;
      return html`<li aria-current=${isTurn}>
        ${isTurn ? icon(PLAY) : nothing}<bdi>${names[index]}</bdi>
        ${this.view.room && index === this.view.seat ? html`<small>${strings.you}</small>` : nothing}
        <b>${count}</b>
      </li>`;
    };
    return html`
      <ol aria-label=${strings.standings}>
        ${points?.map(seat)}
      </ol>
      <p class="unseen" role="status"></p>
    `;
  }

  #progress({ round, rounds, grade }: AssignmentView) {
    const strings = withModeStrings(this.settings.strings);
    const spares = this.view.cards.length - 2 * this.view.pairs;
    if (grade !== undefined) return `${strings.grade} ${strings.percent(grade)}`;
    return [
      strings.round(round, rounds),
      spares ? html`<span>${` · ${strings.spares(spares)}`}</span>` : nothing,
    ];
  }

  protected override updated(): void {
    const strings = withModeStrings(this.settings.strings);
    const { points = [], turn, names = [], outcome, refusal } = this.view;
    const before = this.#spoken;
    this.#spoken = { points, turn, refusal };
    if (!before) return;
    const taker = names.find((_, seat) => (points[seat] ?? 0) > (before.points[seat] ?? 0));
    const news = [
      refusal !== before.refusal && strings.wait,
      taker && strings.took(taker),
      outcome?.winners
        ? verdict(outcome.winners, names, strings)
        : turn !== before.turn && strings.turn(names[turn] ?? ''),
    ].filter(Boolean);
    if (news.length)
      this.renderRoot.querySelector('[role=status]')?.replaceChildren(phrase(news.join(' ')));
  }
}
