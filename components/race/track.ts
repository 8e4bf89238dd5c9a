import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { cssText } from '../common/css-text.js';
import { prefersStillness } from '../common/motion.js';
import { animalPicture, teamOf } from '../common/room/animals.js';
import { base } from '../common/theme.js';
import { crowd, crowdStyles } from './crowd.js';
import { leadersOf } from './leaders.js';
import { RacePart } from './part.js';
import { teamColour } from './team.js';
import { styles } from './track.styles.js';
import type { RacePlayer } from './view.js';

/** Fewer lanes leave the crowd more room. */
const FULL_TRACK = 3;
const OVERTAKING = { duration: 400, easing: 'ease-in-out' };

/**
 * The leaders, each in a lane, over the whole class as a crowd.
 *
 * @tag race-track
 */
export class RaceTrack extends RacePart {
  static override styles = [base, crowdStyles, styles];

  /** The lanes as they were last drawn. */
  #lanes: Element[] = [];

  protected override render(): unknown {
    const { players } = this.view;
    const { strings } = this.settings;
    const leaders = leadersOf(players);
    return html`
      <ol aria-label=${strings.leaders} ?hidden=${!leaders.length}>
        ${repeat(
          leaders,
          ({ id }) => id,
          (player) => this.#lane(player),
        )}
      </ol>
      <h3 ?hidden=${!!leaders.length}>${strings.playing}</h3>
      ${crowd(players, leaders.length < FULL_TRACK)}
    `;
  }

  #lane(player: RacePlayer) {
    const { strings } = this.settings;
    const { name, found, team } = player;
    const style = `--_share:${found / this.view.total};${teamColour(team, strings)}`;
    return html`<li part="leader" .style=${cssText(style)}>
      <span class="name">
        <bdi>${name}</bdi>
        ${team === undefined ? '' : html`<small>${teamOf(team, strings).name}</small>`}
      </span>
      <span class="lane">
        <span class="bar"></span>
        <span class="runner"><span>${animalPicture(player)}</span></span>
      </span>
      <b>${found}</b>
    </li>`;
  }

  /** A lane slides from the row that it had, and a new one comes from below. */
  protected override updated(): void {
    const before = this.#lanes;
    this.#lanes = [...this.renderRoot.querySelectorAll('li')];
    if (prefersStillness()) return;
    this.#lanes.forEach((lane, row) => {
      const from = before.indexOf(lane);
      if (from === row) return;
      const start =
        from < 0 ? { opacity: 0, translate: '0 50%' } : { translate: `0 ${100 * (from - row)}%` };
      lane.animate([{ ...start, offset: 0 }], OVERTAKING);
    });
  }
}
