import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Face } from '../../deck/deck.js';
import type { Draft } from '../../deck/draft.js';
import { readdressFace } from '../../deck/media.js';
import { loadableAddresses } from '../../media/addresses.js';
import { dropUnusedMedia, readDeck, type StoredDeck } from '../../store/decks.js';
import type { Retitle } from '../../store/snapshot.js';
import { Autosave } from './autosave.js';
import type { EditedDeck, EditRequest } from './context.js';
import { EMPTY_DRAFT } from './edits.js';
import { History } from './history.js';

/** The deck that was edited last, whose steps can still be undone if the user comes back to it. */
let latest: { autosave: Autosave; history: History<Draft>; media: Map<string, Blob> } | undefined;

/** One deck in the editor: its history, its media and its saving. */
export class Editing implements ReactiveController {
  autosave: Autosave;
  history: History<Draft>;
  edited: EditedDeck;

  readonly #host: ReactiveControllerHost;
  readonly #retitle: Retitle;
  /** It only grows, since an undo can bring back any picture. */
  readonly #media: Map<string, Blob>;
  readonly #addressOf;
  readonly #drawn = new WeakMap<Face, Face>();

  constructor(host: ReactiveControllerHost, retitle: Retitle, stored?: StoredDeck) {
    this.#host = host;
    this.#retitle = retitle;
    const isResumed =
      !!stored && stored.id === latest?.autosave.id && stored.changed === latest.autosave.base;
    const earlier = isResumed ? latest : undefined;
    // Media that stay behind cost only room, and go the next time.
    if (stored && !isResumed) dropUnusedMedia(stored.id).catch(() => undefined);
    this.#media = earlier?.media ?? new Map(stored?.media);
    this.#addressOf = loadableAddresses(this.#media, this);
    this.autosave = Autosave.of(stored);
    this.history = earlier?.history ?? new History(stored?.deck ?? EMPTY_DRAFT);
    this.edited = this.#currentDeck();
    host.addController(this);
  }

  /** Throws a `Problem`, and changes nothing, if the edit would pass a limit. */
  apply({ edit, run, media }: EditRequest): void {
    this.history.push(edit(this.history.present), run);
    this.#adopt(media);
    this.#save();
  }

  step(direction: 'undo' | 'redo'): void {
    this.history[direction]();
    if (this.history.present !== this.edited.draft) this.#save();
  }

  hostConnected(): void {
    this.autosave.editor = this.#onSave;
    document.addEventListener('visibilitychange', this.#onVisibility);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#onVisibility);
    this.autosave.editor = undefined;
    latest = { autosave: this.autosave, history: this.history, media: this.#media };
    void this.autosave.flush();
  }

  readonly #onSave = () => {
    const { twin } = this.autosave;
    this.autosave.twin = undefined;
    if (twin && twin.title === this.history.present.title) {
      this.apply({ edit: (draft) => ({ ...draft, title: this.#retitle(draft.title) }) });
    }
    this.#host.requestUpdate();
  };

  readonly #onVisibility = () => {
    if (document.hidden) void this.autosave.flush();
    else this.#catchUp().catch(() => undefined);
  };

  /** Takes on what another tab did meanwhile, so that the next edit need not go into a copy. */
  async #catchUp() {
    const stored = await readDeck(this.autosave.id);
    if (!stored || this.autosave.unsaved || stored.changed <= (this.autosave.base ?? 0)) return;
    this.autosave = Autosave.of(stored);
    this.autosave.editor = this.#onSave;
    this.history = new History(stored.deck);
    this.#adopt(stored.media);
    this.edited = this.#currentDeck();
    this.#host.requestUpdate();
  }

  #adopt(media: EditRequest['media']) {
    for (const [address, blob] of media ?? []) this.#media.set(address, blob);
  }

  #save() {
    this.edited = this.#currentDeck();
    this.autosave.save({ deck: this.history.present, media: this.#media });
    this.#host.requestUpdate();
  }

  #currentDeck(): EditedDeck {
    const drawable = (face: Face) => {
      const drawn = this.#drawn.get(face) ?? readdressFace(face, this.#addressOf);
      this.#drawn.set(face, drawn);
      return drawn;
    };
    return { draft: this.history.present, media: this.#media, drawable };
  }
}
