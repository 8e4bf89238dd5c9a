import { css, html, nothing, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Face } from '../../src/deck/deck.js';
import { picture } from '../common/picture.js';
import { BoardPictures } from './board-pictures.js';
import { drawFace } from './draw-face.js';
import type { Settings } from './settings.js';

/**
 * Draws what a page brings to its cards: fitted words, pictures, markup, backs and numbers. The built-in
 * emoji need none of that. It loads beside the deal, and until then a card draws its face plainly.
 */
export class Artist {
  readonly pictures: BoardPictures;

  readonly styles = css`
    [part='back'] img {
      object-fit: cover;
    }
    b {
      position: absolute;
      inset: 0;
      width: 1.9em;
      height: 1.9em;
      margin: auto;
      border-radius: 50%;
      background: #fff;
      color: #191919;
      font-size: calc(var(--_side) * 0.32);
      line-height: 1.9;
    }
    .picture flipdeck-face {
      color-scheme: light;
      color: var(--_text);
    }
  `.styleSheet;

  constructor(host: ReactiveElement) {
    this.pictures = new BoardPictures(host);
  }

  /** The face is drawn anew only when it changes, and fitted anew when its board's `typeSizes` do. */
  front(face: Face, settings: Settings, typeSizes?: string): unknown {
    return guard([face, settings, typeSizes], () => drawFace(face, settings, typeSizes));
  }

  back({ back, numbered }: Settings, index = 0): unknown {
    return [
      back && html`<img ${picture(back)} alt="" />`,
      numbered ? html`<b>${index + 1}</b>` : nothing,
    ];
  }
}
