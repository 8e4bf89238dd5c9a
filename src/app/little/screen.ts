import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import { say, voices } from '../../../components/common/speech.js';
import type { Face } from '../../deck/deck.js';
import { AppPart } from '../context.js';
import type { OpenEntry } from '../decks/entry.js';
import { pictureFace } from '../decks/pictures.js';
import { prefer, preference } from '../preferences.js';
import { drawing } from './drawing.js';
import type { Panel } from './panels.js';
import { photosSettled } from './photos.js';
import { BUILT_IN, openPictures } from './pictures.js';
import { ScreenLock } from './screen-lock.js';
import { pressed } from './pressed.js';
import { KEY, type Progress } from './progress.js';
import { styles } from './screen.styles.js';
import { stickerOf } from './stickers.js';
import { littleStyles } from './styles.js';
import { twinsOf } from './twins.js';

const LOCK = 'M6 11h12v9H6zm3 0V8a3 3 0 0 1 6 0v3';

/** Milliseconds in which the last pair is seen and named. */
const LAST_LOOK = 1200;

/** Seconds that a wrong pair stays up. */
const LONG_LOOK = 1.5;

/** A board that is left after fewer moves does not count as given up. */
const MOVES_OF_A_TRY = 3;

/**
 * The game for a child who cannot read, on the whole screen.
 *
 * @fires stored - The family's photos have changed.
 */
export class LittleScreen extends AppPart {
  static override styles = [littleStyles, styles];
  static override properties = {
    opened: { attribute: false },
    progress: { attribute: false },
    picked: { state: true },
    pairs: { state: true },
    isWon: { state: true },
  };

  /** The pictures to begin with. */
  declare opened: OpenEntry;
  declare progress: Progress;
  declare private picked?: OpenEntry;
  /** It changes only between boards. */
  declare private pairs?: number;
  declare private isWon?: boolean;

  readonly #lock = new ScreenLock(this);
  #timer?: ReturnType<typeof setTimeout>;
  #silence?: () => void;
  #havePhotosChanged = false;

  get #entry() {
    return this.picked ?? this.opened;
  }

  get #game() {
    return this.renderRoot.querySelector('memory-game');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    voices();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#silence?.();
  }

  protected override willUpdate(): void {
    this.pairs ??= this.progress.size;
  }

  protected override render(): unknown {
    const { sound, calm } = this.app;
    const { id, deck } = this.#entry;
    const { wins } = this.progress;
    const win = html`<little-win
      .wins=${wins}
      @album=${() => this.#show('stickers')}
      @again=${this.#deal}
    ></little-win>`;
    return html`
      <memory-game
        class=${this.isWon ? 'won' : ''}
        relaxed
        persist=${KEY}
        ?sound=${sound}
        .pairs=${this.pairs}
        .mismatchTime=${calm ? 'tap' : LONG_LOOK}
        .deck=${guard([deck], () => twinsOf(deck))}
        @memory-match=${({ detail }: HTMLElementEventMap['memory-match']) => this.#say(detail.pair.face)}
        @memory-end=${this.#onEnd}
      >
        ${this.#bar()}
        <div slot="result">${this.isWon ? win : nothing}</div>
      </memory-game>
      <little-panels
        .wins=${wins}
        .deckId=${id}
        @pick=${({ detail }: CustomEvent<string>) => this.#pick(detail)}
        @named=${({ detail }: CustomEvent<Face>) => this.#say(detail)}
        @photos=${() => (this.#havePhotosChanged = true)}
        @settled=${this.#takePhotos}
        @leave=${() => this.#lock.leave()}
      ></little-panels>
    `;
  }

  #bar() {
    const { screens, little } = this.app.strings;
    return html`
      <nav slot="status">
        <h1 class="unseen">${screens.little}</h1>
        <button
          class="toy decks"
          aria-label=${little.pictures}
          ${pressed(() => this.#show('pictures'))}
        >
          ${[...BUILT_IN.values()].map((emoji) => drawing(emoji))}
        </button>
        <button class="toy" aria-label=${little.stickers} ${pressed(() => this.#show('stickers'))}>
          ${drawing('⭐')}
        </button>
        <button
          class="button round lock"
          aria-label="${little.grownUps}: ${little.leave}"
          title=${little.grownUps}
          @click=${() => this.#show('gate')}
        >
          ${icon(LOCK)}
        </button>
      </nav>
    `;
  }

  #show(panel: Panel) {
    this.renderRoot.querySelector('little-panels')?.show(panel);
  }

  /** Speaks a picture's name, unless the picture has a sound of its own. */
  #say({ alt, audio, lang = this.app.strings.lang }: Face) {
    if (!this.app.sound || !alt || audio) return;
    this.#silence?.();
    this.#silence = say(alt, lang);
  }

  #onEnd({ detail }: HTMLElementEventMap['memory-end']) {
    void this.progress.win(this.#game?.view.pairs ?? 0, detail.moves);
    this.#timer = setTimeout(() => {
      this.isWon = true;
      // It follows the last picture's name, and does not cut that short.
      this.#silence = undefined;
      this.#say(pictureFace(stickerOf(this.progress.wins), this.app.strings));
    }, LAST_LOOK);
  }

  #deal() {
    clearTimeout(this.#timer);
    this.isWon = false;
    this.pairs = this.progress.size;
    // Also before other pictures or another size, or this board would come back with them.
    this.#game?.restart();
  }

  #pick(id: string) {
    const view = this.#game?.view;
    if (id === this.#entry.id && !view?.outcome) return;
    if (view && !view.outcome && view.moves >= MOVES_OF_A_TRY)
      this.progress.giveUp(view.pairs, view.moves, view.seconds);
    void this.#playWith(id);
  }

  /** New photos are played at once, and new names are heard at once. */
  async #takePhotos() {
    if (!this.#havePhotosChanged) return;
    this.#havePhotosChanged = false;
    await photosSettled();
    emit(this, 'stored');
    await this.#playWith(preference('little-photos') ?? this.#entry.id);
  }

  async #playWith(id: string) {
    prefer('little-deck', id);
    const entry = await openPictures(id, this.app);
    // A later choice may have been quicker to open.
    if (preference('little-deck') !== id) return;
    this.#deal();
    this.picked = entry;
  }
}
