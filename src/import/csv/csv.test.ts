import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import Papa from 'papaparse';
import { LANGUAGES } from '../../locales/compiled/languages.js';
import { baseOf } from '../../locales/languages.js';
import { cardsOf, read, readCsv, skipsOf } from '../list.harness.js';

const PETS = ['dog|Hund', 'cat|Katze'];

describe('a CSV', () => {
  for (const [kind, text] of [
    ['numbers', '1. Mai,first of May\n2. Juni,second of June\n3. Juli,third of July'],
    ['signs', '- 3,minus three\n- 7,minus seven\n• 9,nine'],
    ['rows that look like headings', 'page,Seite\nchapter 1,Kapitel 1\n# 2,Nr. 2\nName:,Nom :'],
    ['a first row that may be a header', 'snake,none\ndog,4\nhen,2\nspider,8'],
    ['names of columns further down', 'hot,cold\nfront,back\nquestion,answer'],
    ['a single column of subjects', 'English\nMaths\nHistory'],
    ['markup', '**a**,<b>b</b>\n{{c1::c}},&amp;'],
    ['spaces and accents', 'a  b,c\u00A0d\ne\u0301,\uFA19'],
  ]) {
    it(`keeps ${kind} as written`, () => {
      const reading = readCsv(text);
      expect(cardsOf(reading)).to.eql(text.replaceAll(',', '|').split('\n'));
      expect(reading.skipped).to.eql([]);
    });
  }

  for (const [kind, text, cards = PETS] of [
    ['one column with dashes', 'Paris - Texas\nRome - Ohio', ['Paris - Texas', 'Rome - Ohio']],
    ['decimal commas', '1/2;0,5\n1/4;0,25', ['1/2|0,5', '1/4|0,25']],
    [
      'semicolons in its meanings',
      'rob,steal; take\nrun,go; flee',
      ['rob|steal; take', 'run|go; flee'],
    ],
    [
      'commas that nobody quoted',
      'cape,a point\nbay,a wide, calm inlet',
      ['cape|a point', 'bay|a wide, calm inlet'],
    ],
    [
      'dates and flags',
      'added,english,german,seen,\n2026-03-02,dog,Hund,,no\n2026-03-09,cat,Katze,,yes',
    ],
    [
      'a flag that has an odd value',
      'dog,Hund,wrong\ncat,Katze,right\nox,Ochse,skipped',
      [...PETS, 'ox|Ochse'],
    ],
    ['names of columns after an empty row', 'hot,cold\n\nfront,back', ['hot|cold', 'front|back']],
    ['dates and no header', '2026-03-02,dog,Hund\n2026-03-09,cat,Katze'],
    [
      'a topic on its first row only',
      'Pets,dog,Hund\n,cat,Katze\n,ox,Ochse',
      [...PETS, 'ox|Ochse'],
    ],
    ['the languages in every row', 'English,German,dog,Hund\nEnglish,German,cat,Katze'],
    [
      'a named column that is mostly empty',
      'English,Kana,Kanji\nriver,かわ,川\nyes,はい,\nthis,これ,',
      ['river|かわ', 'yes|はい', 'this|これ'],
    ],
  ]) {
    it(`is read with ${kind}`, () => expect(cardsOf(readCsv(text))).to.eql(cards));
  }

  it('takes a picture of the library from a cell', () => {
    const { deck, skipped } = readCsv('fox,emoji:🦊\nowl,🦉');
    expect([deck.cards.map(({ match }) => match), skipped]).to.eql([
      [{ image: 'emoji:🦊' }, { text: '🦉' }],
      [],
    ]);
  });

  it('pairs each gap of an Anki cloze with its sentence', () => {
    const reading = readCsv(
      '#separator:tab\n{{c1::Lima::city}} is in {{c2::Peru}}.\tcoast\n{{c1::a {{c2::b}}}} c\t\ndog\tHund',
    );
    expect(cardsOf(reading)).to.eql([
      '… is in Peru.|Lima|coast',
      'Lima is in ….|Peru|coast',
      '… c|a b',
      'a … c|b',
      'dog|Hund',
    ]);
  });

  it('keeps a card whose pile or colour is misspelt, and says so', () => {
    const reading = readCsv('face.text,pile,theme.accent\nRain,sidebord,red\nFog,extra,');
    expect(reading.deck.cards.map(({ pile }) => pile)).to.eql([undefined, 'extra']);
    expect(skipsOf(reading)).to.eql(['1 rowHeader', '2 rowValue', '2 rowValue']);
  });
});

describe('a header', () => {
  const languagesOf = (header) => {
    const [{ face, match }] = readCsv(`${header}\na,b`).deck.cards;
    return [face.lang, match.lang];
  };

  for (const reader of LANGUAGES) {
    it(`names languages in ${reader}`, () => {
      const names = new Intl.DisplayNames(reader, { type: 'language' });
      const own = baseOf(reader) === 'nb' ? 'no' : baseOf(reader);
      expect(languagesOf(`${names.of(own)},${names.of('la')}`)).to.eql([own, 'la']);
    });
  }

  for (const [header, languages] of [
    ['Tiếng Anh,Bahasa Indonesia', ['en', 'id']],
    ['Word (Espanol),английский язык', ['es', 'en']],
    ['en,sv', ['en', 'sv']],
    ['it,es', [undefined, undefined]],
  ]) {
    it(`reads ${header}`, () => expect(languagesOf(header)).to.eql(languages));
  }
});

describe('any table comes back cell for cell', () => {
  const unit = fc.oneof(
    fc.constantFrom(
      ...'",;\t|\n #-=:*`<&\'\u00A0',
      '\r\n',
      '1. ',
      ' - ',
      '---',
      'Unit 1',
      'e\u0301',
      '{{c1::',
      '}}',
    ),
    fc.string({ unit: 'grapheme', maxLength: 2 }),
  );
  const cell = fc
    .string({ unit, maxLength: 6 })
    .map((text) => text.trim())
    .filter((text) => text !== '' && !text.includes('\uFFFD'));
  const tables = fc.array(fc.tuple(cell, cell), { minLength: 2, maxLength: 8 });
  const sidesOf = ({ deck }) => deck.cards.map(({ face, match }) => [face.text, match?.text]);

  for (const delimiter of [',', ';', '\t']) {
    for (const header of [[], [['Front', 'Back']]]) {
      it(`between ${JSON.stringify(delimiter)}, ${header.length ? 'with' : 'without'} a header`, () => {
        const newlines = fc.constantFrom('\n', '\r\n', '\r');
        fc.assert(
          fc.property(tables, newlines, fc.boolean(), (rows, newline, quotes) => {
            const text = Papa.unparse([...header, ...rows], { delimiter, newline, quotes });
            // Without a header, a few unquoted rows can be a table in more than one way.
            const separator = header.length || quotes ? undefined : delimiter;
            expect(sidesOf(readCsv(text, { separator }))).to.eql(rows);
          }),
          { seed: 1, numRuns: 300 },
        );
      });
    }
  }

  it('also when it is pasted from a spreadsheet', () => {
    const rows = [
      ['1. Mai', '**a**  b'],
      ['2. Juni', 'c - d'],
      ['3. Juli', 'e,\nf'],
    ];
    expect(sidesOf(read(Papa.unparse(rows, { delimiter: '\t' })))).to.eql(rows);
  });
});
