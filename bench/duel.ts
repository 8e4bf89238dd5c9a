import { emojiDeck } from '../src/deck/emoji.js';
import { seeded, type Random } from '../src/deck/random.js';
import { memoryWithModes as rules } from '../src/rules/memory/modes/index.js';
import type { MemoryState, MemoryView, Opponent } from '../src/rules/memory/types.js';
import { AUTHORITY } from '../src/rules/rules.js';

/** Has a perfect memory, takes any pair that it knows, and otherwise turns new cards. */
function greedy(
  { cards, turned }: MemoryView,
  known: ReadonlyMap<number, unknown>,
  random: Random,
) {
  const open = [...cards.keys()].filter((index) => cards[index]?.state !== 'matched');
  const partner = (of: number) =>
    open.find((one) => one !== of && known.has(of) && known.get(one) === known.get(of));
  const [first = -1] = turned;
  const sure =
    turned.length === 1 ? partner(first) : open.find((one) => partner(one) !== undefined);
  const unknown = open.filter((index) => !known.has(index));
  return sure ?? unknown[Math.floor(random() * unknown.length)] ?? -1;
}

/** One game through the rules, and how many more pairs than the greedy player the computer took. */
function duel(opponent: Opponent, pairs: number, game: number): number {
  const random = seeded(`duel ${game}`);
  const known = new Map<number, unknown>();
  let state: MemoryState = {
    ...rules.setup([emojiDeck], { pairs, seats: 2, opponent }, random),
    first: game % 2,
  };
  for (;;) {
    const view = rules.view(state, 0);
    const [own = 0, computers = 0] = view.points ?? [];
    if (view.outcome) return computers - own;
    for (const index of view.turned) known.set(index, view.cards[index]?.face?.text);
    const tick = rules.due(state);
    const step = tick
      ? rules.apply(state, AUTHORITY, tick, random)
      : rules.apply(state, 0, { type: 'flip', index: greedy(view, known, random) }, random);
    if ('refused' in step) throw new Error(`A move was refused: ${step.refused}`);
    state = step.state;
  }
}

/** The shares of seeded games, with alternating starts, that the computer wins and loses, and its mean lead. */
export function measureOpponent(
  opponent: Opponent,
  pairs: number,
  games: number,
): Record<'wins' | 'losses' | 'lead', number> {
  const leads = Array.from({ length: games }, (_, game) => duel(opponent, pairs, game));
  const mean = (measure: (lead: number) => number | boolean) =>
    leads.reduce((sum, lead) => sum + Number(measure(lead)), 0) / games;
  return {
    wins: mean((lead) => lead > 0),
    losses: mean((lead) => lead < 0),
    lead: mean((lead) => lead),
  };
}
