import { expect } from 'chai';
import { inputOf } from '../source.js';
import { cardsOf, refusalOf, skipsOf } from '../list.harness.js';
import { openXlsx } from './xlsx.js';

const FORMATS = [0, 2, 12, 9, 164, 14, 22];
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/></numFmts>
  <cellStyleXfs><xf numFmtId="4"/></cellStyleXfs>
  <cellXfs>${FORMATS.map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;
const STRINGS = `<sst><si><t>R&amp;D_x000D_\nunit</t></si>
  <si><r><t>子</t></r><r><t>猫</t></r><rPh><t>コネコ</t></rPh></si>
  <si><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r><r><t> m</t></r></si></sst>`;

const text = (value, at = '') =>
  `<c ${at && `r="${at}"`} t="inlineStr"><is><t>${value}</t></is></c>`;
const pair = (face, match) => `<row>${text(face)}${text(match)}</row>`;

const openParts = (parts) => openXlsx({ parts, about: { name: 'unit.xlsx' } }, {});

function open(sheets, properties = '') {
  const names = Object.keys(sheets);
  const link = (id, type, path) => `<Relationship Id="${id}" Type="a/${type}" Target="${path}"/>`;
  const tab = (name) =>
    `<sheet name="${name}" r:id="${name}" ${name === 'Old' ? 'state="hidden"' : ''}/>`;
  const files = {
    'workbook.xml': `<workbook><workbookPr ${properties}/>${names.map(tab).join('')}</workbook>`,
    '_rels/workbook.xml.rels': `<Relationships>
      ${link('s', 'styles', 'styles.xml')}${link('t', 'sharedStrings', '/xl/strings.xml')}
      ${names.map((name) => link(name, 'worksheet', name)).join('')}</Relationships>`,
    'styles.xml': STYLES,
    'strings.xml': STRINGS,
    ...Object.fromEntries(
      names.map((name) => [name, `<x:sheetData>${sheets[name]}</x:sheetData>`]),
    ),
  };
  const entries = Object.entries(files).map(([path, xml]) =>
    inputOf(new Blob([xml]), `xl/${path}`),
  );
  return openParts(entries);
}

describe('openXlsx', () => {
  for (const [cell, shown, properties] of [
    ['<c><v>0.30000000000000004</v></c>', '0.3'],
    ['<c><v>9780306406157</v></c>', '9780306406157'],
    ['<c s="1"><v>0.5</v></c>', '0.50'],
    ['<c s="2"><v>0.5</v></c>', '1/2'],
    ['<c s="3"><v>0.5</v></c>', '50%'],
    ['<c s="4"><v>36526</v></c>', '2000-01-01'],
    ['<c s="4"><v>0</v></c>', '1904-01-01', 'date1904="1"'],
    ['<c s="4" t="d"><v>2001-02-03T00:00:00Z</v></c>', '2001-02-03'],
    ['<c t="b"><v>1</v></c>', 'TRUE'],
    ['<c><f>2+2</f><v>4</v></c>', '4'],
    ['<c t="str"><f>A1</f><v>007</v></c>', '007'],
    ['<c t="s"><v>0</v></c>', 'R&D\nunit'],
    ['<c t="s"><v>1</v></c>', '子猫'],
    ['<c t="s"><v>2</v></c>', '10³ m'],
    [text('&#x1F98A;&#29483;'), '🦊猫'],
  ]) {
    it(`shows a cell as ${JSON.stringify(shown)}`, async () => {
      const source = await open({ A: `<row>${text('x')}${cell}</row>` }, properties);
      expect(cardsOf(source.read())).to.eql([`x|${shown}`]);
    });
  }

  for (const [language, date] of Object.entries({
    'en-US': '2/3/2001',
    'en-GB': '03/02/2001',
    de: '03.02.2001',
    ja: '2001/02/03',
    sv: '2001-02-03',
    th: '3/2/2001',
  })) {
    it(`shows the short date of a reader in ${language}`, async () => {
      Object.defineProperty(navigator, 'language', { value: language, configurable: true });
      const cells = '<c s="5"><v>36925</v></c><c s="6"><v>36925.75</v></c>';
      const source = await open({ A: `<row>${cells}</row>` }).finally(() =>
        Reflect.deleteProperty(navigator, 'language'),
      );
      expect(cardsOf(source.read())).to.eql([`${date}|${date} 18:00`]);
    });
  }

  it('keeps the places of sparse cells', async () => {
    const rows = `<row r="3">${text('dog', 'B3')}${text('Hund', 'D3')}</row>
      <row r="4">${text('cat', 'B4')}${text('Katze', 'D4')}</row><row r="9">${text('ox', 'B9')}</row>`;
    const reading = (await open({ A: rows })).read();
    expect(reading.choices).to.eql({ sheet: 0, header: false, columns: { face: 1, match: 3 } });
    expect(skipsOf(reading)).to.eql(['9 rowLacksSide']);
  });

  it('repeats a merged cell in the rows that would lack a side', async () => {
    const rows = `${pair('big', 'groß')}<row>${text('large')}</row><row>${text('ox')}</row>`;
    const reading = (await open({ A: `${rows}<mergeCell ref="B1:B2"/>` })).read();
    expect([cardsOf(reading), skipsOf(reading)]).to.eql([
      ['big|groß', 'large|groß'],
      ['3 rowLacksSide'],
    ]);
  });

  it('reads the first visible sheet with content, and offers the others', async () => {
    const source = await open({ Old: pair('a', 'b'), Blank: '', Pets: pair('dog', 'Hund') });
    const reading = source.read();
    expect([cardsOf(reading), skipsOf(reading)]).to.eql([['dog|Hund'], ['Old sheetUnused']]);
    expect([reading.choices.sheet, reading.sheetNames]).to.eql([2, ['Old', 'Blank', 'Pets']]);
    expect(cardsOf(source.read({ sheet: 0 }))).to.eql(['a|b']);
  });

  it('refuses an empty or damaged workbook by name', async () => {
    expect(await refusalOf(() => open({ A: '' }))).to.include('“unit.xlsx” is empty');
    for (const A of ['<row><c></row>', '<row><!-- ', `${pair('a', 'b')}<row`]) {
      expect(await refusalOf(() => open({ A }))).to.include('“unit.xlsx” is damaged');
    }
    expect(await refusalOf(() => openParts([]))).to.include('damaged');
  });
});
