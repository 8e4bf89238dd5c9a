import { expect } from 'chai';
import { loadPicture } from './load.js';

const loaded = (address, image = new Image()) =>
  new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`${address} failed`));
    loadPicture(address, image);
  });

const fileOf = async (address) => (await loaded(address)).src.replace(/.*\/emoji\//, '');

/** The text that an image of a plain emoji draws. */
async function plainOf(address) {
  const { src } = await loaded(address);
  expect(src).to.match(/^data:/);
  const drawing = new DOMParser().parseFromString(await (await fetch(src)).text(), 'image/svg+xml');
  expect(drawing.querySelectorAll('*')).to.have.length(2);
  return drawing.documentElement.textContent;
}

describe('loadPicture', () => {
  it('finds one file for an emoji, with or without its variation selector', async () => {
    expect(await fileOf('emoji:🦊')).to.equal('1f98a.svg');
    expect(await fileOf('emoji:☀\ufe0f')).to.equal('2600.svg');
    expect(await fileOf('emoji:☀')).to.equal('2600.svg');
    expect(await fileOf('emoji:#\ufe0f\u20e3')).to.equal('23-20e3.svg');
    expect(await fileOf('emoji:🏳\ufe0f\u200d🌈')).to.equal('1f3f3-200d-1f308.svg');
  });

  it('draws the plain emoji where the library has none, and keeps its skin tone', async () => {
    for (const emoji of ['👍🏿', '👩🏽\u200d🚀', '🇫🇷'])
      expect(await plainOf(`emoji:${emoji}`)).to.equal(emoji);
  });

  it('takes nothing in an address for markup', async () => {
    expect(await plainOf('emoji:</text><image href="x"/>&\ud83e')).to.equal(
      '/text>image href="x"/>',
    );
  });

  it('does not ask again for a picture that failed, until the network is back', async () => {
    await loaded('emoji:🇩🇪');
    expect(loadPicture('emoji:🇩🇪').src).to.match(/^data:/);
    dispatchEvent(new Event('online'));
    expect(loadPicture('emoji:🇩🇪').src).to.match(/1f1e9-1f1ea\.svg$/);
  });

  it('leaves any other address, and its failure, to the image', async () => {
    const image = await loaded('emoji:🦊');
    const failure = await loaded('/missing.png', image).catch(({ message }) => message);
    expect([failure, image.getAttribute('src')]).to.eql(['/missing.png failed', '/missing.png']);
  });
});
