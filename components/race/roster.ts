import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { cssText } from '../common/css-text.js';
import { animalPicture, teamOf } from '../common/room/animals.js';
import { base } from '../common/theme.js';
import { request } from './context.js';
import { RacePart } from './part.js';
import { styles } from './roster.styles.js';
import { teamColour } from './team.js';
import type { RacePlayer } from './view.js';

/** Each class of the list, and the most pupils that it is for. */
const SIZES = [
  ['few', 12],
  ['', 24],
  ['many', 60],
  ['many throng', Infinity],
] as const;

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/**
 * Every pupil, the newest first, and nothing of how they are doing. A tap offers to dismiss one.
 * The list is one stop for Tab, and the arrow keys move within it.
 *
 * @tag race-roster
 */
export class RaceRoster extends RacePart {
  static override styles = [base, styles];

  /** The id of the pupil at whom Tab stops. */
  #current?: number;

  protected override render(): unknown {
    const { players } = this.view;
    const { strings } = this.settings;
    const current = players.find(({ id }) => id === this.#current) ?? players.at(-1);
    const size = SIZES.find(([, most]) => players.length <= most)?.[0] ?? '';
    const item = (player: RacePlayer) => {
      const { name, team, away } = player;
      const isCurrent = player === current;
      return guard([name, team, away, isCurrent, strings], () => this.#item(player, isCurrent));
    };
    return html`<ul class=${size} aria-label=${strings.players} @keydown=${this.#onKey}>
      ${repeat(players.toReversed(), ({ id }) => id, item)}
    </ul>`;
  }

  #item(player: RacePlayer, isCurrent: boolean) {
    const { strings } = this.settings;
    const { id, name, team, away } = player;
    const notes = [team === undefined ? '' : teamOf(team, strings).name, away && strings.awayMark];
    const note = notes.filter(Boolean).join(' · ');
    return html`<li>
      <button
        class=${away ? 'away' : ''}
        part="player"
        aria-haspopup="dialog"
        tabindex=${isCurrent ? 0 : -1}
        .style=${cssText(teamColour(team, strings))}
        @focus=${() => this.#rest(id)}
        @click=${() => request(this, { type: 'show', sheet: { type: 'dismiss', id } })}
      >
        ${animalPicture(player)}
        <span><bdi>${name}</bdi> ${note ? html`<small>${note}</small>` : nothing}</span>
      </button>
    </li>`;
  }

  #rest(id: number) {
    this.#current = id;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const isMirrored = /Left|Right/.test(event.key) && getComputedStyle(this).direction === 'rtl';
    const buttons = [...this.renderRoot.querySelectorAll('button')];
    const next = buttons.indexOf(event.target as HTMLButtonElement) + (isMirrored ? -step : step);
    buttons[Math.max(0, Math.min(next, buttons.length - 1))]?.focus();
  }
}
