import { sendKeys } from '@web/test-runner-commands';
import { centre, render, tap, touch, until, User } from '../common/page.harness.js';
import './card-table.js';

export const DRAGONS = {
  cards: ['Amber', 'Basalt', 'Cinder', 'Dune', 'Ember'].map((text) => ({
    face: { text },
    note: `${text} flies.`,
  })),
};

class Player extends User {
  /** A spot of the board, such as `hand 2` or `deck`. */
  spot = (name) => this.find('table-board').shadowRoot.querySelector(`[data-spot^="0 ${name}"]`);
  names = (zone) => this.view.you[zone].map((card) => card?.face?.text);

  /** The last that was said. */
  get spoken() {
    return this.find('[role=status]').lastChild.textContent.trim();
  }

  get line() {
    return this.text('.latest span');
  }

  async tap(...spots) {
    for (const name of spots) await tap(this.spot(name));
    await this.game.updateComplete;
  }

  /** Waits until no card is on its way. */
  rest = () => until(() => !this.find('table-board').shadowRoot.getAnimations().length);

  /** Presses a button, which may be behind More. */
  async use(name) {
    if (!this.button(name)) await this.press('More');
    await until(() => this.button(name));
    await this.press(name);
  }

  async sheet() {
    await until(() => this.find('dialog'));
    return this.find('table-sheet');
  }
}

export async function keys(...presses) {
  for (const press of presses) await sendKeys({ press });
}

export async function drag(from, to) {
  const [start, end] = [centre(from), centre(to)];
  await touch('Start', start);
  await touch('Move', { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch('Move', end);
  await touch('End');
}

export async function sit(attributes = '', deck = DRAGONS, size = 'width: 390px; height: 580px') {
  const [game] = render(`<card-table style="${size}" ${attributes}></card-table>`);
  const player = new Player(game, 'table', ['start', 'change', 'error']);
  game.deck = deck;
  await until(() => player.events.length);
  await game.updateComplete;
  return player;
}
