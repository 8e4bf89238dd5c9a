import { expect } from 'chai';
import { causeOf } from '../../media/samples.harness.js';
import { pack, picture, read, reasons } from '../files.harness.js';
import { cardsOf } from '../list.harness.js';

const cell = (text, attributes = '') =>
  `<table:table-cell ${attributes}>${text && `<text:p>${text}</text:p>`}</table:table-cell>`;
const row = (cells, attributes = '') => `<table:table-row ${attributes}>${cells}</table:table-row>`;
const pair = (face, match) => row(cell(face) + cell(match));
const sheet = (rows, name = 'A', style = '') =>
  `<table:table table:name="${name}" table:style-name="${style}">${rows}</table:table>`;

const STYLES = `<style:style style:name="off"><style:table-properties table:display="false"/></style:style>
  <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
  <number:percentage-style style:name="N11"><number:number/><number:text> %</number:text></number:percentage-style>`;

const ods = (sheets, files = {}, body = 'spreadsheet') => ({
  'unit.ods': pack({
    'META-INF/manifest.xml': '<manifest:manifest/>',
    'content.xml': `<content>${STYLES}<office:body><office:${body}>${sheets}</office:${body}></office:body></content>`,
    ...files,
  }),
});

describe('importing ods', () => {
  for (const [xml, shown] of [
    [cell('50 %', 'office:value="0.5"'), '50 %'],
    [cell('', 'office:value="7"'), '7'],
    [cell('1. <text:span>Mai</text:span>'), '1. Mai'],
    [cell('a<text:s/>b<text:line-break/>c</text:p><text:p>d'), 'a b\nc\nd'],
    [cell('10<text:span text:style-name="up">3</text:span> m'), '10³ m'],
    [
      cell(
        '<text:ruby><text:ruby-base>猫</text:ruby-base><text:ruby-text>ねこ</text:ruby-text></text:ruby>',
      ),
      '猫',
    ],
    [
      '<table:table-cell><office:annotation><text:p>Check</text:p></office:annotation><text:p>y</text:p></table:table-cell>',
      'y',
    ],
  ]) {
    it(`shows a cell as ${JSON.stringify(shown)}`, async () => {
      expect(cardsOf(await read(ods(sheet(row(cell('x') + xml)))))).to.eql([`x|${shown}`]);
    });
  }

  it('counts repeated rows and cells, and makes only those that hold something', async () => {
    const gap = cell('', 'table:number-columns-repeated="16000"');
    const rows = [
      row(
        cell('Hotel', 'table:number-columns-repeated="2"') + gap,
        'table:number-rows-repeated="2"',
      ),
      pair('Hund', 'dog'),
      row(gap, 'table:number-rows-repeated="1000000"'),
      row(cell('ox')),
    ];
    const reading = await read(ods(sheet(rows.join(''))));
    expect(cardsOf(reading)).to.eql(['Hotel|Hotel', 'Hotel|Hotel', 'Hund|dog']);
    expect(reasons(reading)).to.eql(['1000004: rowLacksSide']);
  });

  it('repeats a merged cell where a row needs it, and never what it covers', async () => {
    const covered = '<table:covered-table-cell><text:p>old</text:p></table:covered-table-cell>';
    const rows =
      row(cell('groß', 'table:number-rows-spanned="2"') + cell('big')) +
      row(covered + cell('tall'));
    expect(cardsOf(await read(ods(sheet(rows))))).to.eql(['groß|big', 'groß|tall']);
  });

  it('reads the first visible sheet, and offers the others', async () => {
    const file = ods(sheet(pair('a', 'b'), 'Old', 'off') + sheet(pair('Hund', 'dog'), 'Pets'));
    const reading = await read(file);
    expect([cardsOf(reading), reading.sheetNames]).to.eql([['Hund|dog'], ['Old', 'Pets']]);
    expect(cardsOf(await read(file, { sheet: 0 }))).to.eql(['a|b']);
  });

  it('takes a picture that is anchored to a cell', async () => {
    const frame = `<draw:frame><draw:image xlink:href="Pictures/1.png"><text:p/></draw:image><svg:title>A fox</svg:title></draw:frame>`;
    const rows = row(`${cell('Fuchs')}<table:table-cell>${frame}</table:table-cell>`);
    const { deck, media } = await read(ods(sheet(rows), { 'Pictures/1.png': picture() }));
    expect(deck.cards[0].match).to.eql({ image: [...media.keys()][0], alt: 'A fox' });
  });

  const locked = { 'META-INF/manifest.xml': '<m><manifest:encryption-data/></m>' };
  const endless = sheet(row(cell('a') + cell('b'), 'table:number-rows-repeated="999999999"'));
  for (const [what, file, code] of [
    ['no rows', () => ods(sheet('')), 'listEmpty'],
    ['a password', () => ods('', locked), 'lockedFile'],
    ['broken XML', () => ods('<table:table>'), 'brokenArchive'],
    ['prose', () => ods('', {}, 'text'), 'isDocument'],
    ['a row without end', () => ods(endless), 'listTooLong'],
    ['many of them', () => ods(endless.repeat(5000)), 'listTooLong'],
  ]) {
    it(`names the cause for a file with ${what}`, async () => {
      expect(await causeOf(read(file()))).to.eql([code, 'unit.ods']);
    });
  }
});
