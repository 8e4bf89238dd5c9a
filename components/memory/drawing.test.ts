import { expect } from 'chai';
import { html } from 'lit';
import { deepAll, deepText, game, mount, until, WORDS } from './game.harness.js';
import { box, settled } from './type.harness.js';

const math = (content) => `<math>${content}</math>`;
const HALF = math('<mfrac><mn>1</mn><mn>2</mn></mfrac>');
const list = (...terms) =>
  `<dl>${terms.map((term, place) => `<dt>${term}<dd>m${place}`).join('')}</dl>`;
const cardOf = (player, text) => player.cards[player.at(text)];
const nameOf = (card) => card.shadowRoot.querySelector('button').ariaLabel;

describe('markup in child content', () => {
  it('is named as it would be typed', async () => {
    const names = {
      '1<sup>st</sup>': '1st',
      '10<sup>3</sup>': '10^3',
      '2<sup>n+1</sup>': '2^(n+1)',
      '2<sup>n</sup>+1': '2^n+1',
      'H<sub>2</sub>O': 'H2O',
      '<ruby>漢字<rp>（</rp><rt>かんじ</rt><rp>）</rp></ruby>': '漢字(かんじ)',
      [HALF]: '1/2',
      [`1${HALF}`]: '1 1/2',
      [math('<msqrt><mi>x</mi><mo>+</mo><mn>1</mn></msqrt>')]: '√(x+1)',
      [math(
        '<semantics><msup><mi>x</mi><mn>2</mn></msup><annotation>x^{2}</annotation></semantics>',
      )]: 'x^2',
      '<math alttext="pi"><mi>π</mi></math>': 'pi',
    };
    const player = await game('', list(...Object.keys(names)));
    expect(player.game.deck.cards.map(({ face }) => face.text)).to.eql(Object.values(names));
  });

  it('shows as it is written, and only while its card is up', async () => {
    const content = list(
      '<b>1<sup>st</sup></b>',
      'H<sub>2</sub>O',
      '<ruby>字<rt>じ</rt></ruby>',
      HALF,
    );
    const player = await game('preview="99"', content);
    const drawn = () => player.cards.flatMap((card) => deepAll(card, 'sup,sub,rt,mfrac,b'));
    expect(drawn()).to.eql([]);
    player.game.start();
    await until(() => drawn().length === 4);
    await settled(player);
    expect(drawn().map(({ localName }) => localName)).to.have.members([
      'sup',
      'sub',
      'rt',
      'mfrac',
    ]);
    const [above, below] = deepAll(cardOf(player, '1/2'), 'mn').map(box);
    expect(above.bottom).to.be.at.most(below.top);
    expect(nameOf(cardOf(player, '1/2'))).to.include(', 1/2, ');
    expect(player.game.querySelectorAll('sup')).to.have.length(1);
  });

  it('follows the children when they change', async () => {
    const player = await game('face-up', list('a', 'b'));
    player.game.innerHTML = list('a<sub>1</sub>', 'b');
    await until(() => player.cards.some((card) => deepAll(card, 'sub').length));
  });

  it('never comes from a deck of another source', async () => {
    const deck = { cards: [{ face: '10^3', match: 'x<sup>2</sup>' }, { face: HALF }] };
    const player = await game('face-up', list('10<sup>3</sup>', 'b'));
    const drawn = () => deepAll(player.find('memory-board'), 'sup,math');
    await until(() => drawn().length);
    player.game.deck = deck;
    await until(() => player.text('memory-board').includes('x<sup>2</sup>'));
    expect(drawn()).to.eql([]);
  });
});

describe('renderFace', () => {
  const withRenderer = (renderFace) =>
    mount(`<memory-game seed="x">${WORDS}</memory-game>`, { renderFace });

  it('is given only faces that show, once each, and may return a node, a template or nothing', async () => {
    const given = [];
    const player = await withRenderer(({ text }) => {
      given.push(text);
      if (text === 'Hund')
        return Object.assign(document.createElement('u'), { textContent: 'node' });
      return text === 'dog' ? html`<u>template</u>` : undefined;
    });
    await settled(player);
    expect(given).to.eql([]);
    await player.turn('Hund');
    await player.turn('dog', 'cat');
    await settled(player);
    expect(given).to.have.members(['Hund', 'dog', 'cat']);
    expect(['Hund', 'dog', 'cat'].map((text) => deepText(cardOf(player, text)))).to.eql([
      'node',
      'template',
      'cat',
    ]);
    expect(nameOf(cardOf(player, 'Hund'))).to.include('Hund');
  });

  it('can change in mid-game, and a string that it returns stays text', async () => {
    const player = await withRenderer(undefined);
    await player.turn('cat');
    player.game.renderFace = ({ text }) => `<i>${text}</i>`;
    await until(() => deepText(cardOf(player, 'cat')) === '<i>cat</i>');
    expect(player.view.flips).to.equal(1);
  });

  it('leaves the plain face if it throws, and reports the error', async () => {
    const { reportError } = window;
    const reported = [];
    window.reportError = ({ message }) => reported.push(message);
    try {
      const player = await withRenderer(() => {
        throw new Error('No such command');
      });
      await player.turn('cat');
      await until(() => deepText(cardOf(player, 'cat')) === 'cat');
      expect(reported).to.eql(['No such command']);
    } finally {
      window.reportError = reportError;
    }
  });
});
