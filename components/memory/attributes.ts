import { LitElement, type PropertyDeclarations } from 'lit';
import type { Opponent } from '../../src/rules/memory/types.js';
import { numeric } from '../common/options.js';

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
 * @attr {boolean} assignment
 * @attr {string} players
 * @attr {string} opponent
 * @attr {string} layout
 * @attr {string} room
 * @attr {string} player
 */
export class MemoryAttributes extends LitElement {
  static override properties: PropertyDeclarations = {
    src: {},
    pairs: { converter: numeric },
    preview: { converter: numeric },
    mismatchTime: { attribute: 'mismatch-time', converter: numeric },
    matched: {},
    timeLimit: { attribute: 'time-limit', converter: numeric },
    relaxed: { type: Boolean },
    seed: {},
    persist: {},
    sound: { type: Boolean },
    speak: { type: Boolean },
    sides: { type: Boolean },
    assignment: { type: Boolean },
    faceUp: { attribute: 'face-up', type: Boolean },
    players: {},
    opponent: {},
    layout: {},
    room: {},
    player: {},
    order: { attribute: false },
  };

  /** The address of a deck: JSON, a list, a spreadsheet, an H5P package or a zip. */
  declare src?: string;
  /** Pairs on the board, 2 to 100. */
  declare pairs?: number;
  /** Seconds that all cards show, once the player presses Start. */
  declare preview?: number;
  /** Seconds that a wrong pair stays up, or `tap` for until the next tap. */
  declare mismatchTime?: number | 'tap';
  /** Whether found pairs stay on the board. */
  declare matched?: 'keep' | 'remove';
  /** Seconds until the game is lost. */
  declare timeLimit?: number;
  /** No clock and no score. */
  declare relaxed: boolean;
  /** Any text. The same seed and deck always give the same board. */
  declare seed?: string | number;
  /** A key under which to save the game and its results. Without it, nothing is stored. */
  declare persist?: string;
  /** Sound effects. A card's own audio plays regardless. */
  declare sound: boolean;
  /** Reads a turned card aloud, where the device has a voice for its language. */
  declare speak: boolean;
  /** Match with every card showing. */
  declare faceUp?: boolean;
  /** The two sides of a pair have different backs. */
  declare sides?: boolean;
  /** Play through the whole deck, round by round, to one grade. */
  declare assignment?: boolean;
  /** Where an assignment begins: `packProgress` of an earlier `view.progress`. Set it first. */
  declare progress?: string;
  /** Two to four names, between commas. */
  declare players?: string;
  /** Plays one player against the computer. */
  declare opponent?: Opponent;
  /** One board to play, as `layoutOf` names it. */
  declare layout?: string;
  /** A room's address, `ws(s)://HOST/rooms/CODE`. The first to arrive brings the deck and options. */
  declare room?: string;
  /** This player's name in a room. */
  declare player?: string;
  /** Gives the deck's places in the order to deal them. It is asked before each round. */
  declare order?: () => readonly number[];

  constructor() {
    super();
    this.preview = 0;
    this.matched = 'keep';
    this.relaxed = false;
    this.sound = false;
    this.speak = false;
  }
}
