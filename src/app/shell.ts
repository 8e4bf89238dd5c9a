import { html, LitElement, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ignoreStrayTaps } from '../../components/common/stray-taps.js';
import { tokens } from '../../components/common/theme.js';
import { readAddress } from './address.js';
import { backgroundSaves, flushEdits } from './decks/unsaved.js';
import { onPasteOrDrop, type ImportInput } from './import/paste-and-drop.js';
import { linkIn, NEW_DECK } from './links.js';
import { followLink, navigate } from './navigation.js';
import { onUnfetched } from './offline/chunks.js';
import { Installation } from './offline/installation.js';
import { Updates } from './offline/updates.js';
import { unfetchedNotice, unsavedNotices } from './parts/notices.js';
import { AppProvider } from './provider.js';
import { screenAt, type RoutedScreen } from './router.js';
import { routeNamed, type Route } from './routes.js';
import { styles } from './shell.styles.js';
import { shared } from './styles.js';

const isGame = (route?: Route) => route?.interrupt === 'between-games';

/** Whoever only follows a link to one game has no use for the rest of the app, so it is not installed. */
const isForGuests = ({ route }: RoutedScreen) => !route || !!route.isForGuests || isGame(route);

/** The app: it shows the screen that the address names, under any warnings. */
export class FlipdeckApp extends LitElement {
  static override styles = [tokens, shared, styles];

  readonly #updates = new Updates(
    () => this.requestUpdate(),
    () => isGame(this.#screen?.route),
  );
  readonly #installation = new Installation(() => this.requestUpdate());
  readonly #provider = new AppProvider(this);
  #screen?: RoutedScreen;
  #opening?: Promise<RoutedScreen>;
  /** What was pasted or dropped, on its way to the screen that imports it. */
  #input?: ImportInput;
  /** Whether a chunk is missing that no part of this screen has told of. */
  #lacksChunk = false;

  constructor() {
    super();
    void this.#open();
    // The app lives as long as its page, and so do these listeners.
    addEventListener('popstate', () => void this.#onNavigation());
    backgroundSaves.addEventListener('change', () => this.requestUpdate());
    onUnfetched(() => {
      this.#lacksChunk = true;
      this.requestUpdate();
    });
    onPasteOrDrop((input) => this.#take(input));
    ignoreStrayTaps(this);
    this.addEventListener('click', followLink);
    this.addEventListener('import-input', ({ detail }) => this.#take(detail));
  }

  async #open() {
    // So that no English shows before the user's language.
    await this.#provider.translated;
    const opening = (this.#opening = screenAt(location.hash, this.#provider.app, this.#screen));
    const screen = await opening;
    if (opening !== this.#opening) return;
    this.#screen = screen;
    if (screen.link) history.replaceState(history.state, '', screen.link);
    if (location.hash !== NEW_DECK) this.#input = undefined;
    // Not sooner, or an update could remove the files that this screen loads. A game tells for itself.
    if (!isGame(screen.route)) this.#updates.busy = screen.route?.interrupt === 'never';
    if (!isForGuests(screen)) this.#updates.want();
    this.requestUpdate();
    // After the update, in which a game that is being left saves itself.
    await this.updateComplete;
    this.ariaBusy = null;
    void this.#provider.readStorage();
  }

  async #onNavigation() {
    const next = routeNamed(readAddress(location.hash).name);
    // From one level to another, the player is still in a game.
    const isLeaving = !isGame(this.#screen?.route) || !isGame(next);
    this.ariaBusy = 'true';
    this.#lacksChunk = false;
    await flushEdits();
    this.#updates.reloadIfOutdated({ isLeaving });
    await this.#open();
    this.renderRoot.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #take(input: ImportInput) {
    const { takesInput, interrupt } = this.#screen?.route ?? {};
    const link = 'text' in input && linkIn(input.text);
    if (link) navigate(link, location.hash === NEW_DECK ? 'replace' : 'push');
    // A slip of the hand must not end a game.
    if (link || (interrupt && !takesInput)) return;
    this.#input = input;
    if (takesInput) this.requestUpdate();
    else navigate(NEW_DECK);
  }

  protected override willUpdate(): void {
    const { calm } = this.#provider.app;
    this.toggleAttribute('calm', calm);
    // Type is in rem throughout, also in the games.
    document.documentElement.style.fontSize = calm ? '125%' : '';
  }

  protected override render(): unknown {
    const { app } = this.#provider;
    const screen = this.#screen;
    const content = screen?.render({
      ...app,
      updates: this.#updates,
      installation: this.#installation,
      input: this.#input,
    });
    return html`<main tabindex="-1">
      <div class="warnings">
        ${unsavedNotices(app.strings)}
        ${this.#lacksChunk && !screen?.isUnfetched ? unfetchedNotice(app.strings) : nothing}
      </div>
      <div class="screen">${keyed(screen?.key ?? screen, content)}</div>
    </main>`;
  }

  protected override updated(): void {
    const { strings, library } = this.#provider.app;
    const { address, route, entry } = this.#screen ?? {};
    const deck = entry ?? library?.find(({ id }) => id === address?.id);
    document.title = [deck?.title, route?.title?.(strings), 'Flipdeck'].filter(Boolean).join(' · ');
  }
}

declare global {
  interface HTMLElementEventMap {
    /** Asks the app to import this. */
    'import-input': CustomEvent<ImportInput>;
  }
}
