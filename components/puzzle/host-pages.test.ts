import { expect } from 'chai';
import { mount } from './puzzle.harness.js';

describe('<picture-puzzle> in a page', () => {
  it('keeps its tiles and tools within a narrow sidebar', async () => {
    const player = await mount('<picture-puzzle style="width: 200px"></picture-puzzle>');
    const around = player.game.getBoundingClientRect();
    for (const one of [...player.tiles, ...player.all('button')]) {
      const { left, right, bottom } = one.getBoundingClientRect();
      expect(left).to.be.at.least(around.left);
      expect(right).to.be.at.most(around.right);
      expect(bottom).to.be.at.most(around.bottom);
    }
  });
});
