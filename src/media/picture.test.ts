import { expect } from 'chai';
import { typeOf } from './medium.js';
import { cropPicture, preparePicture } from './picture.js';
import { bytesOf, causeOf, gif, insert, inspect, latin1, paint, raw } from './samples.harness.js';

const [RED, BLUE] = [
  [1, 0, 0, 1],
  [0, 0, 1, 1],
];

function withExif(jpeg: Blob, orientation: number) {
  const entry = `\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0`;
  const exif = `Exif\0\0MM\0*\0\0\0\x08\0\x01${entry}\0\0\0\0GPS 52.52N`;
  return insert(jpeg, 2, `\xff\xe1\0${String.fromCharCode(exif.length + 2)}${exif}`);
}

const photo = (width = 64, height = 32) =>
  paint(['red', 'blue'], { width, height, type: 'image/jpeg' });

async function expectFixedPoint({ address, blob }) {
  expect((await preparePicture(blob, 'again')).address).to.equal(address);
  expect(typeOf(address)).to.equal(blob.type);
}

describe('preparePicture', () => {
  it('turns a photo upright, scales it down and drops its location', async () => {
    const medium = await preparePicture(withExif(await photo(3000, 1500), 6), 'photo.png');
    const { size, at } = await inspect(medium.blob);
    expect(size).to.eql([640, 1280]);
    expect([at(0.5, 0.25), at(0.5, 0.75)]).to.eql([RED, BLUE]);
    expect(medium.blob.type).to.equal('image/jpeg');
    expect(await latin1(medium.blob)).not.to.match(/GPS|Exif/);
    await expectFixedPoint(medium);
  });

  it('averages fine detail as it scales down', async () => {
    const stripes = Array.from({ length: 6000 }, (_, index) => (index % 2 ? 'black' : 'white'));
    const { blob } = await preparePicture(await paint(stripes, { width: 6000 }), 'stripes');
    const { at } = await inspect(blob);
    for (const x of [0.2, 0.41, 0.63]) expect(at(x, 0.5)[0]).to.be.within(0.3, 0.7);
  });

  it('drops metadata from a small picture too, without enlarging it', async () => {
    const [jpeg, png] = [await photo(16, 16), await paint()];
    const webp = await paint(['red'], { type: 'image/webp' });
    for (const file of [
      withExif(jpeg, 1),
      insert(jpeg, 2, '\xff\xfe\0\x05GPS'),
      insert(png, 33, '\0\0\0\x05tEXtGPS\0x\0\0\0\0'),
      ...[jpeg, png, webp].map((blob) => new Blob([blob, 'GPS'])),
    ]) {
      const medium = await preparePicture(file, 'small');
      expect(await latin1(medium.blob)).not.to.include('GPS');
      expect((await inspect(medium.blob)).size).to.eql([16, 16]);
      await expectFixedPoint(medium);
    }
  });

  it('keeps the frames of a GIF, and not its comment', async () => {
    const { blob } = await preparePicture(gif('\x21\xfe\x03GPS\0'), 'moving.gif');
    expect(await bytesOf(blob)).to.eql(await bytesOf(gif()));
  });

  it('keeps transparency', async () => {
    const medium = await preparePicture(await paint(['red', 'transparent'], { width: 2000 }), 'a');
    const { at } = await inspect(medium.blob);
    expect([at(0.25, 0.5), at(0.75, 0.5)]).to.eql([RED, [0, 0, 0, 0]]);
    await expectFixedPoint(medium);
  });

  it('turns SVG into pixels, running and loading nothing', async () => {
    const svg = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 1"
      onload="top.ran = true"><script>top.ran = true</script><rect width="4" height="1" fill="red"/>
      <image href="${location.origin}/public/icon-192.png" x="4" width="4" height="1"
        preserveAspectRatio="none"/></svg>`;
    const { blob } = await preparePicture(new Blob([svg]), 'a.svg');
    const { size, at } = await inspect(blob);
    expect([blob.type, size, at(0.25, 0.5)]).to.eql(['image/png', [1280, 160], RED]);
    expect(window.ran).to.be.undefined;
    expect(performance.getEntriesByName(`${location.origin}/public/icon-192.png`)).to.be.empty;
  });

  it('refuses too many pixels from the header alone', async () => {
    const header = '\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x30\0\0\0\x30\0\x08\x06\0\0\0';
    const cause = await causeOf(preparePicture(new Blob([raw(header)]), 'vast.png'));
    expect(cause).to.eql(['tooManyPixels', 'vast.png', 110]);
  });

  it('names a picture that is cut short or is none', async () => {
    const whole = [await photo(), await paint(), gif(), await paint([], { type: 'image/webp' })];
    for (const file of [...whole.map((blob) => blob.slice(0, -4)), new Blob(['<svg '])]) {
      expect(await causeOf(preparePicture(file, 'a'))).to.eql(['brokenPicture', 'a']);
    }
    const heic = new Blob([raw('\0\0\0\x18ftypheic\0\0\0\0mif1heic')]);
    expect(await causeOf(preparePicture(heic, 'a.jpg'))).to.eql(['heicPicture', 'a.jpg']);
  });
});

describe('cropPicture', () => {
  it('cuts out the box, and stays inside the picture', async () => {
    const medium = await cropPicture(await photo(), { x: 0.5, y: 0.5, width: 0.7, height: 0.25 });
    const { size, at } = await inspect(medium.blob);
    expect([size, at(0.5, 0.5)]).to.eql([[32, 8], BLUE]);
    await expectFixedPoint(medium);
  });
});

describe('typeOf', () => {
  it('knows only the addresses of media', () => {
    const hash = '0123456789abcdef';
    expect(typeOf(`media/${hash}.m4a`)).to.equal('audio/mp4');
    for (const other of [`media/${hash}.svg`, `../media/${hash}.png`, 'media/a.png', '']) {
      expect(typeOf(other)).to.be.undefined;
    }
  });
});
