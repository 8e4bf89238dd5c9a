import { css, html, nothing } from 'lit';
import { icon, PICTURE, PLAY, SOUND } from '../../../components/common/icons.js';
import { sidesOf, type Face } from '../../deck/deck.js';
import { emojiAddress, emojiAt } from '../../deck/emoji-address.js';
import type { Medium } from '../../media/bundle.js';
import type { Box } from '../../media/canvas.js';
import { cropPicture, preparePicture } from '../../media/picture.js';
import { prepareSound } from '../../media/sound.js';
import { filesIn } from '../import/paste-and-drop.js';
import { Task } from '../forms/task.js';
import { fileButton, miniCard, textField } from '../forms/controls.js';
import { BIN, CROP, MICROPHONE, STOP } from '../forms/icons.js';
import { formStyles } from '../forms/styles.js';
import { iconButton } from '../parts/buttons.js';
import { SEARCH } from '../pictures/controls.js';
import type { Picked, SearchRequest } from '../pictures/picture-search.js';
import { EditorPart } from './context.js';
import { setFace, SIDES, type Side } from './edits.js';
import { canRecord, Recorder } from './recorder.js';

const BLANK: Face = {};

/** One side of a pair: its text, picture and sound. A file may be dropped or pasted on it. */
export class SideFields extends EditorPart {
  static override properties = {
    index: { attribute: false },
    side: { attribute: false },
    cropping: { state: true },
    searching: { state: true },
  };
  static override styles = [
    formStyles,
    css`
      .head {
        display: grid;
        grid-template-columns: auto 1fr;
        align-items: end;
        gap: 12px;
        --_mini: 106px;
      }
      .actions > .round {
        flex: none;
      }
    `,
  ];

  declare index: number;
  declare side: Side;
  declare private cropping?: boolean;
  declare private searching?: SearchRequest;

  readonly #tasks = { image: new Task(this), audio: new Task(this) };
  #work: Promise<unknown> = Promise.resolve();
  readonly #recorder = new Recorder(this);

  get #face() {
    return this.edited.draft.cards[this.index]?.[this.side] ?? BLANK;
  }

  #set(fields: Face, details?: Parameters<EditorPart['edit']>[1]) {
    this.edit(setFace(this.index, this.side, fields), details);
  }

  /** Ends a recording, and resolves once all that was begun here is on the card. */
  async settle(): Promise<void> {
    this.#recorder.stop();
    await this.#work;
  }

  /** The description and credit go with the medium that they are about: the picture, if there is one. */
  #forgotten(field: 'image' | 'audio'): Face {
    const face = this.#face;
    const isAbout = face[field] && (field === 'image' || !face.image);
    return isAbout ? { alt: undefined, credit: undefined } : {};
  }

  #bringIn(field: 'image' | 'audio', make: () => Promise<Medium>, more = this.#forgotten(field)) {
    const work = this.#tasks[field].run(async () => {
      const { address, blob } = await make();
      this.#set({ [field]: address, ...more }, { media: new Map([[address, blob]]) });
    });
    this.#work = Promise.all([this.#work, work]);
    return work;
  }

  protected override render(): unknown {
    const { strings, index, side } = this;
    const face = this.#face;
    const drawn = this.edited.drawable(face);
    const field = (name: 'text' | 'alt' | 'credit', label: string, lines?: number) =>
      textField(
        label,
        face[name],
        strings,
        (text) => this.#set({ [name]: text }, { run: `${index} ${side} ${name}` }),
        lines,
      );
    return html`
      <div
        class="stack panel"
        role="group"
        aria-label=${strings.sides[side]}
        @drop=${this.#onFile}
        @paste=${this.#onFile}
      >
        <div class="head">${miniCard(drawn)} ${field('text', strings.sides[side], 3)}</div>
        ${this.cropping && drawn.image ? this.#crop(drawn.image) : this.#picture(face)}
        ${this.#sound(drawn)}
        ${Object.values(this.#tasks).map((task) => task.render(this.app.strings))}
        ${(face.image ?? face.audio) ? [field('alt', strings.alt), field('credit', strings.credit)] : nothing}
      </div>
      ${this.searching && this.#searchSheet(this.searching)}
    `;
  }

  #picture({ image }: Face) {
    const { strings } = this;
    return html`
      <div class="actions">
        ${fileButton([icon(PICTURE), strings.picture], { accept: 'image/*' }, ([file]) => this.#takePicture(file))}
        <button class="button" aria-label=${strings.addPictures.search} @click=${this.#search}>
          ${icon(SEARCH)}${strings.addPictures.searchShort}
        </button>
      </div>
      <div class="actions" ?hidden=${!image}>
        ${image && !emojiAt(image) ? iconButton(strings.crop, CROP, () => (this.cropping = true)) : nothing}
        ${image && iconButton(strings.removePicture, BIN, () => this.#setFromLibrary(null))}
      </div>
    `;
  }

  #search() {
    const { cards } = this.edited.draft;
    const sides = SIDES.map((side) => cards[this.index]?.[side]);
    const others = cards.filter((_, index) => index !== this.index).flatMap(sidesOf);
    const taken = new Set(others.map(({ image }) => image));
    this.searching = {
      word: [this.#face, ...sides].map((face) => face?.text?.trim()).find(Boolean),
      languages: sides.map((face) => face?.lang),
      chosen: emojiAt(this.#face.image ?? ''),
      isTaken: (emoji) => taken.has(emojiAddress(emoji)),
    };
  }

  #searchSheet(request: SearchRequest) {
    const onDone = (event: Event) => {
      event.stopPropagation();
      this.searching = undefined;
    };
    return html`<picture-search
      .request=${request}
      @pick=${({ detail }: HTMLElementEventMap['pick']) => this.#setFromLibrary(detail)}
      @done=${onDone}
    ></picture-search>`;
  }

  /** A library picture's description is often the word that it stands for, and outlasts the picture. */
  #setFromLibrary(picture: Picked | null) {
    const { image = '', text, alt } = this.#face;
    const word = emojiAt(image) && !text?.trim() ? alt : undefined;
    const fields: Face = picture
      ? { image: emojiAddress(picture.emoji), ...(!text?.trim() && { alt: word ?? picture.name }) }
      : { image: undefined, ...(word && { text: word }) };
    this.#set({ ...this.#forgotten('image'), ...fields });
  }

  #crop(src: string) {
    const onCrop = ({ detail: box }: CustomEvent<Box | null>) => {
      const picture = this.edited.media.get(this.#face.image ?? '');
      this.cropping = false;
      if (box && picture) void this.#bringIn('image', () => cropPicture(picture, box), {});
    };
    return html`<crop-box .src=${src} @crop=${onCrop}></crop-box>`;
  }

  #sound({ audio }: Face) {
    const { strings } = this;
    const { isRecording } = this.#recorder;
    const record = async () => {
      const recording = await this.#recorder.record().catch(() => {
        throw new Error(strings.noMicrophone);
      });
      return prepareSound(recording, strings.recording);
    };
    const listen = () => this.#tasks.audio.run(() => new Audio(audio).play());
    return html`
      <div class="actions">
        ${fileButton([icon(SOUND), strings.sound], { accept: 'audio/*,.mp3,.m4a,.wav,.ogg' }, ([file]) => this.#takeSound(file))}
        <button
          class="button ${isRecording ? 'main' : ''}"
          ?hidden=${!canRecord}
          @click=${() => (isRecording ? this.#recorder.stop() : this.#bringIn('audio', record))}
        >
          ${isRecording ? [icon(STOP), strings.stop] : [icon(MICROPHONE), strings.record]}
        </button>
        ${audio && [iconButton(strings.listen, PLAY, listen), iconButton(strings.removeSound, BIN, () => this.#set({ audio: undefined, ...this.#forgotten('audio') }))]}
      </div>
    `;
  }

  #takePicture(file: File) {
    return this.#bringIn('image', () => preparePicture(file, file.name));
  }

  #takeSound(file: File) {
    return this.#bringIn('audio', () => prepareSound(file, file.name));
  }

  #onFile(event: ClipboardEvent | DragEvent) {
    const [file] = filesIn(event);
    if (!file) return;
    event.preventDefault();
    void (file.type.startsWith('audio/') ? this.#takeSound(file) : this.#takePicture(file));
  }
}
