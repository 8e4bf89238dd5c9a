import type { Deck } from '../deck/deck.js';
import { lasting, readdress } from '../deck/media.js';
import { hash } from '../deck/random.js';
import { migrated } from '../rules/table/migration.js';
import { setup } from '../rules/table/setup.js';
import type { TableOptions, TableState } from '../rules/table/types.js';
import { openSaver, type GameSaver } from './saver.js';

/** A stored game has no cards of its own, only the name of the deck and options that it goes with. */
export function tableSaver(
  key: string,
  deck: Deck,
  options: TableOptions,
  onStatus: () => void,
): Promise<GameSaver<TableState>> {
  const deal = { name: hash(JSON.stringify([readdress(deck, lasting).cards, options])) };
  const { lists } = setup([deck], options, Math.random);
  return openSaver<TableState, Partial<typeof deal>, TableState>(
    key,
    {
      level: 'table',
      split: (state) => [deal, { ...state, lists: [] }],
      // The app takes the name away where it knows that the cards are the same.
      join: ({ name = deal.name }, state) =>
        name === deal.name ? { ...migrated(state), lists } : undefined,
      isUnderWay: ({ logged }) => logged > 0,
      outcomeOf: () => undefined,
    },
    onStatus,
  );
}
