import { Problem } from '../../deck/problem.js';
import type { MemoryEvent } from '../../rules/memory/types.js';
import { tidyName } from '../../rules/names.js';
import { diff } from '../diff.js';
import type { Hello } from '../../rules/protocol.js';
import { MAX_PUPILS } from '../../rules/race/limits.js';
import { infoOf, needsName, runOf } from '../../rules/race/race.js';
import { afterFlip, beginRun, isDone, type Flip } from '../../rules/race/run.js';
import type { PupilUpdate, RaceRefusal } from '../../rules/race/types.js';
import { pupilBoardOf, viewOf } from '../../rules/race/view.js';
import { digest, secretRandom } from '../secrets.js';
import type { Handler, Link } from '../sockets/link.js';
import { readPupilMove } from './messages.js';
import type { OpenRace, Page } from './open-race.js';
import { newSeat, type Seat } from './seats.js';

/** A dismissed pupil's record stays, to keep its token out. Up to this many do not count towards the limit. */
const MOST_DISMISSED = 1_500;
const RETRY = 2_000;
const NO_EVENTS: readonly MemoryEvent[] = [];

/** What a page is told apart from its board, and by which clock. */
interface News extends Pick<PupilUpdate, 'race' | 'finish'> {
  readonly origin?: number;
}

/** One pupil's connection. A move reads nothing, stores that pupil's record, and answers that pupil. */
export class PupilPage implements Handler, Page {
  readonly isHost = false;
  readonly fail: Link['fail'];
  readonly #link: Link;
  readonly #race: OpenRace;
  #queue: Promise<unknown>;
  #id = -1;
  #isSeated = false;
  #news?: News;

  constructor(link: Link, hello: Hello, race: OpenRace) {
    this.#link = link;
    this.#race = race;
    this.fail = link.fail;
    race.add(this);
    this.#queue = this.#arrive(hello).catch(link.fail);
  }

  receive(sent: unknown): Promise<unknown> {
    const { sequence, action } = readPupilMove(sent);
    return this.#inTurn(() => {
      if (!this.#isSeated) return undefined;
      return action.type === 'flip'
        ? this.#flip(sequence, action)
        : this.#name(sequence, tidyName(action.name));
    });
  }

  leave(): void {
    const race = this.#race;
    const gone = (seat: Seat) =>
      seat.link === this.#link.id ? { ...seat, link: undefined, left: race.world.now } : seat;
    this.#inTurn(async () => {
      this.#isSeated = false;
      race.remove(this, this.#id);
      if (!race.isGone && !race.entries.isClosed) await race.seats.change(this.#id, gone);
    }).catch((error: unknown) => {
      // Or the class would wait for this pupil for as long as this process lives.
      if (!(error instanceof Problem)) setTimeout(() => this.leave(), RETRY).unref();
    });
  }

  show(): void {
    if (!this.#isSeated) return;
    try {
      const seat = this.#seat;
      if (this.#lacksBoard(seat)) this.#inTurn(() => this.#begin()).catch(this.fail);
      else if (diff(this.#news, this.#newsFor(seat))) this.#tellAll();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Throws a `Problem` if it is no longer this page's. */
  get #seat() {
    const seat = this.#race.seats.at(this.#id);
    if (!this.#race.classroom.roster.has(this.#id)) throw new Problem('raceDismissed');
    if (seat?.link !== this.#link.id) throw new Problem('roomElsewhere');
    return seat;
  }

  #inTurn(job: () => unknown) {
    return (this.#queue = this.#queue.then(job, job));
  }

  #newsFor(seat: Seat): News {
    const { classroom } = this.#race;
    const { race } = classroom.stored;
    const you = classroom.roster.get(seat.id);
    if (!you) throw new Problem('raceDismissed');
    return {
      race: { you, needsName: needsName(race, seat), ...infoOf(race) },
      finish: classroom.finishOf(seat),
      origin: race.play?.origin,
    };
  }

  #tellAll() {
    this.#news = undefined;
    this.#tell(NO_EVENTS);
  }

  #tell(events: readonly MemoryEvent[]) {
    this.#link.update((): PupilUpdate => {
      const { classroom, time } = this.#race;
      const { race, deal } = classroom.stored;
      const seat = this.#seat;
      const run = runOf(race, seat);
      const hasEnded = race.phase === 'ended' || (run && deal && isDone(deal, run));
      if (!this.#news || hasEnded) this.#news = this.#newsFor(seat);
      const { finish } = this.#news;
      return {
        type: 'update',
        revision: seat.revision,
        sequence: seat.sequence,
        time,
        race: this.#news.race,
        board: run && deal && pupilBoardOf(deal, run),
        view: run && deal && viewOf(deal, run, time, finish),
        events,
        finish,
      };
    });
  }

  async #arrive({ token, name: given, since }: Hello) {
    const race = this.#race;
    const [name, link] = [tidyName(given), this.#link.id];
    await race.ready;
    const { id } = await race.seats.enter(digest(token), (id) => {
      this.#checkDoor(id);
      return newSeat(id, digest(token), name, link);
    });
    this.#id = id;
    await race.seats.change(id, (seat) => {
      if (race.classroom.stored.race.dismissed.includes(id)) throw new Problem('raceDismissed');
      // A page that slept through the opening of a newer one does not take the seat back by waking.
      if (seat.link === link || (since ?? Infinity) < seat.claimed) return seat;
      const claimed = since === undefined ? seat.revision + 1 : seat.claimed;
      return { ...seat, link, claimed, name: this.#mayRename(seat, name) ? name : seat.name };
    });
    this.#isSeated = true;
    race.seat(this.#seat.id, this);
    this.show();
  }

  #checkDoor(id: number) {
    const { locked, dismissed } = this.#race.classroom.stored.race;
    if (locked) throw new Problem('raceLocked');
    if (id >= MAX_PUPILS + Math.min(dismissed.length, MOST_DISMISSED))
      throw new Problem('raceFull');
    if (this.#link.isPastLimit) throw new Problem('roomsFull');
  }

  /** Outside the lobby a name stays, so that the report has the one that the teacher saw. */
  #mayRename(seat: Seat, name: string) {
    return !!name && (!seat.name || this.#race.classroom.stored.race.phase === 'lobby');
  }

  #lacksBoard(seat: Seat) {
    const { race } = this.#race.classroom.stored;
    return race.phase === 'playing' && !runOf(race, seat) && !needsName(race, seat);
  }

  async #begin() {
    if (!this.#isSeated) return;
    await this.#race.seats.change(this.#id, () => {
      const seat = this.#seat;
      const { race, deal } = this.#race.classroom.stored;
      if (!deal || !this.#lacksBoard(seat)) return seat;
      return { ...seat, run: beginRun(deal, race.round, this.#race.time, secretRandom) };
    });
    this.#tellAll();
  }

  async #flip(sequence: number, flip: Flip) {
    let events: readonly MemoryEvent[] | undefined;
    await this.#race.seats.change(this.#id, () => {
      const seat = this.#seat;
      const { classroom, time } = this.#race;
      const { race, deal } = classroom.stored;
      const run = runOf(race, seat);
      events = undefined;
      if (sequence <= seat.sequence) return seat;
      if (!run || !deal || race.phase !== 'playing' || time === race.play?.deadline)
        return this.#refuse(seat, sequence, 'phase');
      const step = afterFlip(deal, run, flip, time, secretRandom);
      if ('refused' in step) return this.#refuse(seat, sequence, step.refused);
      events = step.events;
      return { ...seat, sequence, run: step.run };
    });
    if (events) this.#tell(events);
  }

  async #name(sequence: number, name: string) {
    await this.#race.seats.change(this.#id, () => {
      const seat = this.#seat;
      if (sequence <= seat.sequence) return seat;
      if (!this.#mayRename(seat, name)) return this.#refuse(seat, sequence, 'name');
      return { ...seat, sequence, name };
    });
    await this.#begin();
  }

  #refuse(seat: Seat, sequence: number, reason: RaceRefusal) {
    this.#link.send({ type: 'refused', sequence, reason });
    return seat;
  }
}
