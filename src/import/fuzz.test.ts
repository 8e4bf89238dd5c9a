import { expect } from 'chai';
import fc from 'fast-check';
import { parseDeck } from '../deck/parse.js';
import { deckFiles, toDeckFile } from '../export/deck-file.js';
import { preparePicture } from '../media/picture.js';
import { bytesOf, causeOf, gif, paint, wav } from '../media/samples.harness.js';
import { prepareSound } from '../media/sound.js';
import { h5p, pack, picture, read } from './files.harness.js';

const check = (numRuns: number, arbitrary, holds) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await holds(value))),
    { seed: 1, numRuns },
  );

/** One of these files, with a few bytes changed and at times its end cut off. */
const mutated = (...files: Uint8Array[]) =>
  fc
    .tuple(
      fc.constantFrom(...files),
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 3 }),
      fc.constantFrom(0, 0, 0, 1, 25),
    )
    .map(([file, changes, cut]) => {
      const bytes = file.slice(0, file.length - cut);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return bytes;
    });

describe('any input gives a deck or a Problem', () => {
  it('a damaged archive', async () => {
    const files = { 'deck.json': { cards: [{ face: { image: 'a.gif' } }] }, 'a.gif': gif() };
    const archives = mutated(await pack(files), await pack(files, 0));
    await check(40, archives, (bytes) => causeOf(read({ 'a.zip': bytes })));
  });

  it('a damaged picture', async () => {
    const painted = ['png', 'jpeg', 'webp'].map((type) =>
      paint(['red'], { type: `image/${type}` }),
    );
    const files = await Promise.all([gif(), ...(await Promise.all(painted))].map(bytesOf));
    await check(40, mutated(...files), (bytes) => causeOf(read({ 'a.png': bytes })));
  });

  it('H5P content of any shape', async () => {
    const junk = fc.jsonValue({ maxDepth: 1 });
    const shaped = (fields) => fc.oneof(junk, fc.record(fields, { requiredKeys: [] }));
    const path = fc.oneof(junk, fc.constant('a.gif'));
    const file = shaped({ path, copyright: shaped({ license: junk, author: junk }) });
    const audio = fc.oneof(junk, fc.array(file, { maxLength: 2 }));
    const card = shaped({ image: file, match: file, audio, imageAlt: junk, description: junk });
    const content = fc.record({ cards: fc.array(card), lookNFeel: shaped({ cardBack: file }) });
    await check(40, content, (json) => causeOf(read(h5p({ ...json }, { 'a.gif': gif() }))));
  });
});

describe('a deck file', () => {
  it('reads back to the same deck and media', async () => {
    const photo = await paint(['red', 'blue'], { width: 1400, type: 'image/jpeg' });
    const images = [await preparePicture(photo, ''), await preparePicture(await picture(), '')];
    const sound = await prepareSound(wav(), '');
    const media = new Map([...images, sound].map(({ address, blob }) => [address, blob]));

    const text = fc.string({ unit: 'binary', maxLength: 8 }).map((start) => `${start}</script>`);
    const image = fc.constantFrom(...images.map(({ address }) => address));
    const fields = { text, image, audio: fc.constant(sound.address), alt: text, credit: text };
    const face = fc.oneof(
      ...['text', 'image'].map((key) => fc.record(fields, { requiredKeys: [key] })),
    );
    const card = fc.record({ face, match: face, note: text, id: text }, { requiredKeys: ['face'] });
    const cards = fc.array(card, { minLength: 1, maxLength: 3 });
    const decks = fc.record({ title: text, back: image, cards }, { requiredKeys: ['cards'] });

    await check(
      8,
      decks.map((draft) => parseDeck(draft)),
      async (deck) => {
        const again = await read({ 'a.zip': toDeckFile({ deck, media }) });
        expect([again.deck, again.skipped]).to.eql([deck, []]);
        expect(deckFiles({ deck, media }).length).to.equal(1 + again.media.size);
      },
    );
  });

  it('is not written if it could not be read back', async () => {
    const megabyte = new Blob([new Uint8Array(1e6)]);
    const media = new Map(Array.from({ length: 200 }, (_, index) => [`${index}.wav`, megabyte]));
    const deck = parseDeck({ cards: [...media.keys()].map((audio) => ({ face: { audio } })) });
    expect(await causeOf(toDeckFile({ deck, media }))).to.eql(['deckFileTooLarge', 20_000]);
  });
});
