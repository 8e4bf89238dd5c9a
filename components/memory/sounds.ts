import type { Face } from '../../src/deck/deck.js';
import type { SessionEvent, SessionView } from '../../src/play/memory.js';
import { playEffect } from '../common/effects.js';
import { languageAt } from '../common/language.js';
import type { Written } from '../common/options.js';
import { say, voices } from '../common/speech.js';
import type { MemoryRequest } from './context.js';
import { isBeaten } from './modes/beaten.js';
import { Run } from './run.js';

export interface SoundSettings extends HTMLElement {
  readonly sound: boolean;
  readonly speak: boolean;
  readonly view: SessionView;
  readonly opponent?: Written;
}

/** All that a game plays. Call it within the user's gesture, or Safari stays silent. */
export class Sounds {
  readonly #game: SoundSettings;
  readonly #run = new Run();
  #faces?: readonly Face[];
  #byAddress = new Map<string | undefined, HTMLAudioElement>();
  #silence?: () => void;

  constructor(game: SoundSettings) {
    this.#game = game;
    game.addEventListener('flipdeck-star', ({ detail }) => {
      if (game.sound) playEffect('star', detail);
    });
  }

  /** Fetches a board's sounds and the voices ahead, so that none is late when its card turns. */
  load(faces: readonly Face[]): void {
    if (this.#game.speak) voices();
    if (faces === this.#faces) return;
    this.#faces = faces;
    const addresses = new Set(faces.flatMap(({ audio }) => audio ?? []));
    this.#byAddress = new Map([...addresses].map((address) => [address, new Audio(address)]));
  }

  /** Also for a card that was up already: a sound may need to be heard twice. */
  answer(request: MemoryRequest, { cards }: SessionView): void {
    if (request.type === 'flip') this.#play(cards[request.index]?.face);
    else if (request.type === 'listen') this.#play(request.face);
    else this.stop();
  }

  /** Plays a face's own sound, or else reads it aloud. */
  #play({ audio, text, alt, lang }: Face = {}): void {
    const sound = this.#byAddress.get(audio);
    const words = this.#game.speak && (text ?? alt);
    if (sound) {
      this.stop();
      this.#silence = () => sound.pause();
      sound.currentTime = 0;
      // A sound that is broken or cut short does not stop the game.
      sound.play().catch(() => undefined);
    } else if (words) {
      this.stop();
      this.#silence = say(words, lang ?? (languageAt(this.#game) || navigator.language));
    }
  }

  stop(): void {
    this.#silence?.();
  }

  /** One effect for a step: that of its last event, which matters most. Each pair of a run sounds higher. */
  playEffect(events: readonly SessionEvent[]): void {
    const game = this.#game;
    const run = this.#run.lengthAt(game.view);
    const last = game.sound ? events.at(-1) : undefined;
    if (last?.type === 'end') playEffect(last.won && !isBeaten(game) ? 'won' : 'lost');
    else if (last?.type === 'match') playEffect('match', Math.max(0, run - 1));
    else if (last && last.type !== 'start') playEffect(last.type);
  }
}
