import { expect } from 'chai';
import fc from 'fast-check';
import { bytesOf, causeOf, wav } from '../../media/samples.harness.js';
import { inputsOf, pack, picture, read, reasons } from '../files.harness.js';
import { cardsOf } from '../list.harness.js';
import { openFiles } from '../open.js';
import { ankiParts, zstdFrame, type Content } from './anki.harness.js';
import { openDatabase } from './sqlite.js';

const partsOf = async (content: Content) => ankiParts(await openDatabase(new Blob(), ''), content);
const apkg = async (content: Content, files = {}) => ({
  'unit.apkg': pack({ ...(await partsOf(content)), ...files }),
});
const basic = (front, back, ...decks) => ({ fields: [front, back], ...(decks[0] && { decks }) });
const shapeOf = ({ deck }) => JSON.parse(JSON.stringify(deck.cards).replace(/media\/\w+\./g, ''));

const CLOZE = {
  fields: ['Text', 'Extra'],
  question: '{{cloze:Text}}',
  answer: '{{cloze:Text}}{{Extra}}',
};
const WORDS = {
  fields: ['Index', 'Meaning', 'Word', 'Reading', 'Audio', 'Picture', 'Example'],
  question:
    '<a href="{{Reading}}">{{Index}}</a>{{#Audio}}{{Audio}}{{/Audio}}{{furigana:Word}}{{type:Meaning}}',
  answer: '{{FrontSide}}{{Picture}}{{Meaning}}<br>{{Example}}',
};
const CAT = { type: WORDS, fields: ['1', 'cat', '猫', 'ねこ', '', '', 'A cat naps.'] };

describe('importing Anki packages', () => {
  for (const collection of ['anki2', 'anki21', 'anki21b'] as const) {
    it(`reads text, pictures and sounds from collection.${collection}`, async () => {
      const decoy = await partsOf({ notes: [basic('Please update', 'Anki')], collection: 'anki2' });
      const parts = await partsOf({
        collection,
        notes: [
          basic('<b>1. Mai</b>&nbsp;[sound:a&amp;b.wav]', 'May<br>Day', 'German'),
          basic('<img src="r%C3%B6d%20fox.png" alt="A fox">', 'Fuchs', 'German', 'German'),
        ],
        media: {
          '_font.ttf': Uint8Array.of(0),
          'a&b.wav': await bytesOf(wav()),
          'röd fox.png': await bytesOf(await picture()),
        },
      });
      const reading = await read({ 'a.colpkg': pack({ ...decoy, ...parts }) });
      expect(shapeOf(reading)).to.eql([
        { face: { text: '1. Mai', audio: 'wav' }, match: { text: 'May\nDay' } },
        { face: { image: 'png', alt: 'A fox' }, match: { text: 'Fuchs' } },
      ]);
      expect([reading.deck.title, reading.skipped]).to.eql(['German', []]);
    });
  }

  it('pairs what each note type asks and answers, and each gap of a cloze', async () => {
    const fields = CAT.fields.with(4, '[sound:a.wav]').with(5, '<img src="a.png">');
    const media = { 'a.wav': await bytesOf(wav()), 'a.png': await bytesOf(await picture()) };
    const cloze = {
      type: CLOZE,
      fields: ['{{c1::Lima}} is in {{c2::<i>Peru</i>::land}}.', 'Coast'],
    };
    const reading = await read(
      await apkg({ notes: [{ ...CAT, fields }, basic('a', 'b'), cloze], media }),
    );
    expect(shapeOf(reading)).to.eql([
      {
        face: { text: '猫', audio: 'wav' },
        match: { text: 'cat', image: 'png' },
        note: 'A cat naps.',
      },
      { face: { text: 'a' }, match: { text: 'b' } },
      { face: { text: '… is in Peru.' }, match: { text: 'Lima' }, note: 'Coast' },
      { face: { text: 'Lima is in ….' }, match: { text: 'Peru' }, note: 'Coast' },
    ]);
    expect(reading.skipped).to.eql([]);
  });

  it('follows the chosen fields, in the notes that have them', async () => {
    const file = await apkg({ notes: [CAT, basic('a', 'b')] });
    const { columnNames, choices } = await read(file);
    expect(columnNames).to.eql([...WORDS.fields, 'Front', 'Back']);
    expect(choices.columns).to.eql({ face: 2, match: 1, note: 6 });
    expect(cardsOf(await read(file, { columns: { face: 2, match: 3 } }))).to.eql([
      '猫|ねこ',
      'a|b',
    ]);
    expect(cardsOf(await read(file, { columns: { face: 2, match: 1 } }))).to.eql(['猫|cat', 'a|b']);
  });

  it('offers each deck with its sub-decks', async () => {
    const notes = [
      basic('a', '1', 'All::Unit 10'),
      basic('b', '2', 'All::Unit 9'),
      basic('c', '3', 'Other'),
    ];
    const file = await apkg({ notes });
    const whole = await read(file);
    expect(whole.sheetNames).to.eql(['unit.apkg', 'All', 'All::Unit 9', 'All::Unit 10', 'Other']);
    expect([whole.deck.title, whole.deck.cards.length, whole.skipped]).to.eql(['unit', 3, []]);
    expect(cardsOf(await read(file, { sheet: 1 }))).to.eql(['a|1', 'b|2']);
    expect((await read(file, { sheet: 2 })).deck.title).to.equal('Unit 9');
  });

  it('offers the decks that fit, of a collection that does not', async () => {
    const many = Array.from({ length: 10_001 }, (_, n) => basic(`q${n}`, 'a', 'Huge'));
    expect(await causeOf(read(await apkg({ notes: many })))).to.eql(['listTooLong', 'unit.apkg']);
    const reading = await read(await apkg({ notes: [...many, basic('a', 'b', 'Small')] }));
    expect([cardsOf(reading), reading.sheetNames]).to.eql([['a|b'], ['Small']]);
    expect(reasons(reading)).to.eql(['unit.apkg: ankiDeckTooLarge', 'Huge: ankiDeckTooLarge']);
  });

  it('says why it leaves out an occlusion, and a picture that is absent or damaged', async () => {
    const occlusion = { type: CLOZE, fields: ['{{c1::image-occlusion:rect:left=.1}}', ''] };
    const notes = [
      occlusion,
      basic('a<img src="gone.png">', 'b'),
      basic('c', 'd<img src="bad.png">'),
    ];
    const reading = await read(await apkg({ notes, media: { 'bad.png': Uint8Array.of(1) } }));
    expect(cardsOf(reading)).to.eql(['a|b', 'c|d']);
    expect(reasons(reading)).to.eql(['1: ankiOcclusion', '2: ankiLacksMedium', '3: brokenPicture']);
    expect(reasons(await read(await apkg({ notes: [occlusion] })))).to.eql(['1: ankiOcclusion']);
  });

  const shown = {
    notes: [basic('<img src="a.png">', '<img src="b.png">')],
    media: { 'a.png': Uint8Array.of(1), 'b.png': Uint8Array.of(1) },
  };
  const DATABASE = 'collection.anki21b';
  for (const [what, files, code] of [
    ['no database', () => ({ [DATABASE]: zstdFrame(0) }), 'brokenArchive'],
    ['zeros for a database', () => ({ [DATABASE]: zstdFrame(9000) }), 'brokenArchive'],
    ['a cut database', (parts) => ({ [DATABASE]: parts[DATABASE].slice(0, -9) }), 'brokenArchive'],
    [
      'a damaged list of media',
      () => ({ media: zstdFrame(Uint8Array.of(10, 99)) }),
      'brokenArchive',
    ],
    ['a database past the limit', () => ({ [DATABASE]: zstdFrame(1e9) }), 'archiveTooLarge'],
    [
      'media past it together',
      () => ({ 0: zstdFrame(11e7), 1: zstdFrame(11e7) }),
      'archiveTooLarge',
    ],
    ['a window of 1 GB', () => ({ [DATABASE]: zstdFrame(9).with(5, 0xa0) }), 'archiveTooLarge'],
  ]) {
    it(`names the cause for a package with ${what}`, async () => {
      const parts = await partsOf(shown);
      const file = pack({ ...parts, ...files(parts) });
      expect(await causeOf(read({ 'a.apkg': file }))).to.eql([code, 'a.apkg']);
    });
  }

  it('says that a package has no notes', async () => {
    expect(await causeOf(read(await apkg({ notes: [] })))).to.eql(['ankiEmpty', 'unit.apkg']);
  });

  it('gives a deck or a Problem for a database with any bytes changed', async () => {
    const parts = await partsOf({ notes: [CAT, basic('a', 'b')] });
    // A page's content lies at its end.
    const place = fc.tuple(fc.nat(7), fc.noBias(fc.nat(250)));
    const changes = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(changes, async (list) => {
      const bytes = parts[DATABASE].slice();
      for (const [[page, back], byte] of list) bytes[4096 * (page + 1) + 8 - back] = byte;
      await causeOf(read({ 'a.apkg': pack({ ...parts, [DATABASE]: bytes }) }));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('tells its progress, and stops once it is cancelled', async () => {
    const notes = Array.from({ length: 9000 }, (_, n) => basic(`<b>${n}</b>`, '<i>a</i>'));
    const controller = new AbortController();
    const steps = [];
    const onProgress = (done) => (steps.push(done), controller.abort('enough'));
    const inputs = await inputsOf(await apkg({ notes }));
    expect(
      await openFiles(inputs, { signal: controller.signal, onProgress }).catch(String),
    ).to.equal('enough');
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect(steps[0]).to.equal(500);
    expect(steps).not.to.include(9000);
  });
});
