import type { MemoryGame } from '../../../components/memory/game.js';
import type { Card, Deck } from '../../deck/deck.js';
import { pairLook } from '../../deck/looks.js';
import {
  afterRound,
  knownCount,
  NO_PRACTICE,
  practiceOrder,
  type Practice,
} from '../../rules/memory/practice.js';
import { changePractice, readPractice } from '../../store/practice.js';

/** Practice with one deck: it says what to deal next, and learns from each round. */
export class PracticeSession {
  readonly #deckId: string;
  readonly #deck: Deck;
  readonly #pairs: number;
  #practice: Practice;

  private constructor(deckId: string, deck: Deck, pairs: number, practice: Practice) {
    this.#deckId = deckId;
    this.#deck = deck;
    this.#pairs = pairs;
    this.#practice = practice;
  }

  /** Without storage, what is learnt lasts as long as the screen. The game says that it cannot save. */
  static async open(deckId: string, deck: Deck, pairs: number): Promise<PracticeSession> {
    const stored = await readPractice(deckId).catch(() => undefined);
    return new PracticeSession(deckId, deck, pairs, stored ?? NO_PRACTICE);
  }

  get known(): number {
    return knownCount(this.#deck, this.#practice);
  }

  readonly order = (): number[] =>
    practiceOrder(this.#deck, this.#practice, this.#pairs, Math.random);

  async record(
    { deck, view, persist = '' }: MemoryGame,
    end: HTMLElementEventMap['memory-end']['detail'],
  ): Promise<void> {
    // The game has resolved the cards' addresses, and practice knows them as the deck has them.
    const own = (cards: readonly Card[]) => {
      const looks = new Set(cards.map(pairLook));
      return (
        deck?.cards.flatMap((card, place) =>
          looks.has(pairLook(card)) ? (this.#deck.cards[place] ?? []) : [],
        ) ?? []
      );
    };
    const missed = own(end.missed);
    // A round that ran out of time tells only of its misses.
    const played = end.won ? own(Object.values(view.revealed?.pairs ?? {})) : missed;
    const learn = (before: Practice = NO_PRACTICE) => {
      const after = afterRound(this.#deck, before, played, missed);
      return { ...after, known: knownCount(this.#deck, after) };
    };
    // The next round may be dealt before storage has answered.
    this.#practice = learn(this.#practice);
    this.#practice = await changePractice(this.#deckId, persist, learn).catch(() => this.#practice);
  }
}
