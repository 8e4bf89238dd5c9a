import { expect } from 'chai';
import { causeOf } from '../../media/samples.harness.js';
import { pack, picture, pictures, read, reasons } from '../files.harness.js';
import { cardsOf } from '../list.harness.js';

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const line = (text) => `<w:p>${text.startsWith('<') ? text : run(text)}</w:p>`;
const heading = (text) => line(`<w:pPr><w:pStyle w:val="berschrift1"/></w:pPr>${run(text)}`);
const cell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${line(text)}</w:tc>`;
const row = (...cells) =>
  `<w:tr>${cells.map((one) => (/^<w:t[cr]/.test(one) ? one : cell(one))).join('')}</w:tr>`;
const table = (...rows) => `<w:tbl>${rows.join('')}</w:tbl>`;

const partsOf = (body, files = {}) => ({
  'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
  'word/styles.xml': '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>',
  'word/_rels/document.xml.rels': `<Relationships><Relationship Id="s" Type="a/styles" Target="styles.xml"/>
    <Relationship Id="p" Type="a/image" Target="media/image1.png"/></Relationships>`,
  ...files,
});
const docx = (body, files?) => ({ 'unit.docx': pack(partsOf(body, files)) });

const PETS = [row('Hund', 'dog'), row('Katze', 'cat'), row('Maus', 'mouse')];
const PAIRS = ['Hund|dog', 'Katze|cat', 'Maus|mouse'];
const TYPED = PAIRS.map((pair) => line(pair.replace('|', ' - '))).join('');

describe('importing docx', () => {
  const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  for (const [xml, shown] of [
    [`${run('1. M')}<w:proofErr/>${run('ai', '<w:b/>')}`, '1. Mai'],
    [
      `<w:del><w:r><w:delText>old</w:delText><w:br/></w:r></w:del><w:ins>${run('new')}</w:ins>`,
      'new',
    ],
    [`<w:moveFrom>${run('there')}</w:moveFrom><w:moveTo>${run('here')}</w:moveTo>`, 'here'],
    [`${run('seen')}${run('unseen', '<w:vanish/>')}`, 'seen'],
    [
      `<w:r><w:instrText>HYPERLINK</w:instrText></w:r><w:hyperlink>${run('link')}</w:hyperlink>`,
      'link',
    ],
    [
      `${run('T')}<w:r><w:noBreakHyphen/><w:t>shirt</w:t><w:br/><w:t>top</w:t></w:r>`,
      'T-shirt\ntop',
    ],
    [`${run('H')}${run('2', '<w:vertAlign w:val="subscript"/>')}${run('O')}`, 'H₂O'],
    [`${run('go')}<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>${run('went')}`, 'go→went'],
    [`${run('2')}<w:r><w:sym w:font="Symbol" w:char="F070"/></w:r>${run('r')}`, '2πr'],
    [`${run('1')}${run('st', '<w:vertAlign w:val="superscript"/>')}`, '1st'],
    [
      `<w:r><w:ruby><w:rt>${run('ねこ')}</w:rt><w:rubyBase>${run('猫')}</w:rubyBase></w:ruby></w:r>`,
      '猫',
    ],
    [`<m:f><m:num>${math('a+1')}</m:num><m:den>${math('2')}</m:den></m:f>`, '(a+1)/2'],
    [`<m:sSup><m:e>${math('x')}</m:e><m:sup>${math('-1')}</m:sup></m:sSup>`, 'x⁻¹'],
  ]) {
    it(`shows a cell as ${JSON.stringify(shown)}`, async () => {
      expect(cardsOf(await read(docx(table(row('x', xml)))))).to.eql([`x|${shown}`]);
    });
  }

  it('takes its title from a heading in any language, or from a lone line', async () => {
    for (const above of [
      line('Name: ____') + heading('Pets') + line('Learn these.'),
      line('Pets'),
    ]) {
      const reading = await read(docx(above + table(...PETS)));
      expect([reading.deck.title, cardsOf(reading), reading.skipped]).to.eql(['Pets', PAIRS, []]);
    }
  });

  it('reads paragraphs as typed text, in a frame or below a small table too', async () => {
    const framed = table(`<w:tr><w:tc>${TYPED}</w:tc></w:tr>`);
    for (const body of [TYPED, framed, table(row('Name', 'Date')) + TYPED]) {
      const reading = await read(docx(heading('Pets') + body));
      expect([reading.deck.title, cardsOf(reading)]).to.eql(['Pets', PAIRS]);
    }
  });

  it('joins tables of one width, offers each, and reports another', async () => {
    const header = row('German', 'English');
    const file = docx(
      table(row('Name', 'Class', 'Date')) +
        heading('Pets') +
        table(header, ...PETS) +
        heading('Farm') +
        table(header, row('Kuh', 'cow')),
    );
    const reading = await read(file);
    expect(cardsOf(reading)).to.eql([...PAIRS, 'Kuh|cow']);
    expect(reasons(reading)).to.include('1: Name, Class, Date: partUnused');
    const farm = await read(file, { sheet: reading.sheetNames.indexOf('3: Farm') });
    expect([farm.deck.title, cardsOf(farm)]).to.eql(['Farm', ['Kuh|cow']]);
  });

  it('takes a row that is marked as a header for one', async () => {
    const marked = (value) =>
      table(row(`<w:trPr><w:tblHeader ${value}/></w:trPr>`, 'Tier', 'Beast'), ...PETS);
    expect(cardsOf(await read(docx(marked(''))))).to.eql(PAIRS);
    expect(cardsOf(await read(docx(marked('w:val="0"'))))).to.eql(['Tier|Beast', ...PAIRS]);
  });

  it('follows merged cells, and leaves out a deleted row', async () => {
    const body = table(
      row(cell('groß', '<w:vMerge w:val="restart"/>'), 'big'),
      row(cell('', '<w:vMerge/>'), 'tall'),
      row('<w:trPr><w:del/></w:trPr>', 'alt', 'old'),
      row(cell('Both columns', '<w:gridSpan w:val="2"/>')),
      ...PETS,
    );
    expect(cardsOf(await read(docx(body)))).to.eql(['groß|big', 'groß|tall', ...PAIRS]);
  });

  it('takes a picture in a cell, and names one that is damaged', async () => {
    const drawing = `<w:r><mc:Choice><wp:docPr descr="A fox"/><a:blip r:embed="p"/></mc:Choice>
      <mc:Fallback><v:imagedata r:id="p"/></mc:Fallback></w:r>`;
    const body = table(row('Fuchs', drawing));
    const { deck, media, skipped } = await read(docx(body, { 'word/media/image1.png': picture() }));
    expect([deck.cards[0].match, skipped]).to.eql([
      { image: [...media.keys()][0], alt: 'A fox' },
      [],
    ]);
    const damaged = await read(docx(body, { 'word/media/image1.png': 'none' }));
    expect(reasons(damaged)).to.include('1: brokenPicture');
  });

  it('is read from a zip, but does not take the place of photos', async () => {
    expect(cardsOf(await read({ 'a.zip': pack(docx(table(...PETS))) }))).to.eql(PAIRS);
    const reading = await read({ ...docx(table(...PETS)), ...pictures('a.png', 'b.png') });
    expect([reading.media.size, reasons(reading)]).to.eql([2, ['unit.docx: otherDeck']]);
  });

  it('names the cause for an empty, damaged or endless document', async () => {
    expect(await causeOf(read(docx(line(''))))).to.eql(['listEmpty', 'unit.docx']);
    expect(await causeOf(read(docx('<w:p>')))).to.eql(['brokenArchive', 'unit.docx']);
    const endless = table(row('a', 'b').repeat(10_002));
    expect(await causeOf(read(docx(endless)))).to.eql(['listTooLong', 'unit.docx']);
  });
});
