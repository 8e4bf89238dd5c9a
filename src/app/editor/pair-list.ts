import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { valueOf } from '../forms/controls.js';
import { matcher, searchable, textsOf } from '../forms/search.js';
import { formStyles } from '../forms/styles.js';
import { EditorPart } from './context.js';
import { insertCard, isBlank, moveCard, removeCard } from './edits.js';
import type { Control, RowRequest } from './pair-row.js';
import { RowWindow } from './row-window.js';

/** The browser's own search sees only the rows that are drawn, so a longer list needs its own. */
const SHORT_LIST = 12;
/** How near the top or foot of the screen a dragged row scrolls the page, in pixels. */
const EDGE = 110;

/** The deck's pairs, of which only those on the screen are drawn. It adds, moves and removes them. */
export class PairList extends EditorPart {
  static override properties = { current: { state: true }, dragged: { state: true } };
  static override styles = [
    formStyles,
    css`
      ul {
        --_row: 152px;
        position: relative;
        height: calc(var(--_rows) * var(--_row));
        margin-bottom: -8px;
        overflow-anchor: none;

        @container (min-width: 620px) {
          --_row: 88px;
        }
      }
    `,
  ];

  /** The row that was last worked on. */
  declare private current: number;
  declare private dragged: boolean;

  readonly #window = new RowWindow(this);

  constructor() {
    super();
    this.current = 0;
    this.dragged = false;
  }

  get #cards() {
    return this.edited.draft.cards;
  }

  /** Begins a new pair at the end. */
  add(): Promise<void> {
    const last = this.#cards.at(-1);
    if (!last || !isBlank(last)) this.edit(insertCard(this.#cards.length));
    return this.reveal(this.#cards.length - 1, 'face');
  }

  /** Scrolls to a row, and gives one of its controls the focus. */
  async reveal(index: number, control?: Control): Promise<void> {
    this.current = this.#within(index);
    await this.updateComplete;
    const row = [...this.renderRoot.querySelectorAll('pair-row')].find(
      (one) => one.index === this.current,
    );
    await row?.updateComplete;
    row?.scrollIntoView({ block: 'nearest' });
    if (control) row?.focusOn(control);
  }

  /** Scrolls to a row that has changed, and keeps the focus from going with one that is gone. */
  follow(index: number): Promise<void> {
    const isGone = this.current >= this.#cards.length && this.matches(':focus-within');
    return this.reveal(index, isGone ? 'match' : undefined);
  }

  #within(index: number) {
    return Math.max(0, Math.min(index, this.#cards.length - 1));
  }

  protected override render(): unknown {
    const { strings } = this;
    const cards = this.#cards;
    const row = (index: number) => html`
      <pair-row
        role="listitem"
        aria-posinset=${index + 1}
        aria-setsize=${cards.length}
        ?lifted=${this.dragged && index === this.current}
        ?current=${index === this.current}
        .index=${index}
        @focusin=${() => this.dragged || (this.current = index)}
        @row-drag=${({ detail }: CustomEvent<PointerEvent>) => this.#drag(index, detail)}
        @row-request=${({ detail }: CustomEvent<RowRequest>) => this.#onRequest(index, detail)}
      ></pair-row>
    `;
    return html`
      <div class="stack">
        ${cards.length > SHORT_LIST ? this.#finder() : nothing}
        <ul aria-label=${strings.pairList}>
          ${repeat(this.#window.rows(cards.length, this.current), (index) => index, row)}
        </ul>
      </div>
      <pair-sheet
        @done=${({ detail }: CustomEvent<number>) => this.reveal(detail, 'details')}
      ></pair-sheet>
    `;
  }

  protected override updated(): void {
    this.renderRoot.querySelector('ul')?.style.setProperty('--_rows', String(this.#cards.length));
  }

  #finder() {
    const { strings } = this;
    const findNext = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      const matches = matcher(valueOf(event));
      const found = this.#cards.flatMap((card, index) =>
        matches(searchable(textsOf(card))) ? index : [],
      );
      const next = found.find((index) => index > this.current) ?? found[0];
      const input = event.target as HTMLInputElement;
      input.setCustomValidity(next === undefined ? strings.noMatch : '');
      if (input.reportValidity()) void this.reveal(next ?? 0);
    };
    return html`<input
      type="search"
      aria-label=${strings.find}
      placeholder=${strings.find}
      @keydown=${findNext}
    />`;
  }

  #onRequest(index: number, request: RowRequest) {
    switch (request.type) {
      case 'go':
        return this.reveal(index + request.by, request.control);
      case 'next':
        return index === this.#cards.length - 1 ? this.add() : this.reveal(index + 1, 'face');
      case 'insert':
        this.edit(insertCard(index + 1));
        return this.reveal(index + 1, 'face');
      case 'move':
        return this.reveal(this.#move(index, index + request.by), request.control);
      case 'remove':
        this.edit(removeCard(index));
        return this.reveal(request.control === 'remove' ? index : index - 1, request.control);
      case 'open':
        return this.renderRoot.querySelector('pair-sheet')?.open(index);
    }
  }

  #move(from: number, wish: number, run?: string) {
    const to = this.#within(wish);
    if (to !== from) this.edit(moveCard(from, to), { run });
    return to;
  }

  #drag(index: number, down: PointerEvent) {
    const drag = new AbortController();
    const { signal } = drag;
    let y = down.clientY;
    const follow = () => {
      if (signal.aborted || !this.isConnected) return;
      const beyond = Math.min(0, y - EDGE) + Math.max(0, y - innerHeight + EDGE);
      if (y !== down.clientY) scrollBy(0, beyond / 4);
      this.current = this.#move(this.current, this.#window.rowAt(y), `drag ${down.timeStamp}`);
      requestAnimationFrame(follow);
    };
    const drop = () => {
      drag.abort();
      this.dragged = false;
      void this.reveal(this.current, 'grip');
    };
    // The list holds the pointer, since the row on which it came down may scroll out of the page.
    this.setPointerCapture(down.pointerId);
    this.addEventListener('pointermove', ({ clientY }) => (y = clientY), { signal });
    this.addEventListener('pointerup', drop, { signal });
    this.addEventListener('pointercancel', drop, { signal });
    this.current = index;
    this.dragged = true;
    follow();
  }
}
