import { seeded } from '../../src/deck/random.js';
import { goTo } from '../author.js';
import { saved } from '../player.js';

const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
  [280, 300],
];
const KEYS = 'Tab Shift+Tab Enter Space Escape Home End ArrowUp ArrowDown ArrowLeft ArrowRight';

/** Someone who does whatever a seed says. `trail` lists it, for the report of a failure. */
export class RandomUser {
  trail = [];
  #isOffline = false;

  constructor(page, seed) {
    this.page = page;
    this.random = seeded(seed);
  }

  below = (limit) => Math.floor(this.random() * limit);
  pick = (choices) => choices[this.below(choices.length)];

  /** Takes steps from `deeds`, which holds each as `name: [weight, deed]`, and checks after each. */
  async wander(steps, deeds, check) {
    const names = Object.entries(deeds).flatMap(([name, [weight]]) => Array(weight).fill(name));
    for (let step = 0; step < steps; step++) {
      const name = this.pick(names);
      this.trail.push(name);
      await deeds[name][1]();
      await check?.();
    }
  }

  key = () => this.page.keyboard.press(this.pick(KEYS.split(' ')));

  #spot() {
    const { width, height } = this.page.viewportSize();
    return [this.below(width), this.below(height)];
  }

  tapAnywhere = () => this.page.touchscreen.tap(...this.#spot());

  /** Taps where one of these is, whatever may lie over it. */
  async tapAny(locator) {
    const share = this.random();
    const spot = await locator.evaluateAll((all, share) => {
      const box = all[Math.floor(share * all.length)]?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, share);
    if (spot) await this.page.touchscreen.tap(...spot);
  }

  drag = async () => {
    const { mouse } = this.page;
    await mouse.move(...this.#spot());
    await mouse.down();
    await mouse.move(...this.#spot(), { steps: 2 });
    await mouse.up();
  };

  resize = ([width, height] = this.pick(SCREENS)) => this.page.setViewportSize({ width, height });

  switchNetwork = () => this.page.context().setOffline((this.#isOffline = !this.#isOffline));

  async reload() {
    await saved(this.page);
    await this.page.reload();
  }

  /** Goes to the home screen, and from there to this address. */
  async comeBackTo(fragment) {
    await goTo(this.page, '#/');
    await this.page.locator('home-screen').waitFor();
    await goTo(this.page, fragment);
  }
}
