import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { centre, deepAll, deepText, frames, PICTURE, tap, until } from './game.harness.js';
import { box, deckOf, GERMAN, settled, showing, sizesOf, typeOf } from './type.harness.js';

const SCREENS = [
  [390, 844, 16],
  [320, 568, 13],
  [844, 390, 16],
  [1280, 800, 24],
];

const withPictures = (side) => ({
  cards: GERMAN.cards.map(({ face }, card) => side(face, `${PICTURE}?${card}`)),
});

const WORD_DECKS = {
  German: GERMAN,
  Thai: deckOf(`โรงพยาบาล=hospital; มหาวิทยาลัย=university; ผีเสื้อ=butterfly; กระรอก=squirrel;
    ตู้เย็น=fridge; ภูเขา=mountain; สุนัข=dog; ม้า=horse`),
  Arabic: deckOf(`مستشفى=hospital; المكتبة العامة=library; فراشة=butterfly; سنجاب=squirrel;
    ثلاجة=fridge; الاستقلال=independence; كلب=dog; حصان=horse`),
  Japanese: deckOf(`図書館=library; コンピューター=computer; ちょうちょう=butterfly; りす=squirrel;
    冷蔵庫=fridge; 山=mountain; 犬=dog; おはよう=good morning`),
  'words against pictures': withPictures((face, image) => ({ face, match: { image } })),
};

const SENTENCES = deckOf(`Wo ist der Bahnhof, bitte?=Where is the station, please?; Danke=Thanks;
  Ich wohne seit drei Jahren in Berlin.=I have lived in Berlin for three years.;
  駅はどこにありますか、教えてください。=Tell me the way to the station.;
  ฉันอยากไปโรงเรียนกับเพื่อน=I want to go to school.; أين تقع محطة القطار من فضلك؟=Where is the train?`);

const LONG = 'Where is the tourist office, please? '.repeat(5).trim();
const WITH_LONG = { cards: [{ face: LONG, match: 'office' }, ...GERMAN.cards.slice(1)] };

function expectWhole(player, least) {
  const texts = typeOf(player);
  expect(texts.length).to.be.at.least(8);
  expect(texts.filter(({ isCut, broken }) => isCut || broken.length)).to.eql([]);
  expect(sizesOf(texts)).to.have.length(1);
  expect(texts[0].size).to.be.at.least(least);
  expect(player.find('memory-strip')).to.be.undefined;
}

describe('<memory-game> type', () => {
  beforeEach(() => setViewport({ width: 390, height: 844 }));
  afterEach(() => {
    document.documentElement.style.fontSize = '';
    return setViewport({ width: 800, height: 600 });
  });

  for (const [width, height, least] of SCREENS) {
    for (const [name, deck] of Object.entries(WORD_DECKS)) {
      it(`keeps ${name} whole at ${width} x ${height}, in one size of ${least} px or more`, async () => {
        await setViewport({ width, height });
        const player = await showing(deck);
        expectWhole(player, least);
        expect(box(player.cards.at(-1)).bottom).to.be.at.most(height);
      });
    }

    it(`gives sentences one smaller size at ${width} x ${height}`, async () => {
      await setViewport({ width, height });
      const texts = typeOf(await showing(SENTENCES));
      const [words, sentences] = [false, true].map((kind) =>
        sizesOf(texts.filter(({ isSentence }) => isSentence === kind)),
      );
      expect([words.length, sentences.length]).to.eql([1, 1]);
      expect(sentences[0]).to.be.within(least > 13 ? 15 : 13, words[0]);
      expect(texts.filter(({ isCut }) => isCut)).to.eql([]);
    });
  }

  it('uses the height of a phone, with no height set', async () => {
    const { cards } = await showing(GERMAN);
    expect(box(cards[0]).width).to.be.above(2 * box(cards[0]).height);
    expect(box(cards.at(-1)).bottom).to.be.within(800, 844);
  });

  it('keeps the words under pictures whole', async () => {
    expectWhole(await showing(withPictures((text, image) => ({ face: { text, image } }))), 16);
  });

  it("counts an assignment's spare cards", async () => {
    const short = deckOf('a=b; c=d; e=f; g=h; i=j; k=l').cards;
    const cards = short.map((card, place) =>
      place ? { ...card, match: `Krankenschwester${place}` } : card,
    );
    const player = await showing({ cards }, 'assignment pairs="2"');
    expect(player.cards).to.have.length(8);
    expectWhole(player, 14);
  });

  it('scrolls 200 cards of words, and breaks none', async () => {
    const cards = Array.from({ length: 100 }, (_, card) => ({ face: `Schmetterling${card}` }));
    expectWhole(await showing({ cards }, 'face-up pairs="100"'), 12);
  });

  it("goes no smaller than three quarters of the browser's font size", async () => {
    const player = await showing(WITH_LONG);
    expect(Math.min(...sizesOf(typeOf(player)))).to.equal(12);
    document.documentElement.style.fontSize = '24px';
    await settled(player);
    expect(Math.min(...sizesOf(typeOf(player)))).to.equal(18);
  });

  it('measures again when the font changes', async () => {
    const player = await showing(GERMAN);
    const before = sizesOf(typeOf(player));
    player.game.style.setProperty('--flipdeck-font', 'monospace');
    expectWhole(await settled(player), 14);
    expect(sizesOf(typeOf(player))).not.to.eql(before);
  });

  it('gives no face-down card away by its size, its markup or a move', async () => {
    const player = await showing(WITH_LONG, '');
    const boxes = () => player.cards.map((card) => box(card).toJSON());
    const before = boxes();
    expect(
      new Set(before.map(({ width, height }) => [width, height].map(Math.round).join())).size,
    ).to.equal(1);
    const backs = player.cards.map((card) => card.shadowRoot.querySelector('button').innerHTML);
    expect(new Set(backs).size).to.equal(1);
    expect(deepText(player.find('memory-board'))).to.equal('');
    await player.turn(LONG, 'dog');
    await settled(player);
    expect(boxes()).to.eql(before);
  });

  it('has a strip for a face that is too long, which covers no card', async () => {
    const player = await showing(WITH_LONG, 'mismatch-time="tap"');
    await player.turn(LONG);
    await until(() => player.text('memory-strip') === LONG);
    const [panel] = deepAll(player.find('memory-strip'), '.panel');
    expect(panel.scrollHeight).to.equal(panel.clientHeight);
    expect(box(panel).top).to.be.at.least(box(player.cards.at(-1)).bottom);
    expect(box(panel).bottom).to.be.at.most(box(player.game).bottom);
    await player.turn('dog');
    await frames();
    expect(player.text('memory-strip')).to.equal(LONG);
    await player.turn('horse');
    await until(() => player.text('memory-strip') === '');
  });

  it('shows in the strip a card that has the focus, and nothing while paused', async () => {
    const player = await showing(WITH_LONG);
    player.cards[player.at(LONG)].focus();
    await until(() => player.text('memory-strip') === LONG);
    player.game.pause();
    await until(() => player.text('memory-strip') === '');
  });

  it('breaks only a word that no card could hold, and has it whole in the strip', async () => {
    const word = 'Donaudampfschifffahrtsgesellschaft';
    const player = await showing({
      cards: [{ face: word, match: 'company' }, ...GERMAN.cards.slice(1)],
    });
    const texts = typeOf(player);
    expect(texts.flatMap(({ broken }) => broken)).to.eql([word]);
    expect(Math.min(...sizesOf(texts.filter(({ text }) => text !== word)))).to.be.above(16);
    await tap(centre(player.cards[player.at(word)]));
    await until(() => player.text('memory-strip') === word);
  });
});
