import { expect } from 'chai';
import './face.define.js';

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

  it('shows the start of a text that is too long', async () => {
    const [above, below] = await marginsOf('many words '.repeat(50));
    expect(above).to.be.closeTo(0, 3);
    expect(below).to.be.below(0);
  });
});
