import { css, html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import '../../../components/common/face.define.js';
import { picture } from '../../../components/common/picture.js';
import type { Deck, Face, Theme } from '../../deck/deck.js';
import { MARK, type CardSize, type Sheet } from '../../export/print.js';

/** The margin of a card inside its cuts, in millimetres. */
export const INSET = 3;

export interface Layout extends CardSize {
  readonly columns: number;
  readonly rows: number;
}

/** Short lines in the margin, in line with each cut, and a small cross where two cuts meet. */
function marks({ columns, rows, width, height }: Layout) {
  const cuts = (count: number, side: number) =>
    Array.from({ length: count + 1 }, (_, cut) => MARK + cut * side);
  const [xs, ys] = [cuts(columns, width), cuts(rows, height)];
  const [right, bottom] = [columns * width + 2 * MARK, rows * height + 2 * MARK];
  const length = MARK - 1;
  const path = [
    ...xs.map((x) => `M${x} 0v${length}M${x} ${bottom}v${-length}`),
    ...ys.map((y) => `M0 ${y}h${length}M${right} ${y}h${-length}`),
    ...xs.flatMap((x) => ys.map((y) => `M${x - 1} ${y}h2M${x} ${y - 1}v2`)),
  ];
  return html`<svg class="marks" viewBox="0 0 ${right} ${bottom}" aria-hidden="true">
    <path d=${path.join('')}></path>
  </svg>`;
}

const front = (face: Face) =>
  html`<flipdeck-face
    lang=${ifDefined(face.lang)}
    .face=${face}
    .fallback=${face.alt}
  ></flipdeck-face>`;

/** A drawing and not a background, which browsers leave out of print. It hides the face. */
function plainBack({ accent = '#0a59f7', logo }: Theme = {}) {
  return html`
    <svg aria-hidden="true">
      <rect width="100%" height="100%" rx="4mm" fill=${accent}></rect>
      <svg viewBox="0 0 100 100">
        <circle cx="50" cy="50" r="32" fill="#fff" opacity=${logo ? 1 : 0.08}></circle>
        <circle cx="50" cy="50" r="23" fill="#fff" opacity=".13"></circle>
        <circle cx="50" cy="50" r="13.5" fill="none" stroke="#fff" stroke-width="2"></circle>
      </svg>
    </svg>
    ${logo && html`<img class="logo" ${picture(logo)} alt="" />`}
  `;
}

/** One side of one sheet of paper. Cards are inset from their cuts, so a slight slip does not show. */
export function printedSheet(
  { cells, isBack }: Sheet<Face>,
  layout: Layout,
  { back, theme }: Deck,
): TemplateResult {
  const reverse = back ? html`<img ${picture(back)} alt="" />` : plainBack(theme);
  return html`
    <div class="paper ${isBack ? 'backs' : 'fronts'}">
      <div class="cards">
        ${cells.map((face) => html`<div>${face && (isBack ? reverse : front(face))}</div>`)}
        ${isBack ? undefined : marks(layout)}
      </div>
    </div>
  `;
}

export const sheetOfCardsStyles = css`
  .paper {
    color: #000;
    color-scheme: light;
    font-size: 16px;
    break-inside: avoid;

    + .paper {
      break-before: page;
    }
  }
  /* Centred across the page, so that turning the paper over leaves it in the same place. */
  .cards {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--_columns), var(--_card-width));
    grid-auto-rows: var(--_card-height);
    width: fit-content;
    margin-inline: auto;
    padding: var(--_mark);
    direction: ltr;

    > div {
      position: relative;
      padding: ${INSET}mm;
    }
  }
  .cards :is(img, svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
  .cards img {
    border-radius: 4mm;
    object-fit: cover;

    &.logo {
      position: absolute;
      inset: 0;
      width: calc((var(--_card-height) - 2 * ${INSET}mm) * 0.44);
      height: calc((var(--_card-height) - 2 * ${INSET}mm) * 0.44);
      margin: auto;
      border-radius: 0;
      object-fit: contain;
    }
  }
  .marks {
    position: absolute;
    inset: 0;
    stroke: #000;
    stroke-width: 0.15;
  }
  @media screen {
    .paper {
      width: var(--_width);
      height: var(--_height);
      margin: 0 auto 24px;
      padding-top: var(--_margin);
      background: #fff;
      box-shadow: 0 2px 16px #0003;
    }
  }
`;
