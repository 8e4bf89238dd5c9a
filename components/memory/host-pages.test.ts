import { emulateMedia, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { frames, game, mount, render, until, WORDS } from './game.harness.js';

const box = (element) => element.getBoundingClientRect();

function isInside(inner, outer) {
  const [{ left, right, top, bottom }, around] = [box(inner), box(outer)];
  return (
    left >= around.left - 1 &&
    right <= around.right + 1 &&
    top >= around.top - 1 &&
    bottom <= around.bottom + 1
  );
}

describe('<memory-game> in a page', () => {
  afterEach(async () => {
    document.documentElement.style.fontSize = '';
    await emulateMedia({ media: 'screen' });
    await setViewport({ width: 800, height: 600 });
  });

  it('paints its cards at their final size under a scoreboard that came with them', async () => {
    const player = await game();
    await frames();
    const heights = new Set();
    const painted = new ResizeObserver(() => heights.add(player.cards[0].offsetHeight));
    player.game.addEventListener('memory-start', async () => {
      await player.game.updateComplete;
      painted.observe(player.cards[0]);
    });
    player.game.players = 2;
    await until(() => heights.size);
    await frames();
    painted.disconnect();
    expect([...heights]).to.eql([player.cards[0].offsetHeight]);
  });

  it('lays its cards out only once under a scoreboard that came with them', async () => {
    const [game] = render('<memory-game players="2" style="height: 400px"></memory-game>');
    const heightOf = () =>
      game.shadowRoot.querySelector('memory-board').style.getPropertyValue('--_height');
    await new Promise((resolve) => game.addEventListener('memory-start', resolve));
    await game.shadowRoot.querySelector('memory-board').updateComplete;
    const first = heightOf();
    await frames();
    expect(first).to.match(/^\d/).and.equal(heightOf());
  });

  for (const [rule, colour] of [
    ['memory-game { color: #fff }', 'rgba(0, 0, 0, 0.9)'],
    ['memory-game::part(game) { color-scheme: dark }', 'rgba(255, 255, 255, 0.9)'],
    ['memory-game::part(board) { --flipdeck-text: rgb(1 2 3) }', 'rgb(1, 2, 3)'],
  ])
    it(`writes its cards in ${colour} under ${rule}`, async () => {
      const player = await mount(`<div><style>${rule}</style><memory-game></memory-game></div>`);
      expect(getComputedStyle(player.cards[0]).color).to.equal(colour);
    });

  it('keeps its figures readable in a page that colours every element', async () => {
    const player = await mount(
      '<div><style>div * { color: #fff }</style><memory-game></memory-game></div>',
    );
    expect(getComputedStyle(player.find('dd')).color).to.equal('rgba(0, 0, 0, 0.9)');
  });

  it('gives its parent nothing to scroll in the frame in which that shrinks', async () => {
    const player = await mount(
      '<div style="height: 500px; overflow: auto"><memory-game style="height: 100%"></memory-game></div>',
    );
    await frames();
    const parent = player.game.parentElement;
    Object.assign(parent.style, { width: '300px', height: '300px' });
    expect([parent.scrollWidth, parent.scrollHeight]).to.eql([300, 300]);
  });

  it('fits a modal dialog that has the browser’s own styles', async () => {
    const [dialog] = render('<dialog><memory-game></memory-game></dialog>');
    dialog.showModal();
    await frames();
    expect(dialog.clientHeight).to.be.above(500);
    expect(dialog.scrollHeight).to.equal(dialog.clientHeight);
  });

  it('keeps its height and its type where the page makes a rem 10 px', async () => {
    await setViewport({ width: 800, height: 1000 });
    const player = await mount(`<memory-game pairs="3" seed="a">${WORDS}</memory-game>`);
    await player.win();
    await until(() => player.find('memory-recap'));
    const sizes = () => [
      player.game.offsetHeight,
      ...player.all('*').map((one) => getComputedStyle(one).fontSize),
    ];
    await frames();
    const usual = sizes();
    document.documentElement.style.fontSize = '62.5%';
    expect(sizes()).to.eql(usual);
  });

  for (const attributes of ['', 'face-up pairs="10"', 'pairs="100" style="height: 300px"']) {
    it(`prints all the cards of "${attributes}" on a narrower page, with their colours`, async () => {
      const player = await game(attributes);
      await frames();
      await emulateMedia({ media: 'print' });
      // As on paper, no script runs between the new width and the picture.
      player.game.style.width = '400px';
      const board = player.find('memory-board');
      expect(player.cards.filter((card) => !isInside(card, board))).to.have.length(0);
      expect(box(player.cards[0]).width).to.be.above(15);
      expect(getComputedStyle(player.find('[part=back]')).printColorAdjust).to.equal('exact');
    });
  }
});
