import { ContextProvider } from '@lit/context';
import { html, LitElement, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { tokens } from '../../components/common/theme.js';
import { appContext, type App } from './context.js';
import { flushEdits } from './decks/autosave.js';
import { catalog } from './decks/catalog.js';
import { entryOf } from './decks/entry.js';
import { loadLibrary } from './decks/library.js';
import { Installation } from './installation.js';
import { onOffer, type Offer } from './offers.js';
import { installNotice, notice, updateButton, updateNotice } from './parts/notices.js';
import { titleBar } from './parts/title-bar.js';
import { placeAt, PLAYING_SCREENS, type Place } from './place.js';
import { prefer, preference } from './preferences.js';
import { loadRecords } from './records.js';
import { followLink, linkIn, navigate, NEW_DECK, readRoute } from './routes.js';
import { styles } from './shell.styles.js';
import { en } from './strings/en.js';
import { adoptLanguage } from './strings/language.js';
import { shared } from './styles.js';
import { Updates } from './updates.js';

/** The screens that take in what is pasted or dropped. A new version must not interrupt them. */
const WORKPLACES = ['new', 'edit'];

/** The app: it shows the screen that the address names, and provides what the screens share. */
export class FlipdeckApp extends LitElement {
  static override styles = [tokens, shared, styles];

  readonly #updates = new Updates(
    () => this.requestUpdate(),
    () => !!this.#place?.game,
  );
  readonly #installation = new Installation(() => this.requestUpdate());
  readonly #app = new ContextProvider(this, { context: appContext });
  /** The first screen waits for its language, so that no English shows before it. */
  #translating = this.#readLanguage();
  #place?: Place;
  #arrival?: Promise<Place>;
  /** What was pasted or dropped, on its way to the screen that imports it. */
  #offer?: Offer;

  constructor() {
    super();
    this.#provide({ strings: en, builtIn: [], sound: preference('sound') === 'on' });
    void this.#readAddress();
    // The app lives as long as its page, and so do these listeners.
    addEventListener('popstate', () => void this.#onNavigation());
    document.addEventListener('visibilitychange', () => void this.#readStorage());
    onOffer((offer) => this.#take(offer));
    this.addEventListener('click', followLink);
    this.addEventListener('offer', ({ detail }) => this.#take(detail));
    this.addEventListener('stored', () => void this.#readStorage());
  }

  #provide(change: Partial<App>) {
    this.#app.setValue({ ...this.#app.value, ...change });
    this.requestUpdate();
  }

  async #readLanguage() {
    const strings = await adoptLanguage();
    this.#provide({ strings, builtIn: catalog(strings) });
  }

  async #readStorage() {
    await flushEdits();
    if (document.hidden) return;
    const [records, listings] = await Promise.all([loadRecords(), loadLibrary()]);
    const library = listings.map((listing) => entryOf(listing, this.#app.value.strings));
    this.#provide({ records, library });
  }

  async #readAddress() {
    await this.#translating;
    const arrival = (this.#arrival = placeAt(location.hash, this.#app.value, this.#place));
    const place = await arrival;
    if (arrival !== this.#arrival) return;
    this.#place = place;
    if (place.link) history.replaceState(history.state, '', place.link);
    if (place.screen !== 'new') this.#offer = undefined;
    if ([...WORKPLACES, ...PLAYING_SCREENS].includes(place.screen)) this.#updates.busy = true;
    this.requestUpdate();
    // After the update, in which a game that is being left saves itself.
    await this.updateComplete;
    void this.#readStorage();
  }

  async #onNavigation() {
    if (!readRoute(location.hash).game || this.#place?.studio) this.#updates.busy = false;
    await flushEdits();
    this.#updates.reloadIfOutdated();
    await this.#readAddress();
    this.renderRoot.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #take(offer: Offer) {
    const { screen = '', game } = this.#place ?? {};
    const link = 'text' in offer && linkIn(offer.text);
    if (link) navigate(link, screen === 'new' ? 'replace' : 'push');
    // A slip of the hand must not end a game.
    if (link || game || PLAYING_SCREENS.includes(screen)) return;
    this.#offer = offer;
    if (WORKPLACES.includes(screen)) this.requestUpdate();
    else navigate(NEW_DECK);
  }

  #onPrefer({ detail: [name, value] }: CustomEvent<Parameters<typeof prefer>>) {
    prefer(name, value);
    this.#provide({ sound: preference('sound') === 'on' });
    if (name !== 'language') return;
    // One after another, or a slow language could arrive after one that was chosen later.
    this.#translating = this.#translating.then(() => this.#readLanguage());
    void this.#translating.then(() => this.#readStorage());
  }

  protected override render(): unknown {
    return html`<main tabindex="-1" @prefer=${this.#onPrefer}>
      ${this.#place && this.#screen(this.#place)}
    </main>`;
  }

  #screen(place: Place) {
    const { strings, records } = this.#app.value;
    const { screen, deckId, level, game, entry, studio } = place;
    const notices = [
      updateNotice(this.#updates, strings),
      records?.unsaved ? notice(strings.unsaved) : nothing,
    ];

    const made = studio?.screenAt(place, this.#offer, this.#installation.state);
    if (made) return keyed(place, made);
    if (screen === '') {
      return html`
        <home-screen>
          ${notices}
          <div slot="install">${installNotice(this.#installation, strings)}</div>
        </home-screen>
      `;
    }
    if (game && entry && level) {
      return keyed(
        `${game.id}/${entry.id}`,
        html`
          <game-screen
            .entry=${entry}
            .level=${level}
            .practising=${place.practising}
            @playing=${({ detail }: CustomEvent<boolean>) => (this.#updates.busy = detail)}
          >
            ${updateButton(this.#updates, strings)}
          </game-screen>
        `,
      );
    }
    if (screen === 'results' && entry && level) {
      return html`<series-screen .entry=${entry} .level=${level}></series-screen>`;
    }
    if (screen === 'results' && !deckId) return html`<results-screen>${notices}</results-screen>`;
    return html`
      <div class="page">
        ${titleBar('Flipdeck', strings)} ${notice(place.failure ?? strings.notFound)}
        <a class="button main" href="#/" data-replace>${strings.allDecks}</a>
      </div>
    `;
  }

  protected override updated(): void {
    const { strings, library } = this.#app.value;
    const { screen = '', deckId, entry } = this.#place ?? {};
    const deck = entry ?? library?.find(({ id }) => id === deckId);
    const titles = [
      deck?.title,
      (strings.screens as Partial<Record<string, string>>)[screen],
      'Flipdeck',
    ];
    document.title = titles.filter(Boolean).join(' · ');
  }
}

declare global {
  interface HTMLElementEventMap {
    /** Asks the app to import this. */
    offer: CustomEvent<Offer>;
    /** Tells the app that the library or the results have changed. */
    stored: CustomEvent<undefined>;
  }
}
