import { emulateMedia, sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centre,
  deepAll,
  deepText,
  frames,
  game,
  mount,
  PICTURE,
  render,
  tap,
  until,
  WORDS,
} from './game.harness.js';
import { box, GERMAN, settled, showing } from './type.harness.js';

const partOf = (card, name) => card.shadowRoot.querySelector(`[part~=${name}]`);
const animationsOf = (player) => player.cards.flatMap((card) => card.shadowRoot.getAnimations());

/** The pairs of cards that touch along a side. */
const neighbours = ({ cards }) =>
  cards.map(box).flatMap((a, first, boxes) =>
    boxes.flatMap((b, second) => {
      const [across, down] = [Math.abs(a.x - b.x) / a.width, Math.abs(a.y - b.y) / a.height];
      const touch = Math.min(across, down) < 0.7 && Math.max(across, down) < 1.3;
      return first < second && touch ? `${first} ${second}` : [];
    }),
  );

describe("<memory-game>'s cards", () => {
  afterEach(async () => {
    await emulateMedia({ reducedMotion: 'no-preference', colorScheme: 'light' });
    await setViewport({ width: 800, height: 600 });
  });

  it('give the page their states as parts', async () => {
    render(`<style>
      memory-game::part(card up) { border-color: rgb(0, 0, 1) }
      memory-game::part(card wrong) { border-color: rgb(0, 0, 2) }
      memory-game::part(card matched) { border-color: rgb(0, 0, 3); opacity: 0.5 }
    </style>`);
    const player = await game('mismatch-time="tap"', WORDS);
    const styleOf = (text) => getComputedStyle(partOf(player.cards[player.at(text)], 'front'));
    await player.turn('Hund', 'dog', 'cat');
    await settled(player);
    expect([styleOf('dog').borderColor, styleOf('cat').borderColor]).to.eql([
      'rgb(0, 0, 3)',
      'rgb(0, 0, 1)',
    ]);
    // Opacity flattens the card, whose front would otherwise count as facing away.
    expect(styleOf('dog').backfaceVisibility).to.equal('visible');
    await player.turn('Maus');
    await frames();
    expect(styleOf('cat').borderColor).to.equal('rgb(0, 0, 2)');
    expect(partOf(player.cards[player.at('mouse')], 'card').part.value).to.equal('card');
  });

  it('take the ratio that the page sets, also later', async () => {
    const player = await showing(GERMAN, '');
    for (const [written, ratio] of [
      ['3 / 2', 1.5],
      ['0.7', 0.7],
      ['1', 1],
    ]) {
      player.game.style.setProperty('--flipdeck-card-ratio', written);
      await frames();
      const { width, height } = box(player.cards[0]);
      expect(width / height).to.be.closeTo(ratio, 0.01);
      expect(box(player.cards.at(-1)).bottom).to.be.at.most(box(player.game).bottom);
    }
  });

  it('are numbered on request, without a new deal', async () => {
    const player = await game('', WORDS);
    const numbers = () => player.cards.map((card) => deepText(partOf(card, 'back'))).join('');
    expect(numbers()).to.equal('');
    player.game.numbered = true;
    await until(() => numbers() === '123456');
    expect(deepAll(player.cards[4], 'button')[0].ariaLabel).to.match(/^5, /);
    expect(player.eventsOf('start')).to.have.length(1);
  });

  it('show pictures on a light front in a dark page, and words on a dark one', async () => {
    const deck = {
      cards: [
        { face: { image: PICTURE }, match: 'a' },
        { face: '🐜', match: 'b' },
      ],
    };
    const player = await showing(deck, 'face-up style="color-scheme: dark"');
    const isLight = (card) =>
      getComputedStyle(partOf(card, 'front')).backgroundColor.match(/\d+/)[0] > 200;
    expect(player.cards.map(isLight)).to.eql(player.faces.map(({ text }) => !/^[ab]$/.test(text)));
  });

  it('are dealt, and take a tap at their places before they have landed', async () => {
    const player = await game();
    await until(() => animationsOf(player).length === 16);
    for (const one of animationsOf(player)) one.pause();
    for (const index of [0, 15]) await tap(centre(player.cards[index]));
    expect(player.eventsOf('flip').map(({ index }) => index)).to.eql([0, 15]);
    expect(getComputedStyle(partOf(player.cards[0], 'card')).translate).to.equal('none');
  });

  it('bounce when their pair is found, and neither that nor the deal with reduced motion', async () => {
    for (const [reducedMotion, bounces] of [
      ['no-preference', 2],
      ['reduce', 0],
    ]) {
      await emulateMedia({ reducedMotion });
      const player = await mount(`<memory-game seed="x">${WORDS}</memory-game>`);
      await frames();
      if (!bounces) expect(animationsOf(player)).to.eql([]);
      await player.turn('Hund', 'dog');
      const names = player.cards.map(
        (card) => getComputedStyle(partOf(card, 'card')).animationName,
      );
      expect(names.filter((name) => name === 'bounce')).to.have.length(bounces);
    }
  });

  for (const pairs of [5, 7, 8, 12, 13]) {
    it(`keep their neighbours when a phone with ${pairs} pairs is turned and turned back`, async () => {
      await setViewport({ width: 390, height: 844 });
      const player = await settled(await game(`pairs="${pairs}"`));
      await player.flip(0);
      const [before, places] = [neighbours(player), player.cards.map(centre)];
      await setViewport({ width: 844, height: 390 });
      await settled(player);
      expect(neighbours(player)).to.eql(before);
      expect(Math.max(...player.cards.map((card) => box(card).bottom))).to.be.at.most(390);
      await setViewport({ width: 390, height: 844 });
      await settled(player);
      expect(player.cards.map(centre)).to.eql(places);
    });
  }

  for (const [name, start] of [
    ['turned', () => game('pairs="12"')],
    ['folded', () => showing(GERMAN, '')],
  ]) {
    it(`follow the arrow keys, and say where they are, on a board that is ${name}`, async () => {
      await setViewport({ width: 390, height: 844 });
      const player = await start();
      await player.flip(0);
      await setViewport({ width: 844, height: 390 });
      await settled(player);
      player.cards[0].focus();
      for (const press of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await sendKeys({ press });
      const card = player.cards.find((one) => one.matches(':focus'));
      const [first, { x, y, width, height }] = [box(player.cards[0]), box(card)];
      expect([(x - first.x) / width, (y - first.y) / height].map(Math.floor)).to.eql([2, 1]);
      expect(deepAll(card, 'button')[0].ariaLabel).to.match(/^Row 2, column 3/);
    });
  }
});
