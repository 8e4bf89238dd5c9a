import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { CARD_SIZES, gridOn, toSheets } from './print.js';

describe('printed sheets', () => {
  it('hold as many cards as fit between the margins and marks', () => {
    const sizes = (paper, shape = 'square') =>
      CARD_SIZES[shape].map((card) => Object.values(gridOn(paper, card)).join('x'));
    for (const paper of ['A4', 'Letter'])
      expect(sizes(paper, 'wide')).to.eql(['3x8', '2x6', '1x4']);
    expect(sizes('Letter')).to.eql(['4x5', '3x4', '2x3']);
    expect(sizes('A4')).to.eql(['4x6', '3x4', '2x3']);
  });

  it('hold each card once, with its back behind it', () => {
    const upTo = (max) => fc.integer({ min: 1, max });
    fc.assert(
      fc.property(upTo(60), upTo(5), upTo(6), (length, columns, rows) => {
        const cards = Array.from({ length }, (_, card) => card + 1);
        const sheets = toSheets(cards, { columns, rows }, true);
        const fronts = sheets.filter(({ isBack }) => !isBack);
        expect(fronts.flatMap(({ cells }) => cells).filter(Boolean)).to.eql(cards);
        fronts.forEach(({ cells }, sheet) => {
          for (let start = 0; start < cells.length; start += columns) {
            const behind = sheets[2 * sheet + 1].cells.slice(start, start + columns);
            expect(behind.reverse()).to.eql(cells.slice(start, start + columns));
          }
        });
      }),
      { seed: 5 },
    );
  });
});
