import { measureOpponent } from './duel.js';
import { figure, section, table } from './markdown.js';

const GAMES = 10_000;
const PAIRS = 8;

export function opponentsSection(): string {
  const percent = (share: number) => `${figure(100 * share, 1)}%`;
  const rows = (['easy', 'normal', 'hard'] as const).map((level) => {
    const { wins, losses, lead } = measureOpponent(level, PAIRS, GAMES);
    return [
      `\`${level}\``,
      percent(wins),
      percent(1 - wins - losses),
      percent(losses),
      figure(lead, 2),
    ];
  });
  return section(
    'The computer',
    `${figure(GAMES)} seeded games of ${PAIRS} pairs against a greedy player with a perfect memory, with alternating starts.`,
    table(['Level', 'Wins', 'Ties', 'Losses', 'Mean lead, pairs'], rows),
  );
}
