import { FIRST_SCENE } from '../../../components/puzzle/picture.js';
import { newSecret } from '../../play/online/seat-token.js';
import { hasRooms, ownServer, socketAt } from '../online/server.js';
import type { Chosen, GameTag, Option } from './tags.js';

const EVENTS_SHOWN = 6;
/** An event's detail can hold a picture. */
const DETAIL_SHOWN = 160;
/** What the code calls a photo from this device, which has no address. */
const PHOTO = 'photo.jpg';

/** A game that is being tried out, with all that was chosen for it and heard from it. */
export class Demo {
  readonly game: HTMLElement;
  heard: readonly (readonly [type: string, detail: string])[] = [];

  readonly #options: readonly Option[];
  readonly #onChange: () => void;
  readonly #values = new Map<string, string | undefined>();
  #picture?: string;

  constructor({ tag, options, events }: GameTag, onChange: () => void) {
    this.#options = options;
    this.#onChange = onChange;
    this.game = document.createElement(tag);
    this.game.addEventListener('puzzle-start', ({ detail }) => {
      this.#picture = detail.picture.image;
    });
    for (const type of events) {
      this.game.addEventListener(type, (event) => {
        const detail = JSON.stringify((event as CustomEvent).detail).slice(0, DETAIL_SHOWN);
        this.heard = [[type, detail] as const, ...this.heard].slice(0, EVENTS_SHOWN);
        onChange();
      });
    }
    if (tag === 'memory-race') void this.#offerRoom();
  }

  /** A race is nothing without a server, so it begins on the app's own if there is one. */
  async #offerRoom() {
    const room = this.#options.find(({ name }) => name === 'room');
    const server = ownServer();
    if (room && (await hasRooms(server)) && !this.get(room))
      this.set(room, socketAt(server, 'races', newSecret()));
  }

  get({ name }: Option): string | undefined {
    return this.#values.get(name);
  }

  set({ name }: Option, value: string | undefined): void {
    this.#values.set(name, value);
    if (name === 'src') this.#picture = undefined;
    if (value === undefined) this.game.removeAttribute(name);
    else this.game.setAttribute(name, value);
    this.#onChange();
  }

  /** The options that give this game on another page. */
  get chosen(): Chosen {
    const values = this.#options.flatMap((option) => {
      const value = option.name === 'src' ? this.#src(this.get(option)) : this.get(option);
      return value === undefined ? [] : [[option, value] as const];
    });
    return new Map(values);
  }

  /** A scene or a photo from the puzzle's gallery takes the place of the address that was given. */
  #src(given?: string) {
    const picture = this.#picture;
    if (!picture || picture === (given ?? FIRST_SCENE)) return given;
    if (picture.startsWith('scene:')) return picture;
    return picture.startsWith('media/') ? PHOTO : given;
  }
}
