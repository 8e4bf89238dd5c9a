import type { Attributes } from '../../export/markup.js';
import type { Deck } from '../../deck/deck.js';
import type { Tag } from '../../frameworks/games.js';
import type { Entry, OpenEntry } from '../decks/entry.js';
import type { RoomScreens } from '../online/index.js';
import type { OpenScreen } from '../screen.js';
import type { AppStrings } from '../strings.js';
import type { GameBackup } from './backup.js';
import type { GameMenu } from './menu.js';

/**
 * Attribute values as a link gives them. The game itself checks them, and says what is wrong. A
 * level with a `layout` is one particular board.
 */
export type Level = Readonly<Partial<Record<string, string>>>;

export type DeckSize = Pick<Entry, 'id' | 'pairs' | 'pictures'>;

/** What the app knows of every game. A definition is in the first download, so it imports little. */
export interface Game {
  /** Part of links and of stored keys, so it must not change. */
  readonly id: string;
  readonly name: (strings: AppStrings) => string;
  /** What to do in it, in a line, and its picture. */
  hint(strings: AppStrings): string;
  readonly emoji: string;
  canPlay(deck: DeckSize): boolean;
  /** What its stored keys begin with, if they should be in no list of results and in no backup. */
  readonly keyPrefix?: string;
  /** Fetches its screens for playing online, if it has any. */
  readonly loadRooms?: () => Promise<RoomScreens>;
}

/** A game with screens of its own. Home and a deck's page link to the one that sets it up. */
export interface SetupGame extends Game {
  /** Fetches the screens at `#/ID`. */
  readonly load: () => Promise<{ open: OpenScreen }>;
  /** Whether a deck's page should offer it. Its own screens take any deck that it can play. */
  suits(entry: OpenEntry): boolean;
  /** Whether a deck is made for it, so that an import opens it, and the deck's page offers it first. */
  isOwnDeck(deck: Deck): boolean;
}

/** A game that the app plays at a level, on its game screen. It has results and can be handed out. */
export interface LevelGame extends Game {
  readonly tag: Tag;
  /** Registers its element, unless that is in the first download. */
  load?(): Promise<unknown>;
  /** Loads what else a level needs, and gives the template that puts the game on the screen. */
  prepare(entry: OpenEntry, level: Level): StageTemplate | Promise<StageTemplate>;
  /** Fetches the controls that choose a level, for a deck's page and Hand out. */
  loadMenu(): Promise<{ menu: GameMenu }>;
  /** Fetches the form that its unfinished games have in a backup. */
  loadBackup(): Promise<{ backup: GameBackup }>;

  /** Whether a level is of this game. Links to results and hand-outs name no game. */
  owns?(level: Level): boolean;
  /** A level with its attributes in the one order and form that names it. */
  read(query: URLSearchParams): Level;
  usual(deck: DeckSize, isCalm?: boolean): Level;
  /** The change that Large and calm makes to a level, if any. */
  calm?(level: Level): Level;
  /** The level that is played when this one is asked for. */
  within(deck: DeckSize, level: Level): Level;
  /** The sizes that “Next level” climbs, the smallest first. */
  ladder(deck: DeckSize): Level[];
  /** How many cards or tiles there are. */
  size(level: Level): number;
  describe(level: Level, strings: AppStrings): string;

  /** How far a game that its element has saved has come. Between rounds, it is given the deal too. */
  progress(saved: unknown, strings: AppStrings, deal?: unknown): string;
  /** Whether a graded game with no round under way has begun, and has rounds to come. */
  isBetweenRounds?(saved: unknown, deal: unknown): boolean;
  scoring(level: Level): Scoring;
  /** Who sits in each seat, where several play. */
  players?(level: Level, strings: AppStrings): string[];

  /** What its element needs in order to play a level outside the app. `id` is the deck's. */
  attributes(level: Level, deck: Deck, id?: string): Attributes;
  /** Whether its element can read cards aloud. */
  readonly canSpeak?: boolean;
  /** Whether it opens on its deck's first picture, which a hand-out then lets one choose. */
  readonly opensOnPicture?: boolean;
  /** The change to a level for a room, and for a SCORM package. */
  readonly inRoom?: Level;
  readonly inScorm?: Level;
}

/** What tells a level's results apart: a score, a grade, moves alone, or each player's points. */
export type Scoring = 'score' | 'grade' | 'moves' | 'players' | 'duel';

/** What a screen gives a game to put on it. The game's element has the class `game`. */
export interface Stage {
  /** A room's guest has none. */
  readonly entry?: OpenEntry;
  readonly level: Level;
  readonly strings: AppStrings;
  readonly persist: string;
  readonly sound: boolean;
  readonly speak: boolean;
  readonly calm: boolean;
  /** For the game's status bar. */
  readonly heading: unknown;
  /** The rest of the slotted content of the game's element. */
  readonly actions: unknown;
  /** The picture that `onStart` was last given. */
  readonly picture?: string;
  readonly onStart: (picture?: string) => void;
  readonly onEnd?: (ending: Ending) => void;
}

export interface Ending {
  /** Whether to offer the next level. */
  readonly isPassed: boolean;
  /** Whether only a round has ended, and there is no result to show yet. */
  readonly isMidway?: boolean;
  /** A sentence above the actions. */
  readonly remark?: string;
  /** Offers the board that was played to someone else. */
  readonly challenge?: () => unknown;
}

export type StageTemplate = (stage: Stage) => unknown;
