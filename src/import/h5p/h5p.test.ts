import { expect } from 'chai';
import { causeOf, wav } from '../../media/samples.harness.js';
import { h5p, inputsOf, pack, pictures, read, reasons } from '../files.harness.js';
import { openFiles } from '../open.js';

const readH5p = (...parts: Parameters<typeof h5p>) => read({ 'game.h5p': pack(h5p(...parts)) });

describe('importing H5P', () => {
  it('reads pictures, sounds, words, credits and the back', async () => {
    const copyright = {
      title: 'Cod',
      author: 'Ann',
      license: 'CC BY',
      version: '4.0',
      source: 'x',
    };
    const cards = [
      {
        image: { path: 'images/a.png', copyright },
        imageAlt: '3 &lt; 5',
        matchAlt: 'ignored',
        description: '<p>It&#039;s</p><p>cod<img src="x" onerror="top.ran = true"></p>',
      },
      {
        image: { path: 'images/b.png#tmp', copyright: { license: 'U', version: '4.0' } },
        matchAlt: 'a splash',
        matchAudio: [{ path: 'audios/a.ogg' }, { path: 'audios/a.wav' }],
      },
    ];
    const files = pictures('images/a.png', 'images/b.png', 'images/c.png');
    const { deck, skipped } = await readH5p(
      { cards, lookNFeel: { cardBack: { path: 'images/c.png' } } },
      { ...files, 'audios/a.ogg': 'no sound', 'audios/a.wav': wav() },
    );
    expect(JSON.parse(JSON.stringify(deck).replace(/media\/\w+\./g, ''))).to.eql({
      version: 1,
      title: 'Fish & chips',
      back: 'png',
      cards: [
        {
          face: { image: 'png', alt: '3 < 5', credit: 'Cod, Ann, CC BY 4.0, x' },
          note: "It's cod",
        },
        { face: { image: 'png' }, match: { alt: 'a splash', audio: 'wav' } },
      ],
    });
    expect([skipped, window.ran]).to.eql([[], undefined]);
  });

  it('merges nested games, of version 1.0 too', async () => {
    const game = (version, card) => ({
      content: { library: `H5P.MemoryGame ${version}`, params: { cards: [card] } },
    });
    const content = [
      game('1.3', { image: { path: 'a.png' }, imageAlt: 'first' }),
      game('1.0', { path: 'b.png' }),
    ];
    const reading = await readH5p({ content }, pictures('a.png', 'b.png'), 'H5P.Column');
    expect(reading.deck.cards.map(({ face }) => face.alt)).to.eql(['first', undefined]);
    expect(reasons(reading)).to.eql(['game.h5p: restOfH5p']);
  });

  it('reports absent pictures, web addresses and text past the limit', async () => {
    const reading = await readH5p({
      cards: [
        { image: { path: 'gone.png' }, imageAlt: 'cod', description: '🐟'.repeat(2001) },
        { image: { path: 'https://example.invalid/a.png' } },
      ],
    });
    expect(reading.deck.cards).to.eql([{ face: { text: 'cod' }, note: '🐟'.repeat(2000) }]);
    expect(reasons(reading)).to.eql([
      'gone.png: absentMedium',
      'https://example.invalid/a.png: remoteMedium',
      '2: emptiedCard',
      '1: shortenedText',
    ]);
  });

  it('never reads the folders of library code', async () => {
    const inputs = await inputsOf(h5p({ cards: [{ path: 'a.png' }] }, pictures('a.png')));
    const library = { path: 'H5P.Timer-0.4/a.png', size: 1, read: () => expect.fail() };
    expect((await openFiles([library, ...inputs])).read().skipped).to.eql([]);
  });

  const shapeOf = ({ deck }) => JSON.parse(JSON.stringify(deck.cards).replace(/media\/\w+\./g, ''));

  it('reads Dialog Cards, and reports one without an answer', async () => {
    const dialogs = [
      {
        text: '<p style="text-align: center;">el c&iacute;rculo</p>\n',
        answer: '<p>circle</p><p>ring</p>',
        image: { path: 'a.png' },
        imageAltText: 'A disc',
        audio: [{ path: 'a.wav' }],
        tips: { front: 'Round' },
      },
      { text: '<p>la línea</p>', answer: '<p>&nbsp;</p>', tips: [] },
    ];
    const reading = await readH5p(
      { dialogs },
      { ...pictures('a.png'), 'a.wav': wav() },
      'H5P.Dialogcards',
    );
    expect(shapeOf(reading)).to.eql([
      {
        face: { text: 'el círculo', image: 'png', alt: 'A disc', audio: 'wav' },
        match: { text: 'circle\nring' },
        note: 'Round',
      },
    ]);
    expect(reasons(reading)).to.eql(['2: emptiedCard']);
  });

  it('reads Flashcards and Image Pairing, inside a book', async () => {
    const flashcards = [
      { text: '3 &lt; x', answer: 'big|large', tip: { tip: '<p>Size</p>' } },
      { image: { path: 'a.png' }, answer: 'a \\| b', tip: 'Bar' },
    ];
    const pairs = [{ image: { path: 'a.png' }, match: { path: 'b.png' }, matchAlt: 'b' }];
    const content = [
      { content: { library: 'H5P.Flashcards 1.7', params: { cards: flashcards } } },
      { content: { library: 'H5P.ImagePair 1.4', params: { cards: pairs } } },
    ];
    const chapters = [{ library: 'H5P.Column 1.16', params: { content } }];
    const reading = await readH5p({ chapters }, pictures('a.png', 'b.png'), 'H5P.InteractiveBook');
    expect(shapeOf(reading)).to.eql([
      { face: { text: '3 < x' }, match: { text: 'big / large' }, note: 'Size' },
      { face: { image: 'png' }, match: { text: 'a | b' }, note: 'Bar' },
      { face: { image: 'png' }, match: { image: 'png', alt: 'b' } },
    ]);
  });

  it('calls a package with broken JSON damaged', async () => {
    const files = { ...h5p({}), 'content/content.json': '{"cards": [' };
    expect(await causeOf(read({ 'a.h5p': pack(files) }))).to.eql(['brokenArchive', 'a.h5p']);
  });

  it('names another type of content', async () => {
    const cause = await causeOf(readH5p({ cards: [] }, {}, 'H5P.Blanks'));
    expect(cause).to.eql(['otherH5p', 'game.h5p', 'H5P.Blanks']);
  });
});
