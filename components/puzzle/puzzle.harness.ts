import { centre, deepAll, render, touch, until, User } from '../common/page.harness.js';
import './picture-puzzle.js';

export * from '../common/page.harness.js';

class Player extends User {
  constructor(game) {
    super(game, 'puzzle', ['start', 'move', 'hint', 'end', 'error']);
  }

  get tiles() {
    return this.all('puzzle-tile');
  }

  /** The positions of the tiles that have this attribute. */
  having = (attribute) =>
    this.tiles.flatMap((tile, position) => (tile.hasAttribute(attribute) ? position : []));

  /** Puts a finger on a tile and moves it to another, without lifting it. */
  async drag(from, to) {
    const [start, end] = [from, to].map((position) => centre(this.tiles[position]));
    await touch('Start', start);
    await touch('Move', { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await touch('Move', end);
  }

  async solve() {
    while (!this.view.outcome) {
      await this.game.hint();
      this.game.move(this.view.hint.from, this.view.hint.to);
    }
    await this.game.updateComplete;
  }
}

export async function mount(markup, properties = {}) {
  const game = render(markup)
    .flatMap((root) => [root, ...deepAll(root)])
    .find((one) => one.matches('picture-puzzle'));
  const player = new Player(Object.assign(game, properties));
  await until(() => player.events.length);
  await game.updateComplete;
  return player;
}

export const puzzle = (attributes = '', properties = {}) =>
  mount(
    `<picture-puzzle seed="test" style="width: 400px; height: 520px" ${attributes}></picture-puzzle>`,
    properties,
  );

/** A picture, as a file, that `draw` paints. */
export function drawn(width, height, draw, type = 'image/png') {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  draw(context);
  return context.canvas.convertToBlob({ type });
}
