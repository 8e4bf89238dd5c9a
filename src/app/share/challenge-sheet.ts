import { html } from 'lit';
import type { Deck } from '../../deck/deck.js';
import { pairLook } from '../../deck/looks.js';
import { lasting, readdress } from '../../deck/media.js';
import { layoutOf } from '../../rules/memory/modes/layout.js';
import { pairsOn } from '../../rules/memory/state.js';
import type { Board } from '../../rules/memory/types.js';
import { readLatest } from '../decks/unsaved.js';
import type { OpenEntry } from '../decks/entry.js';
import { ALONE } from '../memory/modes.js';
import { levelName, readLevel, speaks, type Level } from '../games/level.js';
import { sheet } from '../parts/sheet.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';
import { linksTo, type Handout, type Links } from './handout.js';

/** A game that is over, and what it was played with. */
export interface Finished {
  readonly entry: OpenEntry;
  readonly level: Level;
  /** The deck as the game had it. */
  readonly deck: Deck;
  readonly board: Board;
  readonly score: number | null;
}

/** Only the board's own pairs travel, so that a deck of any size fits in a link. */
function cardsOn({ pairs }: Board, deck: Deck): Deck {
  const looks = new Set(Object.values(pairs).map(pairLook));
  return { ...deck, cards: deck.cards.filter((card) => looks.has(pairLook(card))) };
}

/** Offers a finished game's very board as a link, for one player to beat its score. */
export class ChallengeSheet extends PlayFormPart {
  static override styles = formStyles;
  static override properties = { offer: { state: true } };

  declare private offer?: { handout: Handout; links: Links };

  async open({ entry, level: played, deck: whole, board, score }: Finished): Promise<void> {
    const { id, title, origin } = entry;
    const deck = origin === 'built-in' ? whole : cardsOn(board, whole);
    const challenge = {
      ...played,
      ...ALONE,
      pairs: String(pairsOn(board)),
      layout: layoutOf(board, deck),
      beat: String(score ?? 0),
    };
    const media =
      (origin === 'library' && (await readLatest(id))?.media) || new Map<string, Blob>();
    const level = readLevel(levelName(challenge));
    const handout = {
      id,
      title,
      deck: readdress(deck, lasting),
      media,
      level,
      speak: speaks(id),
      lang: this.app.strings.lang,
      isBuiltIn: origin === 'built-in',
    };
    this.offer = { handout, links: await linksTo(handout) };
    await this.updateComplete;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override render(): unknown {
    const { strings } = this.app;
    const { offer } = this;
    return (
      offer &&
      sheet(
        strings.challenge,
        strings,
        html`<link-section .handout=${offer.handout} .links=${offer.links}></link-section>`,
      )
    );
  }
}
