import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { centre, frames, game, mount, until, WORDS } from './game.harness.js';

const box = (element) => element.getBoundingClientRect();

describe('<memory-game> layout', () => {
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, height, most] of [
    [320, 568, 18],
    [390, 844, 32],
    [844, 390, 32],
    [1280, 800, 100],
  ]) {
    it(`fits ${width} x ${height}, and scrolls only at 44 px`, async () => {
      await setViewport({ width, height });
      const player = await game();
      const size = box(player.game).toJSON();
      expect(size.bottom).to.be.at.most(height);
      for (const pairs of [2, 3, 7, 8, 13, 18, 32, 100]) {
        player.game.pairs = pairs;
        await frames();
        const board = player.find('memory-board');
        const cards = player.cards.map(box);
        const scrolls = board.hasAttribute('scrolls');
        expect(scrolls, `${pairs} pairs`).to.equal(pairs > most);
        expect(cards[0].width).to.be.within(44, scrolls ? 44 : Infinity);
        expect(cards[0].top).to.be.at.least(box(board).top);
        expect(new Set(cards.map(({ y }) => y)).size).to.equal(
          Math.ceil(cards.length / player.cards[0].columns),
        );
        for (const { left, right, bottom } of cards) {
          expect(left >= size.left && right <= size.right && (scrolls || bottom <= size.bottom)).to
            .be.true;
        }
        expect(box(player.game).toJSON()).to.eql(size);
      }
    });
  }

  it('takes a height that the page sets, and keeps the dialog within it', async () => {
    for (const height of [260, 900]) {
      const player = await game(`pairs="2" style="width: 280px; height: ${height}px"`);
      expect(box(player.find('memory-board')).bottom).to.equal(box(player.game).top + height);
      await player.win();
      expect(box(player.find('dialog')).bottom).to.be.at.most(box(player.game).bottom);
      expect(player.find('dialog').matches(':modal')).to.be.false;
    }
  });

  for (const [parent, own, height] of [
    ['', 'display: block', 560],
    ['', 'display: block; height: 700px', 700],
    ['width: fit-content', '', 560],
    ['display: flex; flex-direction: column; height: 400px', '', 400],
    ['display: grid; grid-template-rows: 1fr; height: 400px', '', 400],
  ]) {
    it(`has a board with "${own}" in "${parent}"`, async () => {
      const player = await mount(
        `<div style="${parent}"><memory-game style="${own}"></memory-game></div>`,
      );
      await frames();
      expect(box(player.find('[part=game]')).height).to.equal(height);
      expect(box(player.cards[0]).width).to.be.above(60);
    });
  }

  it('keeps Resume in view on a board that is scrolled', async () => {
    const player = await game('pairs="100" style="width: 300px"');
    player.cards.at(-1).focus();
    await player.press('Pause');
    expect(player.find('.table').scrollTop).to.be.above(500);
    expect(box(player.find('.curtain')).top).to.be.within(0, box(player.game).bottom);
  });

  it('covers no card with a long note, until the player asks for all of it', async () => {
    const player = await game(
      'style="width: 300px"',
      WORDS.replace('der Hund', 'wuff '.repeat(50)),
    );
    await player.turn('Hund', 'dog');
    await until(() => player.find('[part=note]'));
    const note = player.find('[part=note]');
    expect(box(note).top).to.be.at.least(box(player.find('memory-board')).bottom);
    note.focus();
    expect(note.scrollHeight).to.equal(note.clientHeight);
  });

  it('keeps its size from loading to the result', async () => {
    const player = await game('', WORDS);
    const { height } = box(player.game);
    await player.win();
    expect(box(player.game).height).to.equal(height);
    player.game.src = '/reply?delay=300';
    await frames();
    expect([player.text('[part=message]'), box(player.game).height]).to.eql(['Loading…', height]);
  });

  it('centres a short last row', async () => {
    const { cards } = await game('pairs="7" style="width: 400px; height: 480px"');
    const middle = (first, last) => (centre(cards[first]).x + centre(cards[last]).x) / 2;
    expect(middle(12, 13)).to.be.closeTo(middle(0, 3), 1);
  });

  it('lays itself out when it is shown later', async () => {
    const player = await game('hidden');
    player.game.hidden = false;
    await frames();
    expect(new Set(player.cards.map((card) => box(card).y)).size).to.equal(4);
  });

  it("follows the page's custom properties and parts", async () => {
    const style =
      '--flipdeck-gap: 20px; --flipdeck-radius: 3px; --flipdeck-accent: red; --flipdeck-flip-duration: 2s';
    const player = await mount(
      `<style>memory-game::part(card) { opacity: 0.5 }</style><memory-game style="${style}"></memory-game>`,
    );
    expect(box(player.cards[1]).left - box(player.cards[0]).right).to.be.closeTo(20, 0.1);
    expect(getComputedStyle(player.find('[part~=card]'))).to.include({
      opacity: '0.5',
      transitionDuration: '2s',
    });
    expect(getComputedStyle(player.find('[part=back]'))).to.include({
      borderRadius: '3px',
      backgroundColor: 'rgb(255, 0, 0)',
    });
  });
});
