import { css, html, nothing } from 'lit';
import type { MemoryRace } from '../../../components/race/game.js';
import type { RoundReport } from '../../../components/race/view.js';
import { isRunning } from '../../rules/race/phase.js';
import type { OpenEntry } from '../decks/entry.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { alert } from '../forms/task.js';
import { hostLink, roundLink } from '../links.js';
import { returnTo } from '../navigation.js';
import { socketAt } from '../online/server.js';
import { backButton } from '../parts/title-bar.js';
import { choicesFor } from './choices.js';
import { forgetRace, keepRace, openRaceOf, type OpenRace } from './open-race.js';
import { keepRound } from './rounds.js';

/** A race on the whole screen. It stores each round as it ends. */
export class RaceProjector extends FormPart {
  static override properties = {
    entry: { attribute: false },
    race: { attribute: false },
    report: { state: true },
    isUnsaved: { state: true },
  };
  static override styles = [
    formStyles,
    css`
      :host {
        position: var(--_full-screen, fixed);
        inset: 0;
        display: flex;
        flex-direction: column;
        overflow: auto;
      }
      memory-race {
        flex: 1 1 0;
        /* A page that is zoomed far in scrolls, rather than squeeze the race away. */
        min-height: 320px;

        &::part(game) {
          height: 0;
          padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
            env(safe-area-inset-left);
          border-radius: 0;
        }
      }
      .button[slot] {
        min-height: max(44px, 2.5em);
        background: var(--_fill);
        color: inherit;

        &.round {
          width: max(44px, 2.5em);
        }
      }
      .alert {
        border-radius: 0;
      }
    `,
  ];

  declare entry: OpenEntry;
  declare race: OpenRace;
  declare private report?: RoundReport;
  declare private isUnsaved?: boolean;

  #phase?: string;

  /** Another tab may have opened a newer race with this deck. */
  get #isLatest() {
    return openRaceOf(this.entry.id)?.code === this.race.code;
  }

  #remember(isRunning: boolean) {
    if (this.#isLatest) keepRace(this.entry.id, { ...this.race, isRunning });
  }

  #onChange({ target }: Event) {
    const { phase, report } = (target as MemoryRace).view;
    if (phase === 'closed') {
      if (this.#isLatest) forgetRace(this.entry.id);
      returnTo(hostLink(this.entry.id));
    } else if (phase !== this.#phase) this.#remember(isRunning({ phase }));
    this.#phase = phase;
    // A report changes when a pupil is dismissed, or when the nicknames' language has come.
    if (report !== this.report && report?.results.length) void this.#keep(report);
    this.report = report;
  }

  async #keep(report: RoundReport) {
    this.isUnsaved = await keepRound(this.entry, report).then(
      () => false,
      () => true,
    );
  }

  /** A race that cannot be reached must not stand in the way of a new one. */
  #onError({ target }: Event) {
    if (!(target as MemoryRace).view.isLive) this.#remember(false);
  }

  protected override render(): unknown {
    const { entry, race, report } = this;
    const { strings } = this.app;
    const { total, timeLimit, teams, names } = choicesFor(entry);
    const reportLink = ({ id }: RoundReport) =>
      html`<a slot="actions" class="button" href=${roundLink(id)}>${strings.screens.report}</a>`;
    return html`
      <h1 class="unseen">${strings.screens.race}</h1>
      <memory-race
        room=${socketAt(race.server, 'races', race.code)}
        persist="host"
        lang=${strings.lang}
        .deck=${entry.deck}
        .total=${total}
        .timeLimit=${timeLimit}
        .teams=${teams || undefined}
        .names=${names}
        @race-change=${this.#onChange}
        @race-error=${this.#onError}
      >
        ${backButton(strings, 'status')} ${report?.results.length ? reportLink(report) : nothing}
      </memory-race>
      ${this.isUnsaved && report ? alert(this.strings.race.unsaved) : nothing}
    `;
  }
}
