import type { LitElement } from 'lit';
import type { DeckInput } from '../deck/deck.js';
import type { MemoryEventMap, MemoryGame } from '../../components/memory/memory-game.js';
import type { PicturePuzzle, PuzzleEventMap } from '../../components/puzzle/picture-puzzle.js';
import type { MemoryRace, RaceEventMap } from '../../components/race/memory-race.js';
import type { CardTable, TableEventMap } from '../../components/table/card-table.js';

/** The tags that a framework's templates may use. */
export interface Games {
  'memory-game': { element: MemoryGame; events: MemoryEventMap };
  'picture-puzzle': { element: PicturePuzzle; events: PuzzleEventMap };
  'card-table': { element: CardTable; events: TableEventMap };
  'memory-race': { element: MemoryRace; events: RaceEventMap };
}

export type Tag = keyof Games;

type OwnName<Element> = Exclude<keyof Element, keyof LitElement | 'view' | 'deck'>;

/** What a template can set: the element's own properties, without its methods. */
export type Options<Element> = {
  [Name in OwnName<Element> as Element[Name] extends CallableFunction ? never : Name]?:
    Element[Name] | undefined;
} & { deck?: DeckInput | null | undefined };
