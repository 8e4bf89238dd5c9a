import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { MAX_LOOK, MAX_POINTS } from '../../src/rules/table/limits.js';
import type { TableCardView } from '../../src/rules/table/types.js';
import { button } from '../common/button.js';
import { base, controls } from '../common/theme.js';
import { request, type Sheet, type TableRequest } from './context.js';
import { fields } from './fields.styles.js';
import { SpotInput } from './input.js';
import { TablePart } from './part.js';
import { styles } from './sheet.styles.js';
import { sideAt, spotKey, type FullSpot } from './spots.js';
import { cardName, listed, playerName } from './describe.js';

/** A longer pile is searched by name. */
const MOST_LISTED = 120;
const WORTH_FILTERING = 15;

/**
 * The dialog over a table: a pile's cards, the log, life points, the rarer actions, or the question before conceding.
 *
 * @tag table-sheet
 */
export class TableSheet extends TablePart {
  static override styles = [base, controls, fields, styles];

  #filter = '';

  constructor() {
    super();
    new SpotInput(this, () => this.view, 'select');
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) request(this, { type: 'cancel' });
    });
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector('dialog')?.focus(options);
  }

  protected override render(): unknown {
    const { sheet, strings } = this.settings;
    if (!sheet) return nothing;
    const isPile = typeof sheet === 'object';
    const shuffles = isPile && sheet.zone === 'deck' && this.view.you.searching;
    return html`
      <dialog
        open
        tabindex="-1"
        class="panel ${isPile || sheet === 'log' ? 'tall' : ''}"
        part="dialog"
        aria-labelledby="title"
      >
        <header>
          <h2 id="title">${isPile ? this.#pileTitle(sheet) : strings[sheet]}</h2>
          ${this.#button(shuffles ? strings.closeAndShuffle : strings.close, { type: 'cancel' })}
        </header>
        ${this.#body(sheet)}
      </dialog>
    `;
  }

  #button(label: string, detail: TableRequest) {
    return button(label, this.asks(detail));
  }

  #pileTitle({ seat, zone }: FullSpot) {
    const { view } = this;
    const { strings } = this.settings;
    if (zone === 'deck' && !view.you.searching) return strings.deckTop;
    const name =
      seat === view.seat
        ? strings[zone]
        : strings.zoneOf(playerName(view, seat, strings), strings[zone]);
    return listed(name, strings.cards(sideAt(view, seat)[zone].length));
  }

  #body(sheet: Sheet) {
    const { room, undoable, phase } = this.view;
    const { strings } = this.settings;
    if (sheet === 'log') return html`<table-log exportparts="button"></table-log>`;
    if (sheet === 'points') return this.#points();
    if (sheet === 'concede') return this.#concession();
    if (sheet !== 'more') return this.#pile(sheet);
    return [
      this.#button(strings.shuffleHand, { type: 'shuffle', zone: 'hand' }),
      this.#button(room ? strings.rematch : strings.restart, { type: 'restart' }),
      undoable ? this.#button(strings.undoRestart, { type: 'undo' }) : nothing,
      room && phase === 'playing'
        ? this.#button(strings.concede, { type: 'open', sheet: 'concede' })
        : nothing,
    ];
  }

  /** The way back comes last, where the button that opened this was. */
  #concession() {
    const { strings } = this.settings;
    return html`
      <p>${strings.askConcede}</p>
      ${this.#button(strings.confirmConcede, { type: 'concede' })}
      ${button(strings.keepPlaying, this.asks({ type: 'cancel' }), 'main')}
    `;
  }

  #points() {
    const { strings } = this.settings;
    const change = (event: SubmitEvent) => {
      event.preventDefault();
      const { valueAsNumber } = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
      request(this, {
        type: 'life',
        by: valueAsNumber * Number((event.submitter as HTMLButtonElement).value),
      });
    };
    return html`<form @submit=${change}>
      <input
        type="number"
        required
        min="1"
        max=${MAX_POINTS}
        aria-label=${strings.amount}
        placeholder=${strings.amount}
      />
      <button class="button main" part="button" value="-1">${strings.lose}</button>
      <button class="button" part="button" value="1">${strings.gain}</button>
    </form>`;
  }

  #pile({ seat, zone }: FullSpot) {
    const { strings } = this.settings;
    const side = sideAt(this.view, seat);
    const shown = side[zone].flatMap((card, index) => (card?.face ? { card, index } : []));
    const found = shown.filter(({ card }) =>
      listed(cardName(card), card.note).toLowerCase().includes(this.#filter),
    );
    // The top card comes first.
    if (zone !== 'deck') found.reverse();
    const filter = ({ target }: Event) => {
      this.#filter = (target as HTMLInputElement).value.trim().toLowerCase();
      this.requestUpdate();
    };
    const count = side.looking + 1;
    const hasMore = count <= Math.min(MAX_LOOK, side.deck.length);
    // It stays when there is no more, or the focus would be lost with it.
    const oneMore = html`<button
      class="button"
      part="button"
      aria-disabled=${!hasMore}
      @click=${() => hasMore && request(this, { type: 'look', count })}
    >
      ${strings.oneMore}
    </button>`;
    return html`
      ${shown.length > WORTH_FILTERING ? html`<input type="search" aria-label=${strings.filter} placeholder=${strings.filter} @input=${filter} />` : nothing}
      <div class="cards">
        ${found.slice(0, MOST_LISTED).map(({ card, index }) => this.#choice(card, { seat, zone, index }))}
      </div>
      ${found.length > MOST_LISTED ? html`<p>${strings.unlisted(found.length - MOST_LISTED)}</p>` : nothing}
      ${zone === 'deck' && !side.searching ? oneMore : nothing}
    `;
  }

  #choice(card: TableCardView, place: FullSpot): TemplateResult {
    return html`<button
      class="spot"
      data-spot=${spotKey(place)}
      aria-label=${cardName(card)}
      aria-description=${ifDefined(card.note)}
    >
      <table-card exportparts="card" .card=${card}></table-card>
    </button>`;
  }
}
