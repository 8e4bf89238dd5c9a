import { isListed } from '../../src/rules/memory/memory.harness.js';
import { deepAll, render, until, User } from '../common/page.harness.js';
import './memory-game.js';

export * from '../common/page.harness.js';

export const WORDS = `<dl>
  <dt>Hund</dt><dd>dog</dd><dd>der Hund</dd><dt>Katze</dt><dd>cat</dd><dt>Maus</dt><dd>mouse</dd>
</dl>`;

/** Acts on a game as a player who has seen all its cards. */
class Player extends User {
  constructor(game) {
    super(game, 'memory', ['start', 'flip', 'match', 'mismatch', 'end', 'error']);
  }

  get cards() {
    return this.all('memory-card');
  }

  get up() {
    return this.cards.flatMap((card, index) => (card.getAttribute('state') === 'up' ? index : []));
  }

  async flip(...indices) {
    for (const index of indices) this.game.flip(index);
    await this.game.updateComplete;
  }

  /** Learns a seeded board from a second game, which previews the same deal. */
  learn() {
    const { deck, seed, pairs } = this.game;
    const copy = Object.assign(document.createElement('memory-game'), {
      deck,
      seed,
      pairs,
      preview: 9,
    });
    copy.start();
    this.faces = copy.view.cards.map(({ face }) => face);
    return this;
  }

  at = (text) => this.faces.findIndex((face) => (face.text ?? face.alt) === text);
  turn = (...texts) => this.flip(...texts.map(this.at));

  /** The board's pairs, as places. */
  get pairs() {
    const left = [...this.faces.keys()];
    const matches = (a, b) => {
      const [first, second] = [this.faces[a], this.faces[b]];
      return first.text
        ? isListed(this.game.deck, first.text, second.text)
        : first.alt === second.alt;
    };
    return Array.from({ length: left.length / 2 }, () => {
      const first = left.shift();
      return [
        first,
        ...left.splice(
          left.findIndex((other) => matches(first, other)),
          1,
        ),
      ];
    });
  }

  win = () => this.flip(...this.pairs.flat());
}

/** Adds markup with one game in it. A seeded game is learnt at once. */
export async function mount(markup, properties = {}) {
  const game = render(markup)
    .flatMap((root) => [root, ...deepAll(root)])
    .find((one) => one.matches('memory-game'));
  const player = new Player(Object.assign(game, properties));
  await until(() => player.events.length);
  await game.updateComplete;
  return game.seed && game.deck ? player.learn() : player;
}

export const game = (attributes = '', content = '') =>
  mount(`<memory-game seed="test" ${attributes}>${content}</memory-game>`);
