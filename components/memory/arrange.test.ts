import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { arrange } from './arrange.js';
import { firstLayout } from './layout.js';

const PICTURES = { texts: [], longest: 0, hasPictures: true, hasCaptions: false };
/** Words of these widths in em. */
const words = (...widths) => ({
  texts: widths.map((widest, index) => ({ text: `w${index}`, lines: [[widest]], widest })),
  longest: Math.max(...widths),
  hasPictures: false,
});
const fit = (count, width, height, remembered, content = PICTURES) =>
  arrange(count, content, { width, height, gap: 8, em: 16 }, remembered);
const columns = (...given) => fit(...given).columns;

/** The pairs of cards that lie side by side or one above the other. */
function neighbours(count, layout) {
  const { places } = layout;
  expect(new Set(places).size).to.equal(count);
  return places.flatMap((place, card) =>
    [(place + 1) % layout.columns ? place + 1 : -1, place + layout.columns]
      .map((next) => places.indexOf(next))
      .filter((other) => other >= 0)
      .map((other) => [card, other].sort().join()),
  );
}

describe('arrange', () => {
  it('makes 8 pairs 4 x 4, unless the box is very wide', () => {
    expect([columns(16, 360, 620), columns(16, 1260, 640), columns(16, 800, 280)]).to.eql([
      4, 4, 8,
    ]);
  });

  it('prefers a full rectangle', () => {
    expect([columns(12, 360, 620), columns(24, 360, 620), columns(36, 1000, 640)]).to.eql([
      3, 4, 6,
    ]);
  });

  it('never leaves the tenth card alone in its row', () => {
    for (const content of [PICTURES, words(3, 4), words(9, 3)])
      for (let width = 280; width < 1400; width += 20)
        for (let height = 260; height < 900; height += 20)
          expect(columns(10, width, height, 0, content), `${width} x ${height}`).not.to.be.oneOf([
            3, 9,
          ]);
  });

  it('lays pictures out as the first layout does, and 8 pairs of long words in the same columns', () => {
    for (const [width, height] of [
      [295, 455],
      [365, 730],
      [820, 280],
      [1255, 680],
    ]) {
      const box = { width, height, gap: 8, em: 16 };
      for (let count = 4; count <= 200; count += 2)
        expect(arrange(count, PICTURES, box)).to.include(firstLayout(count, 0, box));
      expect(firstLayout(16, 16, box).columns).to.equal(arrange(16, words(9, 4), box).columns);
    }
  });

  it('keeps its columns until the box really changes shape', () => {
    expect([columns(12, 400, 390), columns(12, 400, 390, 3)]).to.eql([4, 3]);
  });

  it('keeps all neighbours of up to 23 pairs of pictures when a phone is turned, either way', () => {
    const boxes = [
      [365, 730],
      [820, 290],
    ];
    for (const [from, to] of [boxes, boxes.toReversed()]) {
      for (let count = 4; count <= 46; count += 2) {
        const before = fit(count, ...from);
        const after = fit(count, ...to, before.columns);
        expect(neighbours(count, after), `${count} cards`).to.have.members(
          neighbours(count, before),
        );
        if (count <= 24) expect(after.scrolls, `${count} cards`).to.be.false;
      }
    }
  });

  it('folds a board that would not fit on its side', () => {
    expect(columns(48, 365, 730)).to.equal(6);
    expect(fit(48, 820, 290, 6)).to.include({ columns: 12, isTurned: false, scrolls: false });
  });

  it('folds a board of long words in half, which parts only the neighbours at the fold', () => {
    const content = words(9, 8, 7, 7, 4, 4, 3, 3);
    const before = fit(16, 365, 730, 0, content);
    const after = fit(16, 820, 290, 2, content);
    expect([before.columns, after.columns, after.tooLong]).to.eql([2, 4, []]);
    const kept = neighbours(16, after);
    expect(neighbours(16, before).filter((pair) => !kept.includes(pair))).to.eql(['6,8', '7,9']);
  });

  it('scrolls sooner than break many words, but not for one', () => {
    const board = (long) =>
      words(...Array.from({ length: 48 }, (_, card) => (card < long ? 9 : 4)));
    expect(fit(48, 365, 730, 0, board(1))).to.include({ scrolls: false, broken: 1 });
    expect(fit(48, 365, 730, 0, board(16))).to.include({ scrolls: true, broken: 0 });
  });

  it('fits the box, and scrolls pictures only when no grid of 44 px cards would fit', () => {
    const length = fc.integer({ min: 100, max: 2000 });
    const pairs = fc.integer({ min: 2, max: 100 });
    const contents = fc.constantFrom(PICTURES, words(2), words(9, 3), words(40));
    fc.assert(
      fc.property(
        pairs,
        length,
        length,
        fc.nat(14),
        fc.nat(20),
        contents,
        (pairs, width, height, gap, remembered, content) => {
          const grid = arrange(2 * pairs, content, { width, height, gap, em: 16 }, remembered);
          const room = (length) => Math.floor((length + gap) / (44 + gap));
          if (content === PICTURES && !remembered)
            expect(grid.scrolls).to.equal(room(width) * room(height) < 2 * pairs);
          expect(grid.columns * grid.rows).to.be.at.least(2 * pairs);
          expect(Math.min(grid.width, grid.height)).to.be.at.least(44 - 0.01);
          expect(grid.columns * (grid.width + gap) - gap).to.be.at.most(width + 1e-6);
          if (!grid.scrolls)
            expect(grid.rows * (grid.height + gap) - gap).to.be.at.most(height + 1e-6);
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});
