import { html, nothing, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Face } from '../../src/deck/deck.js';
import type { SessionView } from '../../src/play/memory.js';
import { adopt } from '../common/adopt.js';
import { define } from '../common/define.js';
import { CROSS, icon, TICK } from '../common/icons.js';
import '../common/logo.define.js';
import { prefersStillness } from '../common/motion.js';
import { picture } from '../common/picture.js';
import { Arranger } from './arranger.js';
import { boardStyles, cardStyles, gameStyles } from './artist.styles.js';
import { BoardPictures } from './board-pictures.js';
import type { MemoryCard } from './card.js';
import { drawFace } from './draw-face.js';
import { fillScreenWith, MemoryFullScreen } from './full-screen.js';
import { MemoryNotes } from './notes.js';
import type { Settings } from './settings.js';

define({ 'memory-full-screen': MemoryFullScreen, 'memory-notes': MemoryNotes });

/**
 * Draws all that a board of face-down cards can begin without: fitted words, pictures, markup, marks, backs, numbers, notes,
 * and the looks of the options. It loads beside the deal, and until it has, a card draws its face plainly.
 */
export class Artist {
  readonly pictures: BoardPictures;

  readonly cardStyles = cardStyles.styleSheet;

  #refusal?: SessionView['refusal'];

  constructor(host: ReactiveElement) {
    this.pictures = new BoardPictures(host);
    fillScreenWith(host);
    adopt(host, gameStyles.styleSheet);
  }

  arrangerFor(board: Element): Arranger {
    // Its gauge must have text by now, or the words would be measured twice.
    adopt(board, boardStyles.styleSheet);
    return new Arranger(board);
  }

  /** The face is drawn anew only when it changes, and fitted anew when its board's `typeSizes` do. */
  front(face: Face, settings: Settings, typeSizes?: string): unknown {
    return guard([face, settings, typeSizes], () => drawFace(face, settings, typeSizes));
  }

  /** Says by its shape what the colour of a card's rim says. */
  mark({ state, wrong }: MemoryCard): unknown {
    return state === 'matched' ? icon(TICK) : wrong ? icon(CROSS) : nothing;
  }

  /** Styles a board, and says no to a refused tap, once. For those who want no motion, the card dims instead. */
  finishBoard(board: Element, cards: readonly Element[], refusal?: SessionView['refusal']): void {
    adopt(board, boardStyles.styleSheet);
    if (!refusal || refusal === this.#refusal) return;
    this.#refusal = refusal;
    cards[refusal.index]?.animate(
      prefersStillness() ? { opacity: [0.4, 1] } : { translate: ['0', '-6%', '6%', '-4%', '0'] },
      300,
    );
  }

  back({ back, numbered }: Settings, index = 0): unknown {
    return [
      back && html`<img ${picture(back)} alt="" />`,
      numbered ? html`<b>${index + 1}</b>` : nothing,
    ];
  }
}
