import { withEnglish } from '../../common/strings/fallback.js';
import type { Strings } from '../strings/en.js';

const en = {
  player: (number: number) => `Player ${number}`,
  you: 'You',
  computer: 'Computer',
  turn: (name: string) => `Turn: ${name}`,
  took: (name: string) => `The pair goes to ${name}.`,
  wait: 'Wait for your turn.',
  winner: (name: string) => `Winner: ${name}`,
  tie: (names: readonly string[]) => `A tie: ${new Intl.ListFormat('en').format(names)}`,
  standings: 'Pairs won',
  chosen: 'Chosen',
  penalty: (seconds: number) => `+${seconds} s`,
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  nextRound: 'Next round',
  complete: 'Assignment complete',
  grade: 'Grade',
  percent: (percent: number) => `${percent}%`,
  gradeMeans: 'of the pairs were never missed',
  review: 'See the cards',
  recap: 'Recap',
  missed: 'Missed',
  listen: (name: string) => `Listen: ${name}`,
};

export type Words = typeof en;

/** The words of the modes and the recap, which load with them. */
export const wordsFor = (strings: Strings): Words => withEnglish(en, strings);

/** Who won, or who tied. */
export function verdict(
  winners: readonly number[] | undefined,
  names: readonly string[],
  words: Words,
): string {
  const best = winners?.map((seat) => names[seat] ?? '') ?? [];
  return best.length > 1 ? words.tie(best) : words.winner(best.join());
}
