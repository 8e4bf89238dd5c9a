import type { ReactiveControllerHost } from 'lit';
import type { Deck } from '../../deck/deck.js';
import { emojiAt } from '../../deck/emoji-address.js';
import { guessLanguage } from '../../pictures/words/guess-language.js';
import { rankList } from '../../pictures/words/list.js';
import { indexedLanguage, loadIndex } from '../../pictures/words/load.js';
import { spell } from '../../pictures/words/spelling.js';
import { wordCardsOf, wordOf, type Placement, type WordCard } from './placing.js';

/** A keyword that fits less than this is found by a search, and not offered unasked. */
const WORTH_OFFERING = 0.1;
const NEAR_THE_BEST = 0.7;
const MOST_OFFERS = 2;

export interface Row {
  readonly card: WordCard;
  /** Its pictures, the best first. */
  readonly suggested: readonly string[];
  readonly offered: readonly string[];
  readonly sure?: string;
}

/** The choice of pictures for one deck: each side's language, the suggestions, and what the user changed. */
export class PictureChoices {
  readonly cards: readonly WordCard[];
  /** Of the face and of the match, where there is an index for it. */
  readonly languages: (string | undefined)[] = [];
  /** Unset while the indexes load. */
  rows?: readonly Row[];
  failure?: unknown;
  /** The side whose words stay. */
  side = 0;

  readonly #host: ReactiveControllerHost;
  readonly #deck: Deck;
  readonly #preferred: readonly string[];
  readonly #inDeck: ReadonlySet<string>;
  /** The sides whose language the user has chosen, which then holds for every card. */
  readonly #told = new Set<number>();
  /** The user's own choices, by the cards' keys. They outlast a change of language. */
  readonly #picked = new Map<string, string | undefined>();
  /** The word that has each chosen picture. */
  #owners = new Map<string, string>();
  #attempt = 0;

  constructor(host: ReactiveControllerHost, deck: Deck, userLanguages: readonly string[]) {
    this.#host = host;
    this.#deck = deck;
    this.cards = wordCardsOf(deck);
    this.#preferred = userLanguages.flatMap((tag) => indexedLanguage(tag) ?? []);
    const images = deck.cards.flatMap(({ face, match }) => [face.image, match?.image]);
    this.#inDeck = new Set(images.flatMap((image) => emojiAt(image ?? '') ?? []));
  }

  /** The sides that have words. */
  get sides(): number[] {
    return [0, 1].filter((side) => this.cards.some(({ sides }) => sides[side]));
  }

  get placements(): Map<string, Placement> {
    return new Map(
      this.rows?.flatMap((row) => {
        const emoji = this.pictureOf(row);
        return emoji ? [[row.card.key, { emoji, word: wordOf(row.card, this.side) }] as const] : [];
      }),
    );
  }

  pictureOf({ card, sure }: Row): string | undefined {
    return this.#picked.has(card.key) ? this.#picked.get(card.key) : sure;
  }

  /** Whether another word has the picture. */
  isTaken(emoji: string, { card }: Row): boolean {
    const owner = this.#owners.get(emoji);
    return this.#inDeck.has(emoji) || (owner !== undefined && owner !== this.#nameOf(card));
  }

  pick(row: Row, emoji: string | undefined): void {
    this.#picked.set(row.card.key, emoji);
    this.#changed();
  }

  setLanguage(side: number, language: string | undefined): Promise<void> {
    this.#told.add(side);
    this.languages[side] = language;
    return this.suggest();
  }

  swapSides(): void {
    this.side = 1 - this.side;
    this.#changed();
  }

  async suggest(): Promise<void> {
    const attempt = ++this.#attempt;
    this.rows = this.failure = undefined;
    this.#host.requestUpdate();
    try {
      const rows = await this.#rank();
      if (attempt === this.#attempt) this.rows = rows;
    } catch (error) {
      if (attempt === this.#attempt) this.failure = error;
    }
    this.#changed();
  }

  /** Cards with the same first word may share a picture. */
  #nameOf(card: WordCard) {
    return spell(wordOf(card, 0));
  }

  async #findLanguage(side: number) {
    // Cards that have their pictures tell the language too.
    const faces = this.#deck.cards.flatMap(({ face, match }) => (side ? match : face) ?? []);
    const tag = faces.find(({ text, lang }) => text && lang)?.lang;
    const texts = faces.flatMap(({ text, alt }) => text ?? alt ?? []).filter(Boolean);
    const found = tag ? indexedLanguage(tag) : await guessLanguage(texts, this.#preferred);
    if (!this.#told.has(side)) this.languages[side] = found;
  }

  async #rank(): Promise<Row[]> {
    const { cards } = this;
    const untold = this.sides.filter((side) => !this.#told.has(side));
    await Promise.all(untold.map((side) => this.#findLanguage(side)));
    const tagOf = ({ sides }: WordCard, side: number) =>
      (this.#told.has(side) ? undefined : sides[side]?.lang) ?? this.languages[side];
    const tags = new Set(cards.flatMap((card) => [tagOf(card, 0), tagOf(card, 1)]));
    const loading = Array.from(tags, async (tag) => [tag, await loadIndex(tag)] as const);
    const indexes = new Map(await Promise.all(loading));

    const list = cards.map((card) => ({
      key: this.#nameOf(card),
      sides: card.sides.map((face, side) => {
        const index = indexes.get(tagOf(card, side));
        return face?.text && index ? { text: face.text, index } : undefined;
      }),
    }));
    const picked = [...this.#picked.values()].flatMap((emoji) => emoji ?? []);
    const ranked = rankList(list, [...this.#inDeck, ...picked]);
    return cards.map((card, place) => {
      const pictures = ranked[place] ?? [];
      const least = Math.max(WORTH_OFFERING, NEAR_THE_BEST * (pictures[0]?.score ?? 0));
      const offered = pictures.filter(({ score }) => score >= least).slice(0, MOST_OFFERS);
      return {
        card,
        suggested: pictures.map(({ emoji }) => emoji),
        offered: offered.map(({ emoji }) => emoji),
        sure: pictures.find(({ sure }) => sure)?.emoji,
      };
    });
  }

  #changed() {
    this.#owners = new Map();
    for (const row of this.rows ?? []) {
      const emoji = this.pictureOf(row);
      if (emoji) this.#owners.set(emoji, this.#nameOf(row.card));
    }
    this.#host.requestUpdate();
  }
}
