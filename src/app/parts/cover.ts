import { html, LitElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon, SOUND } from '../../../components/common/icons.js';
import { Lazy } from '../../../components/common/lazy.js';
import { picture } from '../../../components/common/picture.js';
import { strings as sceneNames } from '../../locales/compiled/en/sceneNames.js';
import type { Face } from '../../deck/deck.js';
import { readdressFace } from '../../deck/media.js';
import { loadableAddresses } from '../../media/addresses.js';
import { readMedium } from '../../store/decks.js';
import type { Entry } from '../decks/entry.js';
import { styles } from './cover.styles.js';

const isSameCover = (a: Entry, b?: Entry) =>
  a.id === b?.id && JSON.stringify(a.cover) === JSON.stringify(b.cover);

/** About how many letters of the Latin alphabet a card must have room for across. */
function widthOf(text: string): number {
  const letters = (part: string) => part.replace(/[\u2e80-\u{10ffff}]/gu, '..').length;
  const longest = Math.max(...text.split(' ').map(letters));
  return Math.max(Math.min(longest, 14), 2.5 * Math.sqrt(letters(text) - 1));
}

/** Drawings stand free, while a photo fills its card. */
const isDrawing = (image: string) => /^emoji:|\.svg$/.test(image);

/**
 * The first cards of a deck. It is decoration.
 *
 * @attr {'row' | 'fan'} spread - Up to three cards, side by side or fanned out. Unset, two lie on the deck's colour.
 */
export class DeckCover extends LitElement {
  static override styles = styles;
  static override properties = {
    entry: { attribute: false },
    spread: { reflect: true },
    faces: { state: true },
    isNear: { state: true },
  };

  declare spread?: 'row' | 'fan';
  declare entry?: Entry;
  declare private faces?: readonly Face[];
  /** Whether it has come near the viewport. Until then its cards are blank, so that no screen waits for covers. */
  declare private isNear?: boolean;

  readonly #observer = new IntersectionObserver(
    (reports) => (this.isNear ||= reports.some(({ isIntersecting }) => isIntersecting)),
    { rootMargin: '50%' },
  );
  readonly #scenes = new Lazy(this, () =>
    import('./scene.js').catch((error: unknown) => {
      // A cover has no room for words, so the app tells of it.
      reportError(error);
      throw error;
    }),
  );
  #drawn?: Entry;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override willUpdate(): void {
    const { entry } = this;
    if (!entry || !this.isNear || isSameCover(entry, this.#drawn)) return;
    this.#drawn = entry;
    const isStored = entry.origin === 'library' && entry.cover.some(({ image }) => image);
    this.faces = isStored ? [] : entry.cover;
    if (isStored) this.#loadPictures(entry).catch(() => undefined);
  }

  async #loadPictures(entry: Entry) {
    const media = new Map<string, Blob>();
    for (const { image } of entry.cover) {
      const blob = image && (await readMedium(entry.id, image));
      if (blob) media.set(image, blob);
    }
    const to = loadableAddresses(media, this);
    if (!isSameCover(entry, this.entry)) return;
    this.faces = entry.cover.map((face) => readdressFace(face, (one) => to(one) ?? one));
  }

  protected override render(): unknown {
    const cover = this.entry?.cover ?? [];
    // Words need the room.
    const count = this.spread && cover.every(({ image }) => image) ? 3 : 2;
    return cover.slice(0, count).map(({ image }, index) => {
      const kind = image ? (isDrawing(image) ? 'drawing' : 'photo') : 'words';
      return html`<div class=${kind} aria-hidden="true">${this.#face(this.faces?.[index])}</div>`;
    });
  }

  #face({ image, text, lang, audio }: Face = {}) {
    if (image && Object.hasOwn(sceneNames, image)) {
      const scenes = this.#scenes.need();
      return guard([image, scenes], () => scenes?.smallScene(image));
    }
    if (image) return html`<img alt="" ${picture(image)} />`;
    if (!text) return audio && icon(SOUND);
    return html`<p dir="auto" lang=${lang ?? ''} style="--_letters: ${widthOf(text)}">${text}</p>`;
  }

  protected override updated(): void {
    this.style.setProperty('--_hue', String(this.entry?.hue));
  }
}
