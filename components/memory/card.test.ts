import { expect } from 'chai';
import { deepAll, deepText, render, tap, until } from './game.harness.js';

describe('<memory-card> alone', () => {
  it('flips up and down by itself', async () => {
    const [card] = render('<memory-card face="Hund"></memory-card>');
    await card.updateComplete;
    expect([card.getAttribute('state'), deepText(card)]).to.eql(['down', '']);
    await tap(card);
    await until(() => deepText(card) === 'Hund');
    expect(card.getAttribute('state')).to.equal('up');
    await tap(card);
    await until(() => deepText(card) === '');
    expect(card.state).to.equal('down');
  });

  it('has the colours of a game’s cards, and takes a page’s accent', async () => {
    const cards = render(
      '<memory-card></memory-card><memory-card style="--flipdeck-accent: rgb(1 2 3)"></memory-card>',
    );
    await Promise.all(cards.map((card) => card.updateComplete));
    const colourOf = ({ shadowRoot }) =>
      getComputedStyle(shadowRoot.querySelector('[part=back]')).backgroundColor;
    expect(cards.map(colourOf)).to.eql(['rgb(10, 89, 247)', 'rgb(1, 2, 3)']);
  });

  // Safari draws a face mirrored, or through the back, unless each of these holds.
  it('turns its front the right way round, and hides the side that faces away', async () => {
    const [card] = render('<memory-card face="Hund" state="up"></memory-card>');
    await card.updateComplete;
    const [box, back, front] = deepAll(card, '[part]').map((part) => getComputedStyle(part));
    expect(new DOMMatrix(box.transform).multiply(new DOMMatrix(front.transform)).isIdentity).to.be
      .true;
    expect(box).to.include({ transformStyle: 'preserve-3d', overflow: 'visible' });
    expect(back.backfaceVisibility).to.equal('hidden');
    expect(new DOMMatrix(back.transform).m43).to.be.above(new DOMMatrix(front.transform).m43);
    card.state = 'down';
    await card.updateComplete;
    expect(front.backfaceVisibility).to.equal('hidden');
  });

  it('follows its properties', async () => {
    const [card] = render('<memory-card state="matched"></memory-card>');
    card.face = { text: 'cat' };
    await until(() => deepText(card) === 'cat');
    card.click();
    expect(card.state).to.equal('matched');
  });
});
