import { html, nothing, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { TableSessionView } from '../../src/play/table.js';
import type { SideView, TableCardView, Zone } from '../../src/rules/table/types.js';
import { FIELD_COLUMNS, isOpen } from '../../src/rules/table/zones.js';
import { cssText } from '../common/css-text.js';
import { base } from '../common/theme.js';
import { styles } from './board.styles.js';
import { nameStyle } from './card.js';
import { describeCard, listed, playerName } from './describe.js';
import { SpotInput } from './input.js';
import { fieldLayout, fieldRows, handLayout, isCrowded, roomFor } from './layout.js';
import { TablePart } from './part.js';
import { player } from './player.js';
import { playerStyles } from './player.styles.js';
import { styles as spotStyles } from './spot.styles.js';
import {
  canTake,
  cardOn,
  isDrawn,
  nearSeat,
  sharesSpot,
  sideAt,
  spotKey,
  type FullSpot,
} from './spots.js';

const PILES = ['sideboard', 'extra', 'banished', 'discard', 'deck'] as const;
/** How many backs stand for the far hand, and how many attached cards peep out. */
const [MOST_BACKS, MOST_ATTACHED] = [8, 3];

/**
 * Both sides of a table, with a button for each place where a card lies or can be put.
 *
 * @tag table-board
 */
export class TableBoard extends TablePart {
  static override styles = [base, styles, spotStyles, playerStyles];
  static override properties = { equip: { attribute: false } };

  /** Adds what a board can begin without, once that has loaded. */
  declare equip?: (board: TableBoard, view: () => TableSessionView) => void;

  readonly #input = new SpotInput(this, () => [this.view, this.settings], 'touch');

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('.spot[tabindex="0"]')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view } = this;
    const { current } = this.#input;
    if (changed.has('equip')) this.equip?.(this, () => this.view);
    if (!current || !isDrawn(view, current))
      this.#input.current = { seat: nearSeat(view), zone: 'deck', index: 0 };
  }

  protected override render(): unknown {
    const { view } = this;
    const { selected } = this.settings;
    if (!view.seats) return nothing;
    const near = nearSeat(view);
    const isForTwo = view.seats > 1;
    const rows = (side: SideView) => `${fieldRows(roomFor(side), 2)}fr`;
    return html`<div
      class="sides ${isForTwo ? 'two' : 'one'} ${selected ? 'placing' : ''}"
      .style=${cssText(`--_near:${rows(view.you)};--_far:${isForTwo ? rows(view.opponent) : '0px'};--_slots:${roomFor(view.you)}`)}
    >
      ${isForTwo ? this.#side(1 - near, 'far') : nothing} ${this.#side(near, 'near')}
      ${selected && html`<table-menu part="tools" exportparts="button" .anchor=${this.#chosen}></table-menu>`}
    </div>`;
  }

  readonly #chosen = () => this.renderRoot.querySelector<HTMLElement>('.chosen');

  #side(seat: number, end: string) {
    const { view, settings } = this;
    const { strings, selected, pose } = settings;
    const side = sideAt(view, seat);
    const { field } = side;
    // A field that has grown has as many columns as suit the screen, so its slots go by number.
    const hasGrown = field.length > 2 * FIELD_COLUMNS;
    const slot = (index: number) =>
      hasGrown
        ? `${strings.field} ${index + 1}`
        : listed(
            strings.field,
            strings.place(Math.floor(index / FIELD_COLUMNS) + 1, (index % FIELD_COLUMNS) + 1),
          );
    // An action changes a slot or two of up to 200, and only those are drawn anew.
    const slots = field.map((card, index) => {
      const place = { seat, zone: 'field', index } as const;
      const chosen = sharesSpot(place, selected) && [selected, pose];
      const isCurrent = sharesSpot(place, this.#input.current);
      const shown = [card, chosen, isCurrent, hasGrown, seat, view.seat, view.phase];
      return guard([strings, side.back, JSON.stringify(shown)], () =>
        this.#spot(place, slot(index)),
      );
    });
    const pile = (zone: Zone) => {
      const place = { seat, zone, index: zone === 'deck' ? 0 : side[zone].length - 1 };
      return isDrawn(view, place) ? this.#spot(place) : nothing;
    };
    return html`
      <section class=${end} role="group" aria-label=${playerName(view, seat, strings)}>
        ${player(seat, view, settings, (request) => this.asks(request))}
        <div class="piles">${PILES.map(pile)}</div>
        <div
          class="field ${isCrowded(field.length) ? 'crowded' : ''}"
          .style=${cssText(fieldLayout(roomFor(side)))}
        >
          ${slots}
        </div>
        ${end === 'far' ? this.#backs(seat, side) : this.#hand(seat, side)}
      </section>
    `;
  }

  /** Each slot keeps its element, so a card that is played draws no other anew. */
  #hand(seat: number, { hand }: SideView) {
    const { strings } = this.settings;
    const spots: unknown[] = hand.length ? [] : [this.#spot({ seat, zone: 'hand', index: 0 })];
    hand.forEach(({ slot: index = 0 }, place) => {
      const label = `${strings.hand} ${place + 1}`;
      spots[index] = this.#spot({ seat, zone: 'hand', index }, label, `--_place:${place}`);
    });
    return html`<div class="hand" .style=${cssText(handLayout(hand.length || 1))}>${spots}</div>`;
  }

  /** The far hand is one place, since none of its cards can be touched. */
  #backs(seat: number, { hand, back }: SideView) {
    const shown = hand.slice(0, MOST_BACKS);
    const backs = shown.map(
      (card, place) =>
        html`<span .style=${cssText(`--_place:${place}`)}>${this.#card(card, back)}</span>`,
    );
    const place = { seat, zone: 'hand', index: hand[0]?.slot ?? 0 } as const;
    return html`<div class="backs">
      ${this.#spot(place, undefined, `--_count:${shown.length}`, backs)}
    </div>`;
  }

  #card(card: TableCardView, back?: string) {
    return html`<table-card exportparts="card" .card=${card} .back=${back}></table-card>`;
  }

  /** A place without a `label` is a pile. It shows the card that is selected in it, or else its top. */
  #spot(top: FullSpot, label?: string, style = '', content?: unknown) {
    const { view } = this;
    const { strings, selected, pose } = this.settings;
    const { seat, zone } = top;
    const side = sideAt(view, seat);
    const isSelected = sharesSpot(top, selected);
    const place = (isSelected && selected) || top;
    const lying = cardOn(view, place);
    const card =
      lying && (isSelected ? { ...lying, ...pose } : zone === 'hand' || isOpen(zone) ? lying : {});
    const attached = cardOn(view, top)?.attached ?? [];
    const cards = label ? Number(!!card) + attached.length : side[zone].length;
    const isMovable = view.phase === 'playing' && canTake(view, place);
    const { current } = this.#input;
    const isCurrent = label
      ? sharesSpot(top, current)
      : current?.seat === seat && current.zone === zone;
    const name = listed(
      label ?? listed(strings[zone], strings.cards(cards)),
      (label ?? card?.face) && describeCard(card, strings),
    );
    const depth = !label && !content && cards > 1 ? Math.min(5, Math.ceil(cards / 8)) : 0;
    // The backs of these two would pass for the deck's.
    const isNamed = card ? !card.face && (zone === 'sideboard' || zone === 'extra') : !label;
    const beneath = attached.slice(0, MOST_ATTACHED).reverse();
    return html`<button
      class="spot ${zone} ${card ? '' : 'free'} ${isMovable ? 'movable' : ''} ${isSelected ? 'chosen' : ''} ${depth ? 'thick' : ''}"
      part="spot"
      data-spot=${spotKey(place)}
      data-cards=${cards}
      tabindex=${isCurrent ? 0 : -1}
      aria-label=${name}
      aria-description=${ifDefined(card?.note)}
      aria-pressed=${ifDefined(card && isSelected)}
      .style=${cssText(`${style};--_depth:${depth || beneath.length}`)}
    >
      ${beneath.map((one) => this.#card(one, side.back))}
      ${content ?? (card && this.#card(card, side.back))}
      ${isNamed ? html`<small class="label" aria-hidden="true" .style=${nameStyle(strings[zone])}>${strings[zone]}</small>` : nothing}
      ${card && (!label || attached.length) ? html`<small aria-hidden="true">${cards}</small>` : nothing}
    </button>`;
  }
}
