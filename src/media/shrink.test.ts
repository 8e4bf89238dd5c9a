import { expect } from 'chai';
import { shrinkPicture } from './picture.js';
import { inspect } from './samples.harness.js';

function grain(width, height) {
  const pixels = new ImageData(width, height);
  pixels.data.forEach((_, at) => (pixels.data[at] = at % 4 < 3 ? (at * at) % 251 : 255));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}

describe('a photo that is too large', () => {
  it('shrinks to near its share, and no further than its smallest side', async () => {
    const photo = await grain(800, 600);
    const half = await shrinkPicture(photo, 'a', photo.size / 2);
    expect(half.size).to.be.within(photo.size / 5, photo.size / 2);
    expect((await inspect(await shrinkPicture(photo, 'a', 1))).size).to.eql([200, 150]);
  });
});
