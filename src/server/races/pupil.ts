import { Problem } from '../../deck/problem.js';
import type { MemoryEvent } from '../../rules/memory/types.js';
import { diff } from '../../rules/patch.js';
import type { Hello } from '../../rules/protocol.js';
import { MAX_PUPILS } from '../../rules/race/limits.js';
import { infoOf, needsName, runOf } from '../../rules/race/race.js';
import { tidyName } from '../../rules/race/roster.js';
import { afterFlip, beginRun, type Flip } from '../../rules/race/run.js';
import type { PupilAction, PupilRace, PupilUpdate, RaceRefusal } from '../../rules/race/types.js';
import { pupilBoardOf, viewOf } from '../../rules/race/view.js';
import { digest, secretRandom } from '../secrets.js';
import type { Handler, Link } from '../sockets/link.js';
import { checked } from '../sockets/messages.js';
import { pupilMove, type Act } from './messages.js';
import type { OpenRace, Page } from './open-race.js';
import type { Seat } from './seats.js';

/** A dismissed pupil's record stays, to keep its token out. So many of them free a place. */
const MOST_DISMISSED = 1_500;
const RETRY = 2_000;
const NO_EVENTS: readonly MemoryEvent[] = [];

type Step =
  { readonly seat: Seat; readonly events: readonly MemoryEvent[] } | { refused: RaceRefusal };

/** One pupil's connection. A move reads nothing, stores that pupil's record, and answers that pupil. */
export class PupilPage implements Handler, Page {
  readonly isHost = false;
  readonly fail: Link['fail'];
  readonly #link: Link;
  readonly #race: OpenRace;
  #queue: Promise<unknown>;
  #id = -1;
  #isSeated = false;
  /** What the page was last told, apart from its board, and by which clock. */
  #told?: Pick<PupilUpdate, 'race' | 'finish'> & { readonly origin?: number };

  constructor(link: Link, hello: Hello, race: OpenRace) {
    this.#link = link;
    this.#race = race;
    this.fail = link.fail;
    race.add(this);
    this.#queue = this.#arrive(hello).catch(link.fail);
  }

  receive(sent: unknown): Promise<unknown> {
    const move = checked(pupilMove, sent);
    return this.#inTurn(() => this.#isSeated && this.#move(move));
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
      if (this.#lacksBoard(seat)) return void this.#inTurn(() => this.#begin()).catch(this.fail);
      const { classroom, world } = this.#race;
      const { origin } = classroom.stored.race.play ?? {};
      const news = { race: this.#info(seat), finish: classroom.finishOf(seat, world), origin };
      if (diff(this.#told, news)) this.#tell(NO_EVENTS);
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

  #info(seat: Seat): PupilRace {
    const { stored, roster } = this.#race.classroom;
    const you = roster.get(seat.id);
    if (!you) throw new Problem('raceDismissed');
    return { you, needsName: needsName(stored.race, seat), ...infoOf(stored.race) };
  }

  #tell(events: readonly MemoryEvent[]) {
    this.#link.update((): PupilUpdate => {
      const { classroom, world, time } = this.#race;
      const { race, deal } = classroom.stored;
      const seat = this.#seat;
      const run = runOf(race, seat);
      const finish = classroom.finishOf(seat, world);
      this.#told = { race: this.#info(seat), finish, origin: race.play?.origin };
      return {
        type: 'update',
        revision: seat.revision,
        sequence: seat.sequence,
        time,
        race: this.#told.race,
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
      return { id, revision: 1, token: digest(token), name, sequence: 0, link, claimed: 0 };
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
    this.#tell(NO_EVENTS);
  }

  async #move({ sequence, action }: Act<PupilAction>) {
    let step: Step | undefined;
    await this.#race.seats.change(this.#id, () => {
      const seat = this.#seat;
      if (sequence <= seat.sequence) step = undefined;
      else if (action.type === 'flip') step = this.#flipped(seat, action);
      else step = this.#named(seat, tidyName(action.name));
      return step && 'seat' in step ? { ...step.seat, sequence } : seat;
    });
    if (step && 'refused' in step)
      this.#link.send({ type: 'refused', sequence, reason: step.refused });
    else if (action.type === 'name') await this.#begin();
    else if (step) this.#tell(step.events);
  }

  #flipped(seat: Seat, flip: Flip): Step {
    const { classroom, time } = this.#race;
    const { race, deal } = classroom.stored;
    const run = runOf(race, seat);
    if (!run || !deal || race.phase !== 'playing' || time === race.play?.deadline)
      return { refused: 'phase' };
    const step = afterFlip(deal, run, flip, time, secretRandom);
    return 'refused' in step ? step : { seat: { ...seat, run: step.run }, events: step.events };
  }

  #named(seat: Seat, name: string): Step {
    if (!this.#mayRename(seat, name)) return { refused: 'name' };
    return { seat: { ...seat, name }, events: NO_EVENTS };
  }
}
