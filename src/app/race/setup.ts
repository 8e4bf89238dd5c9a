import { css, html, nothing } from 'lit';
import { Problem } from '../../deck/problem.js';
import { newSecret } from '../../play/online/seat-token.js';
import type { Round } from '../../store/database.js';
import { averageOf } from '../class/summary.js';
import type { OpenEntry } from '../decks/entry.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { Task } from '../forms/task.js';
import { duration } from '../games/memory.js';
import { projectorLink, roundLink } from '../links.js';
import { navigate } from '../navigation.js';
import { hasRooms, ownServer, readServer } from '../online/server.js';
import { serverField, typedServer } from '../online/server-field.js';
import { emojiPicture } from '../parts/emoji.js';
import { CHART } from '../parts/icons.js';
import { choice, toggle } from '../parts/settings.js';
import { titleBar } from '../parts/title-bar.js';
import { prefer } from '../preferences.js';
import { way, wayStyles } from '../share/way.js';
import { choicesFor, choose, TEAMS, TIME_LIMITS, totalsFor, type Choices } from './choices.js';
import { keepRace, openRaceOf } from './open-race.js';
import { dateOf } from './rounds.js';

/** 64 bits, which nobody guesses, in a QR code that is coarse enough to scan across a room. */
const CODE_LENGTH = 16;

/** A deck's race: its few choices, the way in or back in, and the reports of past rounds. */
export class RaceSetup extends FormPart {
  static override properties = {
    entry: { attribute: false },
    rounds: { attribute: false },
    needsServer: { state: true },
  };
  static override styles = [
    formStyles,
    wayStyles,
    css`
      .about {
        display: flex;
        align-items: center;
        gap: 14px;
        padding: 16px;
      }
      form > small {
        text-align: center;
      }
    `,
  ];

  declare entry: OpenEntry;
  declare rounds: readonly Round[];
  declare private needsServer?: boolean;

  readonly #task = new Task(this);

  protected override firstUpdated(): void {
    void hasRooms(ownServer()).then((has) => (this.needsServer = !has));
  }

  /** The app's own server, or else the one that rooms and homework use. */
  async #findServer(typed: string) {
    this.needsServer ||= !(await hasRooms(ownServer()));
    if (!this.needsServer) return ownServer();
    if (!typed) return undefined;
    const server = readServer(typed);
    if (!server || !(await hasRooms(server))) throw new Problem('noServer', typed);
    prefer('server', server);
    return server;
  }

  #open(event: SubmitEvent) {
    event.preventDefault();
    const typed = typedServer(event.target as Element);
    void this.#task.run(async () => {
      const server = await this.#findServer(typed);
      if (!server || !this.isConnected) return;
      keepRace(this.entry.id, { server, code: newSecret().slice(0, CODE_LENGTH) });
      navigate(projectorLink(this.entry.id));
    });
  }

  protected override render(): unknown {
    const { strings, entry, rounds } = this;
    const { race, screens } = strings;
    const open = openRaceOf(entry.id);
    const back = html`<a class="button main" href=${projectorLink(entry.id)}>${race.back}</a>
      <small>${race.changes}</small>`;
    const opening = html`
      ${this.needsServer ? this.#serverQuestion() : nothing}
      <button class="button ${open ? '' : 'main'}">${open ? race.openNew : race.open}</button>
      ${this.#task.render(this.app.strings)}
      <small>${race.keeps}</small>
    `;
    return html`
      <div class="page">
        ${titleBar(screens.race, strings, html`<small><bdi>${entry.title}</bdi></small>`)}
        <p class="about panel">${emojiPicture('🏁')}${race.about}</p>
        <div class="panel">${this.#fields()}</div>
        <form class="stack" @submit=${this.#open}>
          ${open ? back : nothing} ${open?.isRunning ? nothing : opening}
        </form>
        ${rounds.length ? this.#pastRounds() : nothing}
      </div>
    `;
  }

  #fields() {
    const { strings, entry } = this;
    const { race } = strings;
    const chosen = choicesFor(entry);
    const set = (change: Partial<Choices>) => {
      choose(entry.id, change);
      this.requestUpdate();
    };
    const menu = (
      name: 'total' | 'timeLimit' | 'teams',
      label: string,
      values: number[],
      text: (value: number) => string = String,
    ) =>
      choice(
        label,
        values.map((value) => [value, value ? text(value) : strings.none]),
        chosen[name],
        (value) => set({ [name]: value }),
      );
    const totals = totalsFor(entry.pairs);
    return [
      totals.length > 1 ? menu('total', race.total, totals) : nothing,
      menu('timeLimit', strings.timeLimit, TIME_LIMITS, (seconds) => duration(seconds, strings)),
      menu('teams', race.teams, TEAMS),
      toggle(race.names, chosen.names, (names) => set({ names }), race.namesHint),
    ];
  }

  #serverQuestion() {
    const { race, server } = this.strings;
    return html`<div class="stack panel">
      <p class="caution" role="status">${race.needsServer}</p>
      ${serverField(server.address)}
    </div>`;
  }

  #pastRounds() {
    const { race } = this.strings;
    const row = (round: Round) => {
      const hint = race.tally(round.results.length, averageOf(round.results));
      return way(CHART, { name: dateOf(round, this.lang), hint }, roundLink(round.id));
    };
    return html`<section class="stack panel">
      <h2>${race.rounds}</h2>
      ${this.rounds.map(row)}
    </section>`;
  }
}
