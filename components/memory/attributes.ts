import { LitElement, type PropertyDeclarations } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import type { Opponent } from '../../src/rules/memory/types.js';
import { numeric } from '../common/options.js';
import type { MemoryStrings } from './strings.js';

/**
 * The options that a page can set on `<memory-game>`.
 *
 * @attr {string} src
 * @attr {string} pairs
 * @attr {string} preview
 * @attr {string} mismatch-time
 * @attr {string} matched
 * @attr {string} time-limit
 * @attr {boolean} relaxed
 * @attr {string} seed
 * @attr {string} persist
 * @attr {boolean} sound
 * @attr {boolean} speak
 * @attr {boolean} face-up
 * @attr {boolean} sides
 * @attr {boolean} numbered
 * @attr {boolean} assignment
 * @attr {string} hand-in
 * @attr {string} players
 * @attr {string} opponent
 * @attr {string} layout
 * @attr {string} room
 * @attr {string} player
 */
export class MemoryAttributes extends LitElement {
  static override properties: PropertyDeclarations = {
    src: {},
    pairs: { converter: numeric, reflect: true },
    preview: { converter: numeric },
    mismatchTime: { attribute: 'mismatch-time', converter: numeric, reflect: true },
    matched: {},
    timeLimit: { attribute: 'time-limit', converter: numeric },
    relaxed: { type: Boolean },
    seed: {},
    persist: {},
    sound: { type: Boolean },
    speak: { type: Boolean },
    sides: { type: Boolean },
    numbered: { type: Boolean },
    assignment: { type: Boolean },
    // Vue writes a false `:face-up` out as text, since no property has that name.
    faceUp: { attribute: 'face-up', converter: (text) => text != null && text !== 'false' },
    handIn: { attribute: 'hand-in' },
    players: {},
    opponent: {},
    layout: {},
    room: {},
    player: {},
    order: { attribute: false },
    renderFace: { attribute: false },
    unsent: { state: true, attribute: false },
    strings: { attribute: false },
  };

  /** The address of a deck: JSON, a list, a spreadsheet, an H5P package or a zip. */
  declare src?: string;
  /**
   * Pairs on the board: 2 to 100, or as many as the deck has. Unset, a deck of up to 12 is dealt
   * whole, and a larger one 8 at a time.
   */
  declare pairs?: number;
  /** Seconds that all cards show, once the player presses Start. */
  declare preview?: number;
  /**
   * Seconds that a wrong pair stays up, or `tap` for until the next tap. Unset, it is 1, and up to
   * 10 for long text.
   */
  declare mismatchTime?: number | 'tap';
  /** Whether found pairs stay on the board. Other cards never move. A room's host removes them for everyone. */
  declare matched?: 'keep' | 'remove';
  /** Seconds until the game is lost. 0 is no limit. */
  declare timeLimit?: number;
  /** No clock, limit or score. The game ends in a celebration without numbers. */
  declare relaxed: boolean;
  /** Any text. The same seed and deck give the same board in every browser and release. */
  declare seed?: string | number;
  /** A key under which to save the game and its results. Without it or `hand-in`, nothing is stored. */
  declare persist?: string;
  /** Sound effects. A card's own audio plays regardless. */
  declare sound: boolean;
  /**
   * Reads a turned card aloud, where the device has a voice of its own for the face's language.
   * A card's own audio comes first.
   */
  declare speak: boolean;
  /** Match with every card showing. */
  declare faceUp?: boolean;
  /** The two sides of a pair have different backs. */
  declare sides?: boolean;
  /** Backs show 1, 2, 3 …, so that a class can call them out. */
  declare numbered?: boolean;
  /** Play through the whole deck, round by round, to one grade. Unless all pairs are twins, that is face up. */
  declare assignment?: boolean;
  /**
   * An address that gets each finished assignment, once, under `player`'s name. It implies `assignment`.
   * Without `player`, the game asks for a name. Each pupil's progress is stored, even without `persist`.
   */
  declare handIn?: string;
  /** Where an assignment begins: `packProgress` of an earlier `view.progress`. Set it first. */
  declare progress?: string;
  /** Two to four names between commas, or their count. In a room, how many to wait for. */
  declare players?: string;
  /**
   * Plays one player against the computer.
   *
   * @type {'easy' | 'normal' | 'hard'}
   */
  declare opponent?: Opponent;
  /** One board to play, as `layoutOf` names it. */
  declare layout?: string;
  /** A room's address, `ws(s)://HOST/rooms/CODE`. The first to arrive brings the deck and options. */
  declare room?: string;
  /** This player's name in a room or for `hand-in`, of up to 40 characters. */
  declare player?: string;
  /** Gives the deck's places in the order to deal them. It is asked before each round. */
  declare order?: () => readonly number[];
  /**
   * Draws a face in the page's own way. It returns a new node or a Lit template, or `undefined` for
   * the usual face. It is given only faces that show.
   */
  declare renderFace?: (face: Face) => unknown;
  /**
   * Whether a learning platform is refusing the assignment's progress.
   *
   * @private
   */
  declare unsent?: boolean;
  /** The page's own strings, in place of any of the game's. */
  declare strings?: Partial<MemoryStrings>;

  constructor() {
    super();
    this.preview = 0;
    this.matched = 'keep';
    // Vue reads a bare attribute as true only where it finds a boolean.
    this.faceUp = false;
    this.sides = false;
    this.numbered = false;
    this.assignment = false;
    this.relaxed = false;
    this.sound = false;
    this.speak = false;
  }
}
