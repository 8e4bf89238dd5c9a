import { expect } from 'chai';
import { frames, game, tap, until } from './game.harness.js';

describe('<memory-game> in full screen', () => {
  afterEach(async () => {
    delete document.fullscreenEnabled;
    if (document.fullscreenElement) await document.exitFullscreen();
  });

  it('fills the screen with its board and its result, on a background of its own', async () => {
    const player = await game('pairs="2" style="width: 460px; height: 300px"');
    const cardWidth = () => player.cards[0].offsetWidth;
    const before = cardWidth();
    await tap(player.button('Full screen'));
    await until(() => player.button('Full screen').ariaPressed === 'true' && cardWidth() > before);
    expect(player.game.matches(':fullscreen')).to.be.true;
    expect(getComputedStyle(player.game).backgroundColor).not.to.match(/rgba|\//);

    await player.win();
    await until(() => player.find('dialog'));
    const { x, width } = player.find('dialog').getBoundingClientRect();
    expect(x + width / 2).to.be.closeTo(innerWidth / 2, 2);

    await player.press('Play again');
    await frames();
    await tap(player.button('Full screen'));
    await until(() => player.button('Full screen').ariaPressed === 'false');
    expect(document.fullscreenElement).to.be.null;
  });

  it('has no button where the browser cannot', async () => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: false, configurable: true });
    const player = await game();
    expect([player.button('Full screen'), !!player.button('Restart')]).to.eql([undefined, true]);
  });
});
