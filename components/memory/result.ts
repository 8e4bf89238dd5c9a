import { css, html, nothing } from 'lit';
import type { Card } from '../../src/deck/deck.js';
import { pairLook } from '../../src/deck/looks.js';
import { lookOf } from '../../src/deck/face-look.js';
import type { Outcome } from '../../src/rules/memory/types.js';
import { figure } from '../common/figures.js';
import { logoOf } from '../common/logo-of.js';
import {
  confetti,
  outcomeFigures,
  resultDialog,
  scoreLine,
  starRow,
  winMessage,
} from '../common/result.js';
import { styles } from '../common/result.styles.js';
import { withRoomStrings } from '../common/room/strings.js';
import { withResultStrings } from '../common/result-strings.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { drawFace } from './draw-face.js';
import { verdict, withModeStrings } from './modes/strings.js';
import { MemoryPart } from './part.js';

interface Summary {
  readonly head: unknown;
  readonly figures?: unknown;
  /** What the main button says, if not "Play again". */
  readonly again?: string;
}

/** Milliseconds in which the last pair is seen. */
const DELAY = 500;

const title = (text: string) => html`<h2 id="title">${text}</h2>`;

/**
 * The dialog at the end of a game.
 *
 * @tag memory-result
 * @attr {boolean} speak - Whether the recap can read faces aloud.
 * @attr {boolean} reopened - Whether it has been seen before, and so shows at once.
 * @slot - More actions, after "Play again".
 * @csspart dialog - The dialog.
 * @csspart logo - The logo of the deck's theme.
 * @csspart button - Each button.
 */
export class MemoryResult extends MemoryPart {
  static override styles = [
    base,
    controls,
    styles,
    css`
      :host {
        --_delay: calc(1ms * ${DELAY});
      }
      /* A pupil's two other ways share a row, which leaves room for the missed pairs. */
      .actions .lesser {
        flex: 1 1 100%;
        display: flex;
        gap: inherit;

        .button {
          flex: 1 1 auto;
          padding-inline: 10px;
          overflow-wrap: normal;
          font-size: 0.875em;
          line-height: 1.1;
        }
      }
      /* On a race's podium. */
      .place {
        width: 100%;
        color: var(--_link);
        font-size: min(2.5em, 7cqh);
        font-weight: 800;
        line-height: 1.1;
      }
      /* A room's line about the rematch lies there. */
      .spacer {
        flex: 0 0 52px;
      }
    `,
  ];

  static override properties = { speak: { type: Boolean }, reopened: { type: Boolean } };

  declare speak: boolean;
  declare reopened: boolean;

  get #delay() {
    return this.reopened ? undefined : DELAY;
  }

  /** Not a button, or a key that was meant for a card could deal the result away unseen. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('dialog')?.focus(options);
  }

  protected override render(): unknown {
    const strings = withResultStrings(this.settings.strings);
    const { outcome, note, room, beaten, closing } = this.view;
    if (!outcome) return nothing;
    const { head, figures, again = strings.again } = closing?.summary ?? this.#summary(outcome);
    const { theme, markup } = this.settings;
    const isWin = outcome.won && !beaten && (!outcome.round || outcome.grade !== undefined);
    const body = [
      closing?.receipt,
      figures,
      note && html`<p dir="auto">${markup?.(note) ?? note}</p>`,
      this.#recap(outcome),
    ];
    // A watcher has no say in a rematch.
    const labels = {
      again: this.view.seat < 0 ? '' : again,
      review: withModeStrings(strings).review,
    };
    const parts = {
      head: [logoOf(theme), head, isWin ? winMessage(theme) : nothing],
      body,
      actions: closing?.actions,
      isAgainMain: !closing?.isToSend,
    };
    return [
      resultDialog(labels, parts, (type) => request(this, { type })),
      room && !closing?.summary ? html`<div class="spacer"></div>` : nothing,
      isWin ? confetti(this.#delay) : nothing,
    ];
  }

  /** Twins teach nothing, so they are listed only if they were missed in a game that counts. */
  #recap(outcome: Outcome) {
    const { revealed, relaxed } = this.view;
    const teaches = ({ match, note }: Card) => !!(match ?? note);
    const missed = relaxed ? outcome.missed.filter(teaches) : outcome.missed;
    const looks = new Set(missed.map(pairLook));
    const others = Object.values(revealed?.pairs ?? {}).filter(
      (card) => teaches(card) && !looks.has(pairLook(card)),
    );
    const list = (pairs: readonly Card[], isMissed: boolean) =>
      pairs.length
        ? html`<memory-recap
            ?missed=${isMissed}
            ?speak=${this.speak}
            .pairs=${pairs}
          ></memory-recap>`
        : nothing;
    return [list(missed, true), list(others, false)];
  }

  #summary(outcome: Outcome): Summary {
    if (outcome.points) return this.#ofPlayers(outcome);
    return outcome.round ? this.#ofRound(outcome) : this.#ofSolo(outcome);
  }

  #ofSolo(outcome: Outcome): Summary {
    const strings = withResultStrings(this.settings.strings);
    const { relaxed, standing, found, pairs } = this.view;
    const last = outcome.won ? nothing : figure(strings.pairs, `${found} / ${pairs}`);
    return {
      head: [
        relaxed ? this.#celebration() : starRow(outcome.stars, strings, this.#delay),
        title(outcome.won ? strings.won : strings.lost),
        outcome.stars ? scoreLine(outcome, standing, strings) : nothing,
      ],
      figures: relaxed ? nothing : outcomeFigures(outcome, strings, last),
    };
  }

  #ofPlayers({ won, points = [], winners }: Outcome): Summary {
    const { names: given = [], room, seat: own } = this.view;
    const { yourself } = withRoomStrings(this.settings.strings);
    const names = given.map((name, seat) => (room && seat === own ? yourself(name) : name));
    const strings = withModeStrings(this.settings.strings);
    const ranked = [...points.entries()].sort(([, a], [, b]) => b - a);
    return {
      head: [won ? this.#celebration(false) : nothing, title(verdict(winners, names, strings))],
      figures: html`<dl class="figures standings">
        ${ranked.map(([seat, count]) => figure(names[seat] ?? '', count))}
      </dl>`,
    };
  }

  /** An assignment's speed and moves do not count, so they do not show. */
  #ofRound({ won, round = 1, rounds = 1, grade }: Outcome): Summary {
    const strings = withModeStrings(this.settings.strings);
    if (grade === undefined) {
      return {
        head: [
          title(won ? strings.won : strings.lost),
          html`<p>${strings.round(round, rounds)}</p>`,
        ],
        again: won ? strings.nextRound : strings.again,
      };
    }
    return {
      head: [
        title(strings.complete),
        html`<p class="score">
            <span class="unseen">${strings.grade} </span>${strings.percent(grade)}
          </p>
          <p>${strings.gradeMeans}</p>`,
      ],
    };
  }

  /** For players who cannot read yet: stars, and cards that they found, jumping for joy. */
  #celebration(withStars = true) {
    const strings = withResultStrings(this.settings.strings);
    const faces = new Map(
      this.view.cards.flatMap(({ face }) => (face ? [[lookOf(face), face]] : [])),
    );
    return html`
      <div class="celebration" aria-hidden="true">
        ${withStars ? starRow(3, strings, this.#delay) : nothing}
        <p>
          ${[...faces.values()].slice(0, 3).map((face) => html`<i class="panel">${drawFace(face, this.settings)}</i>`)}
        </p>
      </div>
    `;
  }
}
