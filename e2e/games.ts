import assert from 'node:assert/strict';

/**
 * Each game, as the tests of hosts and engines play it. They play through a `hand`, which is all
 * that a browser's driver must provide: `view()`, and `tap(selector, index)` within the game.
 *
 * `enter` gets past what the app shows first at `route`. `begin` makes a first move, `progress` counts moves in a view, and `finish` plays on to a dialog.
 */
export const GAMES = [
  {
    tag: 'memory-game',
    events: 'memory',
    piece: 'memory-card',
    small: 'pairs="3" seed="a"',
    route: '#/memory/animals?pairs=3',
    progress: ({ flips }) => flips,
    lastEvent: ({ moves }) => `memory-end ${moves}`,
    begin: (hand) => hand.tap('memory-card', 0),
    async finish(hand) {
      for (let other = 0; ; other++) {
        const { cards, turned, outcome } = await hand.view();
        if (outcome) return;
        assert.ok(other < 100, 'The game does not end.');
        const open = [...cards.keys()].filter((index) => cards[index].state !== 'matched');
        if (turned.length !== 1) await hand.tap('memory-card', open[0]);
        await hand.tap('memory-card', open[1 + (other % (open.length - 1))]);
      }
    },
  },
  {
    tag: 'picture-puzzle',
    events: 'puzzle',
    piece: 'puzzle-tile',
    small: 'rows="2" cols="3" seed="a"',
    route: '#/puzzle/scenes?rows=2&cols=3',
    enter: (hand) => hand.tap('[aria-label=Close]', 0),
    progress: ({ moves }) => moves,
    lastEvent: ({ moves }) => `puzzle-end ${moves}`,
    async begin(hand) {
      const { tiles, moves } = await hand.view();
      const position = tiles.findIndex((home, at) => home !== at);
      for (const one of [position, tiles[position]]) await hand.tap('puzzle-tile', one);
      assert.equal((await hand.view()).moves, moves + 1);
    },
    async finish(hand) {
      while (!(await hand.view()).outcome) await this.begin(hand);
    },
  },
  {
    tag: 'card-table',
    events: 'table',
    piece: '[part=spot]',
    small: 'life="40"',
    route: '#/table/playing-cards',
    progress: ({ log }) => log.length,
    lastEvent: ({ log }) => `table-change ${log.at(-1).number}`,
    begin: (hand) => hand.tap('[data-spot^="0 deck"]', 0),
    /** A table has no end, so this plays a card and opens the further actions. */
    async finish(hand) {
      await this.begin(hand);
      const free = (await hand.view()).you.field.indexOf(null);
      for (const spot of ['0 hand 0', `0 field ${free}`])
        await hand.tap(`[data-spot="${spot}"]`, 0);
      assert.ok((await hand.view()).you.field[free].face);
      await hand.tap('.tool:last-of-type', 0);
    },
  },
];

export const tagOf = ({ tag, small }, more = '') => `<${tag} ${small} ${more}></${tag}>`;

/** The hand of a game in Playwright, once it has been dealt. */
export async function handOf(page, { tag, piece }, nth = 0) {
  const game = page.locator(tag).nth(nth);
  await game.locator(piece).first().waitFor();
  return {
    view: () => game.evaluate(({ view }) => view),
    // The places of pieces never move, so there is no need to watch them come to rest.
    tap: (selector, index) => game.locator(selector).nth(index).tap({ force: true }),
  };
}
