import { MAX_RACE_PAIRS, MAX_TEAMS } from '../../rules/race/limits.js';
import { prefer, preference } from '../preferences.js';

/** What a teacher chooses for a race. 0 stands for none. */
export interface Choices {
  readonly total: number;
  readonly timeLimit: number;
  readonly teams: number;
  readonly names: boolean;
}

/** A round that a class finishes in a few minutes, and that ends even if a pupil has walked off. */
const USUAL: Choices = { total: 24, timeLimit: 300, teams: 0, names: false };

const TOTALS = [6, 12, 24, 50, 100, MAX_RACE_PAIRS];
export const TIME_LIMITS = [0, 60, 120, 180, 300, 600];
export const TEAMS = [0, ...Array.from({ length: MAX_TEAMS - 1 }, (_, more) => 2 + more)];

/** The lengths of a round that a deck allows. The last is all of it. */
export const totalsFor = (pairs: number): number[] => [
  ...new Set(TOTALS.map((total) => Math.min(total, pairs))),
];

function stored(deckId: string) {
  try {
    return { ...(JSON.parse(preference(`race:${deckId}`) ?? '') as Partial<Choices>) };
  } catch {
    return {};
  }
}

export function choicesFor({ id, pairs }: { id: string; pairs: number }): Choices {
  const { total, timeLimit, teams, names } = stored(id);
  const among = (allowed: number[], chosen?: number) => allowed.find((one) => one === chosen);
  return {
    total: among(totalsFor(pairs), total) ?? Math.min(USUAL.total, pairs),
    timeLimit: among(TIME_LIMITS, timeLimit) ?? USUAL.timeLimit,
    teams: among(TEAMS, teams) ?? USUAL.teams,
    names: names === true,
  };
}

export const choose = (deckId: string, change: Partial<Choices>): void =>
  prefer(`race:${deckId}`, JSON.stringify({ ...stored(deckId), ...change }));
