import { expect } from 'chai';
import { describe, it } from 'node:test';
import { moveInGrid } from './grid.js';

describe('moveInGrid', () => {
  // Two rows of four, and one of two.
  const move = (key, from, rtl = false) => moveInGrid(key, from, { count: 10, columns: 4, rtl });

  it('goes up and down, also into a short last row', () => {
    expect([4, 5, 6, 7].map((from) => move('ArrowDown', from))).to.eql([8, 9, 9, 9]);
    expect([8, 9, 5].map((from) => move('ArrowUp', from))).to.eql([4, 5, 1]);
  });

  it('stops at the edges', () => {
    const stuck = [
      move('ArrowUp', 2),
      move('ArrowDown', 8),
      move('ArrowLeft', 0),
      move('ArrowRight', 9),
    ];
    expect(stuck).to.eql([2, 8, 0, 9]);
  });

  it('mirrors for right-to-left, and ignores other keys', () => {
    expect([move('ArrowLeft', 1, true), move('a', 1)]).to.eql([2, undefined]);
  });
});
