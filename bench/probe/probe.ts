import { firstFrame, soon } from './frames.js';
import { isTurningUp, timeTurn, type Turn } from './turn.js';

export interface Board {
  /** Selectors that lead, through any shadow roots, to the box of each card that rotates. */
  readonly path: readonly string[];
  readonly cards: number;
}

/** A card's index on the board, and its centre in the viewport. */
export interface Spot {
  readonly index: number;
  readonly x: number;
  readonly y: number;
}

const find = (path: Board['path']) =>
  path.reduce<Element[]>(
    (hosts, selector) =>
      hosts.flatMap((host) => [...(host.shadowRoot ?? host).querySelectorAll(selector)]),
    [...document.children],
  );

/** Watches a board from inside its page. It knows of a game only where its cards are. */
export default class Probe {
  /** When all cards were first laid out and painted, on the page's clock. */
  readonly playable: Promise<number>;

  #turn?: Promise<Turn>;
  #cards: Element[] = [];
  #awaited: Element[] = [];

  constructor({ path, cards }: Board) {
    this.playable = firstFrame(() => {
      this.#cards = find(path);
      return this.#cards.length === cards && !!this.#cards.at(-1)?.clientHeight;
    });
  }

  /** The bytes on the wire of each file that the page asked for until it was playable. */
  async downloads(): Promise<number[]> {
    const playable = await this.playable;
    const entries = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    return entries
      .filter(({ startTime }) => startTime < playable)
      .map(({ encodedBodySize }) => encodedBodySize);
  }

  /** The text of each card, in a game that keeps hidden faces in the DOM. */
  faces(): string[] {
    return this.#cards.map(({ textContent }) => textContent.trim());
  }

  /** The cards that can be seen whole, without scrolling. */
  async inView(): Promise<Spot[]> {
    const cards = this.#cards;
    const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        resolve(entries);
      });
      for (const card of cards) observer.observe(card);
    });
    return entries
      .filter(({ intersectionRatio }) => intersectionRatio > 0.99)
      .map(({ target, boundingClientRect: { x, y, width, height } }) => ({
        index: cards.indexOf(target),
        x: x + width / 2,
        y: y + height / 2,
      }));
  }

  /** Times a card's turn from now. */
  timeTurn(index: number): Promise<Turn> {
    return timeTurn(this.#card(index), performance.now());
  }

  /** Times a card's turn from the next finger down, whose timestamp predates any queueing. */
  expectTap(index: number, time = timeTurn): void {
    const card = this.#card(index);
    this.#turn = new Promise((resolve) => {
      const onDown = ({ timeStamp }: Event) => resolve(time(card, timeStamp));
      addEventListener('pointerdown', onDown, { capture: true, passive: true, once: true });
    });
  }

  /** The same for a puzzle's tile, which shrinks under the finger. */
  expectPress(index: number): void {
    this.expectTap(index, async (tile, start) => {
      // A page that draws no frame during the hold first answers the release.
      let isUp = false;
      addEventListener('pointerup', () => (isUp = true), { capture: true, once: true });
      const response =
        (await firstFrame(() => isUp || getComputedStyle(tile).scale !== 'none')) - start;
      return { response, showing: response };
    });
  }

  /** When something that a path leads to is first laid out and painted. */
  shown(path: Board['path']): Promise<number> {
    return firstFrame(() => !!find(path).at(-1)?.clientHeight);
  }

  nextPaint(): Promise<number> {
    return firstFrame(() => true);
  }

  /** The length of each frame from now until the finger lifts. */
  async framesUntilRelease(): Promise<number[]> {
    const times: number[] = [];
    let isUp = false;
    addEventListener('pointerup', () => (isUp = true), { capture: true, once: true });
    await firstFrame(() => !!times.push(performance.now()) && isUp);
    return times.slice(1).map((time, frame) => time - (times[frame] ?? 0));
  }

  /** The figures of the expected tap, once its card has come to rest. */
  async tapped(index: number): Promise<Turn> {
    if (!this.#turn) throw new Error('No tap was expected');
    const turn = await this.#turn;
    const animations = this.#card(index).getAnimations();
    await Promise.allSettled(animations.map(({ finished }) => finished));
    return turn;
  }

  /** Ticks off these cards as they turn up, in this order. */
  expectTurns(indices: readonly number[]): void {
    const awaited = (this.#awaited = indices.map((index) => this.#card(index)));
    function tickOff() {
      while (awaited[0] && isTurningUp(awaited[0])) awaited.shift();
      return !awaited.length;
    }
    // A busy page may take two taps between frames, the second of which turns the first card back.
    addEventListener('pointerdown', tickOff, { capture: true, passive: true });
    requestAnimationFrame(function look() {
      if (!tickOff()) requestAnimationFrame(look);
    });
  }

  /** Whether every expected card has turned up. */
  allTurned(): Promise<boolean> {
    return soon(() => !this.#awaited.length);
  }

  /** Whether the game took the tap that just ended. */
  tookTap(index: number): Promise<boolean> {
    const card = this.#card(index);
    return soon(() => isTurningUp(card));
  }

  cardsUp(): number {
    return this.#cards.filter(isTurningUp).length;
  }

  #card(index: number) {
    const card = this.#cards[index];
    if (!card) throw new Error(`The board has no card ${index}`);
    return card;
  }
}

declare global {
  const probe: Probe;
}
