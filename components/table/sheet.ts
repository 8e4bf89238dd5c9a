import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { MAX_LOOK } from '../../src/rules/table/limits.js';
import type { TableCardView } from '../../src/rules/table/types.js';
import { button } from '../common/button.js';
import { base, controls } from '../common/theme.js';
import { listenToArrows } from './arrows.js';
import { request, type Sheet, type TableRequest } from './context.js';
import { fields } from './fields.styles.js';
import { FORMS } from './forms.js';
import { SpotInput } from './input.js';
import { moreTools } from './more-tools.js';
import { TablePart } from './part.js';
import { matches } from './search.js';
import { hasSideboard } from './has-sideboard.js';
import { styles } from './sheet.styles.js';
import { shortcutList } from './shortcuts.js';
import { toolStyles } from './tool.styles.js';
import { toolButton } from './tools.js';
import { cardOn, sideAt, spotKey, type FullSpot } from './spots.js';
import { cardName, listed, playerName } from './describe.js';

/** A longer pile is searched by name. */
const MOST_LISTED = 120;
const WORTH_FILTERING = 15;

/**
 * The dialog over a table: a pile's cards, the log, a form, the rarer actions, or the question before conceding.
 *
 * @tag table-sheet
 */
export class TableSheet extends TablePart {
  static override styles = [base, controls, fields, toolStyles, styles];

  #filter = '';

  constructor() {
    super();
    new SpotInput(this, () => [this.view, this.settings], 'select');
    listenToArrows(this);
    this.addEventListener('click', (event) => {
      if (event.composedPath()[0] === this) request(this, { type: 'cancel' });
    });
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    // A number is left alone on a touch screen, whose keyboard would cover the button that takes it.
    const wantsField = this.settings.sheet === 'token' || matchMedia('(pointer: fine)').matches;
    const field = wantsField
      ? this.renderRoot.querySelector<HTMLInputElement>('label input')
      : null;
    (field ?? this.renderRoot.querySelector('dialog'))?.focus(options);
    field?.select();
  }

  protected override render(): unknown {
    const { sheet, strings, objection } = this.settings;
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
        ${objection && html`<p class="objection">${strings[objection]}</p>`} ${this.#body(sheet)}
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
    if (zone === 'field') return strings.attached;
    const name =
      seat === view.seat
        ? strings[zone]
        : strings.zoneOf(playerName(view, seat, strings), strings[zone]);
    return listed(name, strings.cards(sideAt(view, seat)[zone].length));
  }

  #body(sheet: Sheet) {
    const { view, settings } = this;
    if (typeof sheet === 'object') return this.#pile(sheet);
    switch (sheet) {
      case 'log':
        return html`<table-log exportparts="button"></table-log>`;
      case 'concede':
        return this.#concession();
      case 'keys':
        return shortcutList(view, settings);
      case 'more':
        return this.#more();
      case 'sideboard':
        return html`<table-sideboard exportparts="button"></table-sideboard>`;
      default:
        return FORMS[sheet](view, settings.strings, this.#ask);
    }
  }

  readonly #ask = (detail: TableRequest) => request(this, detail);

  #more() {
    const { view } = this;
    const { room, undoable, phase } = view;
    const { strings } = this.settings;
    const opens = (sheet: Exclude<Sheet, object>) =>
      this.#button(strings[sheet], { type: 'open', sheet });
    return html`
      <div class="tools">
        ${moreTools(view, strings).map((tool) => toolButton(tool, this.#ask))}
      </div>
      <div class="rest">
        ${this.#button(strings.shuffleHand, { type: 'shuffle', zone: 'hand' })} ${opens('keys')}
        ${hasSideboard(this.settings) ? opens('sideboard') : nothing}
        ${this.#button(room ? strings.rematch : strings.restart, { type: 'restart' })}
        ${undoable ? this.#button(strings.undoRestart, { type: 'undo' }) : nothing}
        ${room && phase === 'playing' ? opens('concede') : nothing}
      </div>
    `;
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

  /** The cards of a pile or a stack that show, from the top down. */
  #cardsOf(pile: FullSpot) {
    const { seat, zone, index } = pile;
    const stack = { seat, zone, index };
    const places =
      zone === 'field'
        ? [0, ...(cardOn(this.view, stack)?.attached ?? [])].map((_, layer) => ({
            ...stack,
            layer,
          }))
        : sideAt(this.view, seat)[zone].map((_, index) => ({ seat, zone, index }));
    if (zone !== 'deck' && zone !== 'field') places.reverse();
    return places.flatMap((place) => {
      const card = cardOn(this.view, place);
      return card?.face ? { card, place } : [];
    });
  }

  #pile(pile: FullSpot) {
    const { strings } = this.settings;
    const { seat, zone } = pile;
    const side = sideAt(this.view, seat);
    const shown = this.#cardsOf(pile);
    const found = this.#filter
      ? shown.filter(({ card }) => matches(card, this.#filter, strings))
      : shown;
    const filter = ({ target }: Event) => {
      this.#filter = (target as HTMLInputElement).value.trim();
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
      <p aria-live="polite">${shown.length && !found.length ? strings.noMatch : ''}</p>
      <div class="cards">
        ${found.slice(0, MOST_LISTED).map(({ card, place }) => this.#choice(card, place))}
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
