import { emulateMedia, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { centre, frames, PICTURE, tap, until } from '../common/page.harness.js';
import { DRAGONS, sit } from './table.harness.js';

const MANY = { cards: [{ face: 'Ember Drake', copies: 70 }] };

const boxOf = (element) => element.getBoundingClientRect();
const overlap = (a, b) => a.right > b.x && a.x < b.right && a.bottom > b.y && a.y < b.bottom;

describe("<card-table>'s look", () => {
  it('flies a drawn card from the deck, after the state has changed', async () => {
    const player = await sit();
    player.game.draw();
    expect(player.view.you.hand).to.have.length(1);
    await player.find('table-board').updateComplete;
    const card = player.spot('hand 0').querySelector('table-card');
    const flight = card.getAnimations().find((one) => !(one instanceof CSSTransition));
    flight.pause();
    flight.currentTime = 0;
    expect(overlap(boxOf(card), boxOf(player.spot('deck')))).to.be.true;
    expect(centre(card).x).to.be.closeTo(centre(player.spot('deck')).x, 2);
    flight.finish();
    expect(overlap(boxOf(card), boxOf(player.spot('deck')))).to.be.false;
  });

  it('leaves a flight to the compositor: one animation a card, of its position and size', async () => {
    const player = await sit();
    const board = player.find('table-board');
    for (let count = 0; count < 3; count++) {
      player.game.draw();
      await board.updateComplete;
    }
    const effects = board.shadowRoot.getAnimations().map(({ effect }) => effect);
    expect(effects.map(({ target }) => target.parentElement.dataset.spot)).to.have.members(
      [0, 1, 2].map((slot) => `0 hand ${slot}`),
    );
    for (const effect of effects)
      expect(effect.getKeyframes()[0]).to.include.keys('translate', 'scale');
  });

  it("keeps a crowded field's cards in place as its last row empties", async () => {
    const player = await sit('', MANY);
    for (let count = 0; count < 40; count++) player.game.move({ zone: 'deck' }, { zone: 'field' });
    await player.game.updateComplete;
    const before = boxOf(player.spot('field 33')).toJSON();
    player.game.move({ zone: 'field', index: 0 }, { zone: 'discard' });
    await player.game.updateComplete;
    expect(player.view.you.field).to.have.length(40);
    expect(boxOf(player.spot('field 33')).toJSON()).to.eql(before);
  });

  it('moves nothing with reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    try {
      const player = await sit();
      player.game.draw(3);
      await player.find('table-board').updateComplete;
      expect(player.find('table-board').shadowRoot.getAnimations()).to.eql([]);
    } finally {
      await emulateMedia({ reducedMotion: 'no-preference' });
    }
  });

  for (const [width, height] of [
    [304, 500],
    [374, 780],
    [828, 330],
    [1264, 740],
  ]) {
    it(`has room for 40 cards and a hand of 20 in ${width} x ${height}, with actions at the card`, async () => {
      const viewport = { width: innerWidth, height: innerHeight };
      await setViewport({ width: 1300, height: 820 });
      try {
        const size = `width: ${width}px; height: ${height}px`;
        const player = await sit('hand-limit="20"', MANY, size);
        for (let count = 0; count < 40; count++)
          player.game.move({ zone: 'deck' }, { zone: 'field' });
        player.game.draw(20);
        await player.game.updateComplete;
        await player.rest();
        const root = player.find('table-board').shadowRoot;
        expect(player.all('.spot:not(.free)')).to.have.length(61);
        for (const spot of player.all('.spot')) {
          spot.scrollIntoView({ block: 'nearest' });
          const { x, y } = centre(spot);
          expect(root.elementFromPoint(x, y) === spot, spot.ariaLabel).to.be.true;
          expect(Math.min(spot.offsetWidth, spot.offsetHeight), spot.ariaLabel).to.be.at.least(24);
        }
        for (const name of ['field 39', 'field 0']) {
          const { offsetWidth, offsetHeight } = player.spot(name);
          expect(Math.min(offsetWidth, offsetHeight)).to.be.at.least(height > width ? 35 : 30);
          player.spot(name).scrollIntoView({ block: 'center' });
          await player.tap(name);
          await frames();
          const [menu, card, all] = [player.find('table-menu'), player.spot(name), player.game].map(
            boxOf,
          );
          expect(Math.max(card.y - menu.bottom, menu.y - card.bottom)).to.be.within(0, 12);
          expect(menu.x).to.be.within(all.x, card.right);
          expect(menu.right).to.be.within(card.x, all.right);
          await player.press('Cancel');
        }
      } finally {
        await setViewport(viewport);
      }
    });
  }

  for (const [lang, width, height] of [
    ['en', 304, 500],
    ['en', 374, 710],
    ['uk', 304, 500],
    ['de', 828, 330],
    ['ka', 1264, 740],
  ]) {
    it(`keeps the words of its piles' names whole, in ${lang} at ${width} x ${height}`, async () => {
      const piles = ['sideboard', 'extra'].map((pile) => ({ face: pile, pile }));
      const size = `width: ${width}px; height: ${height}px`;
      const player = await sit(`lang="${lang}"`, { cards: [...MANY.cards, ...piles] }, size);
      await until(() => lang === 'en' || player.spot('discard').textContent.trim() !== 'Discard');
      await frames();
      const labels = player.all('.piles .label');
      expect(labels).to.have.length(4);
      for (const label of labels) {
        const text = [...label.childNodes].findLast((node) => node instanceof Text);
        const pile = boxOf(label.parentElement);
        if (lang === 'en')
          expect(parseFloat(getComputedStyle(label).fontSize), text.data).to.be.at.least(9);
        for (const { 0: word, index } of text.data.matchAll(/[^\s-]+/g)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          expect(range.getClientRects(), word).to.have.length(1);
          expect(boxOf(range).width, word).to.be.at.most(pile.width + 6);
          expect(boxOf(range).height, word).to.be.at.most(pile.height + 6);
        }
      }
    });
  }

  it('draws only the card that an action changes', async () => {
    const player = await sit('', null);
    for (let count = 0; count < 12; count++) player.game.move({ zone: 'deck' }, { zone: 'field' });
    await player.game.updateComplete;
    await frames();
    const drawn = [];
    for (const card of player.all('.spot table-card'))
      card.addController({ hostUpdated: () => drawn.push(card.parentElement.dataset.spot) });
    player.game.count({ zone: 'field', index: 7 }, 1);
    await frames();
    expect(drawn).to.eql(['0 field 7']);
  });

  it("keeps the large card's Close off the card", async () => {
    const player = await sit('', null);
    player.game.reveal({ zone: 'deck' });
    await until(() => player.button('Close'));
    const card = player.find('figure table-card');
    expect(overlap(boxOf(player.button('Close')), boxOf(card))).to.be.false;
    await tap(player.button('Close'));
    await until(() => !player.find('figure'));
  });

  it("takes a page's properties and a deck's logo", async () => {
    const properties = 'mat: rgb(1, 2, 3); --flipdeck-text: rgb(4, 5, 6); --flipdeck-radius: 7px';
    const player = await sit(
      '',
      { ...DRAGONS, theme: { logo: PICTURE } },
      `width: 390px; height: 580px; --flipdeck-gap: 9px; --flipdeck-${properties}`,
    );
    await player.tap('deck');
    const styleOf = (selector) => getComputedStyle(player.find(selector));
    expect([
      styleOf('[part=mat]').backgroundColor,
      styleOf('.named').color,
      styleOf('[part=card]').borderRadius,
      styleOf('div.field').columnGap,
    ]).to.eql(['rgb(1, 2, 3)', 'rgb(4, 5, 6)', '7px', '9px']);
    await until(() => player.find('[part=logo]').naturalWidth);
  });
});
