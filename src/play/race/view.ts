import type { MemoryEvent, MemoryView } from '../../rules/memory/types.js';
import type { Identity, PupilUpdate, RacePhase } from '../../rules/race/types.js';
import { NO_GAME, type SessionView } from '../memory.js';
import { choiceAfter } from './choice.js';

/** What a pupil's view says of their race. */
export interface RaceView {
  /** `closed` follows `ended`, when the teacher has finished for good. */
  readonly phase: RacePhase | 'closed';
  readonly round: number;
  readonly title?: string;
  /** Whether any pair has a note. */
  readonly hasNotes?: boolean;
  readonly you: Identity;
  readonly needsName: boolean;
  /** Whole seconds of the countdown. */
  readonly startsIn?: number;
  /** The whole seconds that are left of a wrong pair's wait. */
  readonly wait?: number;
  /** How many cards of this board have no partner. */
  readonly spares: number;
  /** Once the round has ended: 1 to 3 on the podium. */
  readonly place?: number;
  readonly hasTeamWon?: boolean;
}

const wholeSeconds = (milliseconds: number) => Math.max(0, Math.ceil(milliseconds / 1000));

/** A board as its last pair left it. The server sends the next one in its place. */
export function cleared(view: MemoryView, events: readonly MemoryEvent[]): MemoryView {
  const cards = [...view.cards];
  for (const event of events) {
    if (event.type === 'flip') cards[event.index] = { state: 'up', face: event.face };
    if (event.type !== 'match') continue;
    for (const index of event.indices) cards[index] = { ...cards[index], state: 'matched' };
  }
  return { ...view, cards, turned: [], wrong: false };
}

function turnedBack(view: MemoryView): MemoryView {
  const cards = view.cards.map((card, index) =>
    !view.faceUp && view.turned.includes(index) ? { state: 'down' as const } : card,
  );
  return { ...view, cards, turned: [], wrong: false };
}

function raceOf({ race, board, view, finish }: PupilUpdate, now: number): RaceView {
  const { phase, round, title, hasNotes, you, needsName } = race;
  const [best] = finish?.teams ?? [];
  return {
    phase,
    round,
    title,
    hasNotes,
    you,
    needsName,
    startsIn: phase === 'countdown' ? wholeSeconds(-now) || 1 : undefined,
    wait: (!finish && wholeSeconds((board?.waitUntil ?? now) - now)) || undefined,
    spares: view ? view.cards.length - 2 * view.pairs : 0,
    place: finish?.place,
    hasTeamWon: best && best.found > 0 && best.team === you.team,
  };
}

/**
 * What a pupil sees at a time on the race's clock, with the `taps` that are still on their way.
 * Its counts are of the whole round.
 */
export function pupilView(update: PupilUpdate, now: number, taps: readonly number[]): SessionView {
  const { race, board, view: sent } = update;
  if (!board || !sent) return { ...NO_GAME, race: raceOf(update, now) };
  const isTurnedBack = sent.wrong && (taps.length > 0 || now >= (board.turnBackAt ?? Infinity));
  const view = isTurnedBack ? turnedBack(sent) : sent;
  const { first, awaited } = choiceAfter(view, taps);
  const { outcome } = view;
  const time = Math.max(0, Math.min(now, race.deadline ?? Infinity));
  return {
    ...view,
    cards: view.cards.map((card, index) =>
      awaited.includes(index) || (index === first && taps.length)
        ? { ...card, pending: true }
        : card,
    ),
    turned: view.faceUp && taps.length ? (first === undefined ? [] : [first]) : view.turned,
    // The note of a board's last pair is read under the next board.
    note: view.note ?? update.events.find((event) => event.type === 'match')?.pair.note,
    pairs: race.total,
    found: board.found,
    seconds: outcome?.seconds ?? time / 1000,
    secondsLeft: outcome || !race.deadline ? undefined : (race.deadline - time) / 1000,
    race: raceOf(update, now),
  };
}

/** Milliseconds until that view changes by itself. */
export function untilChange({ board }: PupilUpdate, now: number): number {
  const untilWhole = (time: number) => 1000 - ((((now - time) % 1000) + 1000) % 1000);
  const { waitUntil = now, turnBackAt = now } = board ?? {};
  return Math.min(
    untilWhole(0),
    waitUntil > now ? untilWhole(waitUntil) : Infinity,
    turnBackAt > now ? turnBackAt - now : Infinity,
  );
}
