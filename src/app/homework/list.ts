import { html, nothing } from 'lit';
import { define } from '../../../components/common/define.js';
import { CROSS, icon, PLAY } from '../../../components/common/icons.js';
import { markStyles, statusMark } from '../../../components/memory/hand-in/status.js';
import { keepSending } from '../../play/hand-in/outbox.js';
import { keepNameInTab, pupilsAt } from '../../play/hand-in/pupils.js';
import {
  isWaiting,
  mostUrgent,
  onReceipts,
  receiptsOf,
  type Receipt,
} from '../../play/hand-in/receipts.js';
import { AppPart } from '../context.js';
import { RESULTS } from '../links.js';
import { iconButton } from '../parts/buttons.js';
import { shared } from '../styles.js';
import { styles } from './list.styles.js';
import { changeListing, listings, type Listing } from './listing.js';

/** How many rows Home has. A classroom's tablet may have had thirty pupils. */
const LATEST = 4;

interface Row {
  readonly listing: Listing;
  /** Empty, if nobody has begun. */
  readonly name: string;
  readonly receipts: readonly Receipt[];
}

function rowsOf(listing: Listing): Row[] {
  const rows = pupilsAt(listing.address).map((pupil) => ({
    listing,
    name: pupil.name,
    receipts: receiptsOf(pupil),
  }));
  return rows.length ? rows : [{ listing, name: '', receipts: [] }];
}

const waits = ({ receipts }: Row) => receipts.some(isWaiting);

/** The homework of this device: for each pupil, the best grade and whether it has arrived. */
export class HomeworkList extends AppPart {
  static override properties = { isWhole: { attribute: false } };
  static override styles = [shared, markStyles, styles];

  /** Whether it also lists what is old or dismissed. */
  declare isWhole?: boolean;

  #listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    onReceipts(() => this.requestUpdate(), this.#listening.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override render(): unknown {
    const { strings } = this.app;
    const all = listings()
      .flatMap(rowsOf)
      .filter((row) => !!this.isWhole || !row.listing.isDismissed || waits(row))
      .sort((a, b) => Number(waits(b)) - Number(waits(a)));
    const rows = this.isWhole ? all : all.slice(0, LATEST);
    if (!rows.length) return nothing;
    return html`
      <section aria-labelledby="title">
        <h2 id="title" tabindex="-1">${strings.homework.title}</h2>
        <ul>
          ${rows.map((row, index) => this.#row(row, `row-${index}`))}
        </ul>
        <a class="more button" href=${RESULTS} ?hidden=${rows.length === all.length}
          >${strings.more}</a
        >
      </section>
    `;
  }

  #row(row: Row, id: string) {
    const { strings } = this.app;
    const { listing, name, receipts } = row;
    const delivery = mostUrgent(receipts)?.delivery;
    const status = delivery?.status === 'sending' ? 'waiting' : delivery?.status;
    const isGone =
      !!listing.isGone || (delivery?.status === 'refused' && delivery.reason === 'gone');
    const state = [
      status && strings.homework[status],
      isGone ? strings.homework.gone : !status && strings.homework.open,
    ];
    const unbegun = html`<span class="mark ${isGone ? 'gone' : 'open'}"
      >${icon(isGone ? CROSS : PLAY)}</span
    >`;
    const best = strings.percent(Math.max(0, ...receipts.map(({ grade }) => grade)));
    return html`
      <li class="panel">
        ${delivery ? statusMark(delivery) : unbegun}
        <div>
          <a
            href=${listing.link}
            aria-describedby=${id}
            @click=${() => keepNameInTab(listing.address, name)}
            ><bdi>${listing.title}</bdi></a
          >
          <small id=${id}>
            ${name && [html`<bdi>${name}</bdi>`, ' · ']}${state.filter(Boolean).join(' · ')}
          </small>
        </div>
        ${delivery && html`<b><span class="unseen">${strings.bestGrade} </span>${best}</b>`}
        ${this.isWhole || waits(row) ? nothing : this.#dismissButton(listing)}
      </li>
    `;
  }

  #dismissButton({ address }: Listing) {
    const { dismiss } = this.app.strings;
    const onClick = () => {
      changeListing(address, { isDismissed: true });
      // The button is about to go, and the focus would go with it.
      this.renderRoot.querySelector('h2')?.focus({ preventScroll: true });
      this.requestUpdate();
    };
    return iconButton(dismiss, CROSS, onClick, { once: true });
  }
}

define({ 'homework-list': HomeworkList });

// On whichever screen, and for as long as the app is open.
keepSending(new AbortController().signal);

declare global {
  interface HTMLElementTagNameMap {
    'homework-list': HomeworkList;
  }
}
