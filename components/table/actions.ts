import { LitElement } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import type { Pose, Spot, Target } from '../../src/rules/table/types.js';
import { request } from './context.js';

/** What a page can do at a `<card-table>`: one method for each action of a player. */
export class TableActions extends LitElement {
  /** Draws the top card, or `count` of them, into the first free slots of the hand. */
  draw(count?: number): void {
    request(this, { type: 'draw', count });
  }

  /** Shuffles the hand into the deck and draws `count` cards, by default as many as it had. */
  mulligan(count?: number): void {
    request(this, { type: 'mulligan', count });
  }

  /** Puts a token on the field: a name, or `{ text, image }`. It ceases to exist when it leaves. */
  token(face: Face | string): void {
    request(this, { type: 'token', face });
  }

  /** Makes a token that copies a face-up card on either field. */
  copy(at: Spot): void {
    request(this, { type: 'copy', at });
  }

  /** Turns all of this player's cards on the field upright. */
  straighten(): void {
    request(this, { type: 'straighten' });
  }

  /** Shuffles the deck, or with `'hand'` the hand. */
  shuffle(zone?: 'deck' | 'hand'): void {
    request(this, { type: 'shuffle', zone });
  }

  /** Moves a card from one spot to another. */
  move(from: Spot, to: Target): void {
    request(this, { type: 'move', from, to });
  }

  /** Turns a card on the field, as `{ down, sideways }` says. */
  turn(at: Spot, pose: Pose): void {
    request(this, { ...pose, type: 'pose', at });
  }

  /** Adds counters to a card on the field, or with a negative number takes some. */
  count(at: Spot, by: number): void {
    request(this, { type: 'count', at, by });
  }

  /** Shows a card to everyone, once. It stays where it is. */
  reveal(at: Spot): void {
    request(this, { type: 'reveal', at });
  }

  /** Opens the whole deck to its player. Taking a card, or `close()`, shuffles it. */
  search(): void {
    request(this, { type: 'search' });
  }

  /** Opens the top 1 to 10 cards of the deck to its player. */
  look(count: number): void {
    request(this, { type: 'look', count });
  }

  /** Ends a search or a look. */
  close(): void {
    request(this, { type: 'close' });
  }

  /** Gains life points, or with a negative number loses some. */
  changeLife(by: number): void {
    request(this, { type: 'life', by });
  }

  /** Changes one of this player's named counters, such as `'Poison'`. */
  tally(name: string, by: number): void {
    request(this, { type: 'tally', name, by });
  }

  /** Rolls a six-sided die. */
  roll(): void {
    request(this, { type: 'roll' });
  }

  /** Tosses a coin. */
  toss(): void {
    request(this, { type: 'toss' });
  }

  /** Gives the turn marker to the other player. */
  endTurn(): void {
    request(this, { type: 'pass' });
  }

  /** Writes up to 200 characters into the log. */
  say(text: string): void {
    request(this, { type: 'say', text });
  }

  /** Gives the game up. */
  concede(): void {
    request(this, { type: 'concede' });
  }

  /** Shuffles all cards back into the deck. In a room, it asks for a rematch. */
  restart(): void {
    request(this, { type: 'restart' });
  }

  /** Takes this player's last action back, or in a room may ask to. For two actions after a restart, it brings back the game that was replaced. */
  undo(): void {
    request(this, { type: 'undo' });
  }

  /** Agrees to the undo that the other player asks for, or with `false` refuses it. */
  answer(agrees: boolean): void {
    request(this, { type: 'answer', agrees });
  }
}
