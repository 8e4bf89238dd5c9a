import { html, nothing, type PropertyValues } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Face } from '../../src/deck/deck.js';
import { curtain } from '../common/curtain.js';
import { moveInGrid } from '../common/grid.js';
import { prefersStillness } from '../common/motion.js';
import { base, controls, tokens } from '../common/theme.js';
import { BoardFit } from './board-fit.js';
import { styles } from './board.styles.js';
import type { MemoryCard } from './card.js';
import { request } from './context.js';
import { MemoryPart } from './part.js';

/** More cards than this cannot fly in smoothly on a phone. */
const MOST_DEALT = 48;
/** Milliseconds from dealing the first card to dealing the last. */
const DEALING = 260;

/**
 * The cards, as large as their box allows, with one tab stop between them.
 *
 * @tag memory-board
 * @attr {boolean} removes - Whether found pairs leave the board.
 */
export class MemoryBoard extends MemoryPart {
  static override styles = [tokens, base, controls, styles];
  static override properties = {
    faces: { attribute: false },
  };

  /** The board's faces, in an order that gives nothing away. Each deal has a new list. */
  declare faces?: readonly Face[];

  readonly #fit = new BoardFit(this);
  #count = 0;
  #current = 0;
  #isNewDeal = false;

  get #cards() {
    return [...this.renderRoot.querySelectorAll('memory-card')];
  }

  /** Focuses the Start or Resume button while there is one, and otherwise the current card. */
  override focus(options?: FocusOptions): void {
    (this.renderRoot.querySelector('button') ?? this.#cards[this.#current])?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { cards, flips, phase } = this.view;
    this.#isNewDeal = changed.has('faces') || cards.length !== this.#count;
    if (cards.length !== this.#count) this.#current = 0;
    this.#count = cards.length;
    // Before there are cards, measuring is cheap, and they are then laid out only once.
    if (this.#isNewDeal) this.#fit.begin(cards.length, this.faces ?? []);
    if (flips || phase === 'preview') this.#fit.keepNeighbours();
    this.#fit.refine(this.settings.artist);
  }

  protected override render(): unknown {
    const { phase, cards, turned, wrong, faceUp } = this.view;
    const {
      places = [],
      columns = cards.length,
      words,
      sentences,
      isTurned,
    } = this.#fit.layout ?? {};
    const typeSizes = [words, sentences].join();
    const covered = phase === 'paused' || phase === 'waiting';
    return html`
      <div class="table">
        <div
          class="cards ${phase} ${faceUp ? 'face-up' : ''} ${isTurned ? 'turned' : ''}"
          ?inert=${covered}
          @keydown=${this.#onKey}
          @focusin=${this.#onFocus}
        >
          ${cards.map(
            ({ state, face, badge, pending }, index) => html`
              <memory-card
                exportparts="card,front,back,up,matched,wrong"
                tabindex=${index === this.#current ? 0 : -1}
                state=${state}
                badge=${ifDefined(badge)}
                ?pending=${!!pending}
                ?wrong=${wrong && turned.includes(index)}
                .face=${face}
                .index=${index}
                .place=${places[index] ?? index}
                .columns=${columns}
                .typeSizes=${face && typeSizes}
              ></memory-card>
            `,
          )}
        </div>
      </div>
      ${this.#fit.arranger?.renderStrip(this.#current)}
      ${covered && cards.length ? this.#curtain() : nothing}
    `;
  }

  protected override updated(): void {
    const { refusal, flips } = this.view;
    const cards = this.#cards;
    this.settings.artist?.finishBoard(this, cards, refusal);
    this.#fit.arranger?.order(cards);
    if (this.#isNewDeal && !flips && cards.length <= MOST_DEALT && !prefersStillness())
      cards.forEach((card, index) => void card.deal((index / cards.length) * DEALING));
  }

  #curtain() {
    const { strings } = this.settings;
    const type = this.view.phase === 'paused' ? 'resume' : 'start';
    const title = type === 'resume' ? strings.paused : strings.preview;
    return curtain(title, strings[type], () => request(this, { type }));
  }

  #onFocus({ target }: FocusEvent) {
    this.#current = (target as MemoryCard).index ?? 0;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent) {
    const { layout, arranger } = this.#fit;
    const grid = {
      count: this.#count,
      columns: layout?.columns ?? 1,
      rtl: this.matches(':dir(rtl)'),
    };
    const index = (arranger?.moveInGrid ?? moveInGrid)(event.key, this.#current, grid);
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#cards[index]?.focus();
  }
}
