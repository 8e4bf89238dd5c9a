import type { ReactiveElement } from 'lit';
import { sidesOf, type Deck } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import {
  puzzleDefinition,
  type Album,
  type PuzzleSessionView,
  NO_PUZZLE,
  type PuzzleStart,
} from '../../src/play/puzzle.js';
import { Session } from '../../src/play/session.js';
import type { Puzzle } from '../../src/rules/puzzle/types.js';
import { Lazy } from '../common/lazy.js';
import { textOf, type Written } from '../common/options.js';
import type { SessionController } from '../common/session.js';
import type { PuzzleRequest, Toggle } from './context.js';
import type { Helps } from './helps.js';
import { readOptions } from './options.js';
import { Picture } from './picture.js';

type Host = ReactiveElement &
  Parameters<typeof readOptions>[0] & { seed?: Written; persist?: string; sound: boolean };

/** Brings a puzzle's session together with its picture. There is a game only while both are there. */
export class PuzzleSession {
  readonly album: Album = { pictures: [], photos: new Map() };
  canvas?: HTMLCanvasElement;

  readonly #host: Host;
  readonly #session: SessionController<Puzzle, PuzzleStart>;
  #picture: Picture;
  readonly #helps: Lazy<Helps>;
  #source?: Deck | Problem;
  /** Whether the session is that of the present deck and options. */
  #isOpen = false;

  constructor(host: Host, session: SessionController<Puzzle, PuzzleStart>) {
    this.#host = host;
    this.#session = session;
    this.#picture = new Picture(host);
    this.#helps = new Lazy(host, async () => new (await import('./helps.js')).Helps(host));
  }

  get #view(): PuzzleSessionView {
    return this.#session.view ?? NO_PUZZLE;
  }

  /** Call before each update. Throws a `Problem` that says why there is no game. */
  open(source: Deck | Problem | undefined): undefined {
    const { album } = this;
    const session = this.#session;
    const { seed, persist, sound } = this.#host;
    session.suspended = true;
    this.#isOpen = false;
    this.canvas = undefined;
    const setup = { options: readOptions(this.#host), seed: textOf(seed), persist };
    if (!source) return;
    if (source !== this.#source) this.#fill(source);
    // A picture from the gallery can stand in for a deck that is no good.
    if (!album.chosen && !album.pictures.length)
      throw source instanceof Problem ? source : new Problem('noPictures');

    session.open(
      album.pictures,
      setup,
      (publish) => new Session(puzzleDefinition(album, setup), publish),
    );
    this.#isOpen = true;
    const address = session.view?.picture.image;
    const picture = address ? this.#picture.at(address, album.photos.get(address)) : undefined;
    session.suspended = !picture || picture instanceof Problem;
    if (picture instanceof Problem) {
      session.events.length = 0;
      throw picture;
    }
    this.canvas = picture;
    // A player who has begun gets hints also if the network then goes.
    if (this.#view.moves) this.#helps.need();
    if (sound && picture) this.#helps.need()?.playEffect(session.events.at(-1), this.#view);
  }

  #fill(source: Deck | Problem) {
    const faces = source instanceof Problem ? [] : source.cards.flatMap(sidesOf);
    const pictures = [
      ...new Map(faces.flatMap((face) => (face.image ? [[face.image, face]] : []))).values(),
    ];
    this.#source = source;
    if (JSON.stringify(pictures) === JSON.stringify(this.album.pictures)) return;
    Object.assign(this.album, { pictures, chosen: undefined });
  }

  request(request: Exclude<PuzzleRequest, Toggle>): void {
    const { album } = this;
    const session = this.#session;
    if (request.type === 'advise') return void this.advise();
    if (request.type === 'choose') {
      const { picture, photo } = request;
      if (photo) album.photos.set(picture.image ?? '', photo);
      album.chosen = picture;
      // A picture that failed is tried again.
      this.#picture = new Picture(this.#host);
    }
    // Also a game whose picture is broken gives way to a new one, or to the one before.
    if (request.type === 'choose' || request.type === 'undo') session.suspended = !this.#isOpen;
    session.request(request.type === 'choose' ? { type: 'restart' } : request);
  }

  async advise(): Promise<void> {
    this.#helps.need();
    await this.#helps.retry();
    const move = this.#helps.value?.advise(this.#view);
    if (move) this.#session.request({ type: 'hint', ...move });
  }
}
