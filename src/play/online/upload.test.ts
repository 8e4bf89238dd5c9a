import { expect } from 'chai';
import { parseDeck } from '../../deck/parse.js';
import { fitPictures } from '../../media/fit.js';
import { causeOf, inspect, latin1, paint, sample, wav } from '../../media/samples.harness.js';
import { pack, postDeck } from './upload.js';
import { selection } from './selection.js';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const packed = (cards, more = {}) =>
  pack({ deck: parseDeck({ cards }), options: {}, players: 2, ...more });
const cardsIn = (form) => JSON.parse(form.get('deck')).cards;
const filesIn = (form) => [...form.values()].filter((part) => part instanceof File);
const sizeOf = (blobs) => new Blob(blobs).size;

/** Grain, which a PNG cannot compress. */
function scan(side, isClear = false) {
  const pixels = new ImageData(side, side);
  for (let at = 0; at < pixels.data.length; at++)
    pixels.data[at] = at % 4 < 3 ? 256 * Math.random() : isClear && at < side * side ? 0 : 255;
  const canvas = new OffscreenCanvas(side, side);
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}

/** Each address is another card's. */
const cardsOf = (count, field, blob) =>
  many(count, () => ({ face: { [field]: URL.createObjectURL(blob) } }));

describe('what is sent to a room', () => {
  it('has no tag and no file name, from any kind of address', async () => {
    const photo = await sample('turned.jpg');
    const inline = btoa(String.fromCharCode(...new Uint8Array(await photo.arrayBuffer())));
    const form = await packed([
      { face: { image: '/src/media/samples/turned.jpg?SECRET' } },
      { face: { image: `data:image/jpeg;base64,${inline}` } },
      { face: { audio: URL.createObjectURL(await sample('cover.m4a')) } },
    ]);
    expect(filesIn(form)).to.have.length(3);
    expect(await latin1(await new Response(form).blob())).not.to.match(/SECRET|turned|Exif/);
  });

  it('has 40 scans of 1.7 MB within its limit', async () => {
    const picture = await scan(705);
    expect(picture.size).to.be.above(1.7e6);
    const files = filesIn(await packed(cardsOf(40, 'image', picture)));
    expect(files).to.have.length(40);
    expect(sizeOf(files)).to.be.below(25e6);
    expect((await inspect(files[0])).size).to.eql([705, 705]);
  }).timeout(60_000);

  it('has three boards of a large memory deck, and all of a small or a text one', async () => {
    const pictures = cardsOf(40, 'image', await paint());
    const words = (count) => many(count, (face) => ({ face }));
    expect(filesIn(await packed(pictures, { dealt: 8 }))).to.have.length(24);
    expect(filesIn(await packed(pictures, { dealt: 20 }))).to.have.length(40);
    expect(cardsIn(await packed(words(1000), { dealt: 8 }))).to.have.length(1000);
    expect(cardsIn(await packed(words(1001), { dealt: 8 }))).to.have.length(24);
  });

  it('still pairs its faces in every way that the deck does', () => {
    const deck = parseDeck({
      cards: many(36, (n) => ({ face: { image: `${n % 6}.png` }, match: Math.floor(n / 6) })),
    });
    const { cards } = selection(deck, 2);
    const count = (look) => new Set(cards.map(look)).size;
    expect(cards).to.have.length(
      count(({ face }) => face.image) * count(({ match }) => match.text),
    );
  });

  it('is refused by its true cause', async () => {
    const text = 'ä'.repeat(2000);
    const long = many(1000, (n) => ({ face: n, match: text, note: text.slice(1000) }));
    expect(await causeOf(packed(long))).to.eql(['roomText']);
    expect(cardsIn(await packed(long, { dealt: 8 }))).to.have.length(24);
    expect(await causeOf(packed(cardsOf(3, 'audio', wav(1, 9e6))))).to.eql(['roomTooLarge']);
    const page = [{ face: { image: '/src/media/samples/README.md' } }];
    expect(await causeOf(packed(page))).to.eql(['roomMedium', 'README.md']);
    const form = await packed(cardsOf(1, 'audio', wav(1, 1.15e6)));
    expect(await causeOf(postDeck('/reply?status=413&room=', '', form))).to.eql(['roomProxy', 1.2]);
  });
});

describe('fitPictures', () => {
  it('shrinks only what is too large, and keeps it transparent', async () => {
    const [small, large] = [await paint(), await scan(600, true)];
    const pictures = [large, small].map((blob) => ({ name: 'a', blob }));
    const [same, shrunk] = (await fitPictures(pictures, 300_000)).map(({ blob }) => blob);
    expect(same).to.equal(small);
    expect(sizeOf([same, shrunk])).to.be.within(150_000, 300_000);
    expect((await inspect(shrunk)).at(0.5, 0.1)[3]).to.equal(0);
  });
});
