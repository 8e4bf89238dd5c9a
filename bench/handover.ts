import { flipdeck } from './games.js';
import type { Lab } from './lab.js';
import { interleave, median } from './sampling.js';
import { wordDeck, wordList, type WordDeck } from './words.js';

export const DECK_SIZES = [100, 1_000, 10_000];
export const WAYS_IN = ['`deck` property', 'Child `<dl>`', 'JSON `src`', 'CSV `src`'] as const;
/** What the element deals from a large deck, unless it is told otherwise. */
export const BOARD_CARDS = 16;

export interface Handover {
  readonly way: (typeof WAYS_IN)[number];
  readonly time: number;
}

/** Runs in the page. The deck is ready, as an object or as nodes, before the clock starts. */
async function handOver({ way, json, src }: { way: Handover['way']; json: string; src: string }) {
  const deck = JSON.parse(json) as WordDeck;
  const list = document.createElement('dl');
  if (way === 'Child `<dl>`') {
    list.innerHTML = deck.cards.map(({ face, match }) => `<dt>${face}<dd>${match}`).join('');
  }

  const start = performance.now();
  const game = document.createElement('memory-game');
  if (way === '`deck` property') game.deck = deck;
  else if (way === 'Child `<dl>`') game.append(list);
  else game.src = src;
  document.body.append(game);
  const time = (await probe.playable) - start;

  if (game.deck?.cards.length !== deck.cards.length) throw new Error('The deck was not taken');
  return time;
}

/** Milliseconds from handing a deck to a new element until its board is painted. */
export async function timeHandovers({ site, withPhone }: Lab, runs: number): Promise<Handover[]> {
  const url = site.addPage('handover', flipdeck.head);
  const subjects = DECK_SIZES.flatMap((cards) => {
    const json = JSON.stringify(wordDeck(cards));
    const src = site.add(`/words-${cards}.json`, json);
    const csv = site.add(`/words-${cards}.csv`, wordList(cards, ','));
    return WAYS_IN.map((way) => ({ way, json, src: way === 'CSV `src`' ? csv : src }));
  });
  const series = await interleave('Decks', runs, subjects, (subject) =>
    withPhone({ path: flipdeck.path, cards: BOARD_CARDS }, async (phone) => {
      await phone.page.goto(url);
      await phone.settle();
      return phone.page.evaluate(handOver, subject);
    }),
  );
  return series.map(({ subject: { way }, samples }) => ({ way, time: median(samples) }));
}
