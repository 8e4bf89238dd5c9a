import type { ReactiveController, ReactiveElement } from 'lit';
import type { Deck } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import { RaceHost } from '../../src/play/race/host.js';
import { raceAddressIn } from '../../src/play/online/address.js';
import type { SessionEvent, SessionRequest } from '../../src/play/session.js';
import { isRunning } from '../../src/rules/race/phase.js';
import type { HostAction } from '../../src/rules/race/types.js';
import type { Game } from '../../src/rules/rules.js';
import { Lazy } from '../common/lazy.js';
import { textOf, type Written } from '../common/options.js';
import type { Playing, SessionController } from '../common/session.js';
import { ViewBuilder } from './view-builder.js';
import { readOptions, type WrittenOptions } from './options.js';
import { en, type RaceStrings } from './strings.js';
import { NO_RACE, type RaceView, type RoundReport } from './view.js';

export interface HostedRace extends Game {
  action: HostAction;
  event:
    | ({ readonly type: 'change' } & Pick<RaceView, 'phase' | 'players'>)
    | ({ readonly type: 'end' } & RoundReport);
  view: RaceView;
}

export interface RaceStart {
  readonly round: number;
}

type RaceEvent = SessionEvent<HostedRace, RaceStart>;
type Host = ReactiveElement &
  WrittenOptions & { readonly room?: Written; readonly persist?: string };

/** A second that passes is no change. */
const WATCHED = ['phase', 'players', 'total', 'teams', 'locked', 'report', 'isLive'] as const;

function eventsBetween(before: RaceView, view: RaceView): RaceEvent[] {
  const { phase, players, round, report } = view;
  const events: RaceEvent[] = [];
  if (isRunning(view) && (!isRunning(before) || round !== before.round))
    events.push({ type: 'start', round, resumed: before.phase === 'waiting' });
  if (WATCHED.some((name) => view[name] !== before[name]))
    events.push({ type: 'change', phase, players });
  if (report && report.id !== before.report?.id) events.push({ type: 'end', ...report });
  return events;
}

/** Keeps an element the host of the race that it names, for as long as it is in a page. */
export class Hosting implements ReactiveController, Playing<HostedRace> {
  view = NO_RACE;
  race?: RaceHost;

  readonly #host: Host;
  readonly #uploader: Lazy<typeof import('../../src/play/online/upload.js')>;
  #builder = new ViewBuilder(en);
  #publish?: (events: readonly RaceEvent[]) => void;
  #clock?: ReturnType<typeof setTimeout>;
  /** Counts the races that were closed, each of which ends a session. */
  #closed = 0;

  constructor(host: Host) {
    this.#host = host;
    this.#uploader = new Lazy(host, () => import('../../src/play/online/upload.js'));
    host.addController(this);
  }

  /** What to say of the connection, if anything. */
  get news(): string | undefined {
    const { strings } = this.#builder;
    if (this.view.isLive) return this.race?.isStartWaiting ? strings.bringing : undefined;
    return this.race?.channel.isServerFailing ? strings.serverFailing : strings.reconnecting;
  }

  /** Throws a `Problem` for as long as anything is wrong. A race that has begun needs no deck to go on. */
  open(
    session: SessionController<HostedRace, RaceStart>,
    deck: Deck | Problem | undefined,
    strings: RaceStrings,
  ): undefined {
    const written = textOf(this.#host.room);
    const address = raceAddressIn(written);
    session.open(this, [address, this.#host.persist, this.#closed], (publish) => {
      this.#publish = publish;
      this.#enter(address);
      return this;
    });
    if (!this.race) throw deck instanceof Problem ? deck : new Problem('raceAddress', written);
    if (strings !== this.#builder.strings) {
      this.#builder = new ViewBuilder(strings);
      this.#show();
    }
    const { problem } = this.race.channel;
    if (problem && this.view.phase !== 'closed') throw problem;
    if (deck instanceof Problem) throw deck;
    this.race.setNextRound(deck, readOptions(this.#host));
    if (this.race.deckProblem) throw this.race.deckProblem;
  }

  request(request: SessionRequest<HostedRace>): void {
    this.race?.act(request as HostAction);
  }

  /** Opens a new race in place of one that has closed. */
  reopen(): void {
    if (this.view.phase === 'closed') this.#closed++;
  }

  hostConnected(): void {
    if (this.race) this.race.wanted = true;
  }

  hostDisconnected(): void {
    if (this.race) this.race.wanted = false;
    clearTimeout(this.#clock);
  }

  #enter(address?: string) {
    this.hostDisconnected();
    this.view = NO_RACE;
    const config = {
      persist: this.#host.persist,
      uploader: () => this.#uploader.need(),
      onChange: () => this.#show(),
    };
    this.race = address ? new RaceHost(address, config) : undefined;
    if (this.#host.isConnected) this.hostConnected();
  }

  #show() {
    if (!this.race) return;
    const time = this.race.clock.now;
    const { update, isLive, problem, http } = this.race.channel;
    const before = this.view;
    if (problem?.cause[0] === 'raceClosed') this.view = { ...NO_RACE, phase: 'closed' };
    else if (update) this.view = { ...this.#builder.view(update, http, time), isLive };
    clearTimeout(this.#clock);
    if (isLive && isRunning(this.view))
      this.#clock = setTimeout(() => this.#show(), 1000 * (this.view.seconds + 1) - time);
    this.#publish?.(eventsBetween(before, this.view));
  }
}
