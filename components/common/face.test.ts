import { expect } from 'chai';
import './face.define.js';
import { until } from './page.harness.js';

/** The room above and below a face's text, in a box of 100 px. */
async function marginsOf(text: string) {
  const face = Object.assign(document.createElement('flipdeck-face'), { face: { text } });
  face.style.cssText = 'width: 100px; height: 100px';
  document.body.append(face);
  await face.updateComplete;
  const range = new Range();
  range.selectNodeContents(face.shadowRoot.querySelector('p'));
  const [box, words] = [face.getBoundingClientRect(), range.getBoundingClientRect()];
  face.remove();
  return [words.top - box.top, box.bottom - words.bottom];
}

describe('a face', () => {
  it('centres its text', async () => {
    const [above, below] = await marginsOf('dog');
    expect(above).to.be.closeTo(below, 2);
  });

  it('keeps showing its picture when it is given an equal face', async () => {
    const image =
      'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    const face = Object.assign(document.createElement('flipdeck-face'), { face: { image } });
    document.body.append(face);
    await until(() => face.shadowRoot.querySelector('img')?.hidden === false);
    // As in WebKit, where a picture that has loaded is not always complete at once.
    const real = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'naturalWidth');
    Object.defineProperty(HTMLImageElement.prototype, 'naturalWidth', { ...real, get: () => 0 });
    face.face = { image };
    await face.updateComplete;
    Object.defineProperty(HTMLImageElement.prototype, 'naturalWidth', real);
    const { hidden } = face.shadowRoot.querySelector('img');
    face.remove();
    expect(hidden).to.equal(false);
  });

  it('shows the start of a text that is too long', async () => {
    const [above, below] = await marginsOf('many words '.repeat(50));
    expect(above).to.be.closeTo(0, 3);
    expect(below).to.be.below(0);
  });
});
