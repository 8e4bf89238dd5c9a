import { expect } from 'chai';
import fc from 'fast-check';
import { parseDeck } from '../../deck/parse.js';
import { attempt, Problem } from '../../deck/problem.js';
import { cardsOf, read, refusalOf, skipsOf } from '../list.harness.js';

const PETS = ['dog|Hund', 'cat|Katze'];

describe('openText', () => {
  it('reads a row of emoji as twins', () => {
    for (const text of ['🐶 👨‍👩‍👧 🇩🇪 👍🏽', '🐶👨‍👩‍👧🇩🇪👍🏽'])
      expect(cardsOf(read(text))).to.deep.equal(['🐶', '👨‍👩‍👧', '🇩🇪', '👍🏽']);
  });

  it('offers the words between commas as twins, and leaves sentences whole', () => {
    const text = 'cat, guinea pig, mouse,\nhorse, cow, sheep, pig\nduck, hen';
    expect(cardsOf(read(text, read(text).alternative)).join('|')).to.equal(
      'cat|guinea pig|mouse|horse|cow|sheep|pig|duck|hen',
    );
    const sentences = ['Well, if you ask me, no', 'Yes, I said, and then I left'];
    expect(cardsOf(read(sentences.join('\n'), { layout: 'words' }))).to.deep.equal(sentences);
  });

  describe('separators', () => {
    const SEPARATORS = [
      '\t',
      ',',
      ', ',
      ';',
      ' ; ',
      '|',
      ' - ',
      ' – ',
      '—',
      ' -',
      '- ',
      '=',
      ' = ',
    ];
    const RARER = [
      ': ',
      ':',
      ' -> ',
      '=>',
      ' → ',
      '：',
      '，',
      '；',
      '＝',
      ' --- ',
      '::',
      ' / ',
      '   ',
    ];
    for (const separator of [...SEPARATORS, ...RARER, '\u00A0-\u00A0']) {
      it(`splits at ${JSON.stringify(separator)}`, () => {
        expect(cardsOf(read(`dog${separator}Hund\ncat${separator}Katze`))).to.eql(PETS);
      });
    }

    for (const [name, text, cards = PETS] of [
      ['any line end', 'dog,Hund\rcat,Katze\r\n\n,\n'],
      ['a sep= line', 'sep=~\ndog~Hund\ncat~Katze'],
      [
        'mixed marks',
        'dog - Hund\ncat = Katze\nox: Ochse\nbee – Biene',
        [...PETS, 'ox|Ochse', 'bee|Biene'],
      ],
      ['numbered lines', '1. dog - Hund\n2) cat - Katze'],
      ['numbers from a word processor', '1.\tdog - Hund\n2.\tcat - Katze'],
      ['bullets', '- dog: Hund\n• cat: Katze'],
      [
        'dates, which are not numbering',
        '1. Mai - May Day\n3. Oktober - Unity Day',
        ['1. Mai|May Day', '3. Oktober|Unity Day'],
      ],
      ['ordinals', '1. - erste\n2. - zweite', ['1.|erste', '2.|zweite']],
      [
        'numbers that tell entries apart',
        '1. Person,ich\n2. Person,du',
        ['1. Person|ich', '2. Person|du'],
      ],
      ['a stale directive in a fence', '```\n#separator:tab\ndog;Hund\ncat;Katze\n```'],
      ['a code fence', '```csv\ndog,Hund\ncat,Katze\n```'],
      [
        'a Markdown table',
        'Pets:\n\n| Pet | Tier |\n|:--|---|\n| dog | Hund |\n| or | a \\| b |',
        ['dog|Hund', 'or|a | b'],
      ],
      ['rows that end in semicolons', 'dog,Hund;cat,Katze;'],
      ['rows that end in a custom string', 'dog --- Hund ## cat --- Katze'],
      ['typed pairs on one line', 'dog - Hund, cat - Katze'],
      ['a lone pair', 'dog - Hund, der', ['dog|Hund, der']],
      [
        'commas in meanings',
        'Pets, week 2\ndog - Hund, der\ncat - Katze, die',
        ['dog|Hund, der', 'cat|Katze, die'],
      ],
      [
        'commas in terms',
        'go, went - gehen\nsee, saw - sehen',
        ['go, went|gehen', 'see, saw|sehen'],
      ],
      [
        'unquoted commas',
        'bay,a wide, calm inlet\ncape,a high, rocky point',
        ['bay|a wide, calm inlet', 'cape|a high, rocky point'],
      ],
      ['an unquoted number', 'ten,10\nthousand,1,000', ['ten|10', 'thousand|1,000']],
      [
        'hyphens',
        'e-mail - E-Mail\nx-ray - Röntgen - Bild',
        ['e-mail|E-Mail', 'x-ray|Röntgen - Bild'],
      ],
      ['times', '12:30 - half past\n1:15 - quarter past', ['12:30|half past', '1:15|quarter past']],
      ['times before a colon', '12:30: half past\n1:00: one', ['12:30|half past', '1:00|one']],
      ['sums', '5 - 3 = 2\n12 : 4 = 3', ['5 - 3|2', '12 : 4|3']],
      ['sums in a table', '5 - 3,2\n9 - 1,8', ['5 - 3|2', '9 - 1|8']],
      ['decimal commas', '1/2 = 0,5\n1/4 = 0,25', ['1/2|0,5', '1/4|0,25']],
      ['formulas as meanings', 'force: F = ma\nwork: W = Fs', ['force|F = ma', 'work|W = Fs']],
      ['a change of script', 'ice cream 冰淇淋\ncat 猫', ['ice cream|冰淇淋', 'cat|猫']],
      ['quoted cells', 'a,"b, ""c"""\n"d\r\ne", "f, g"', ['a|b, "c"', 'd\ne|f, g']],
      [
        'stray quotes',
        '"dog,Hund\ncat,Katze\n"Hi" there,Hallo\ninch,1"x',
        ['"dog|Hund', 'cat|Katze', '"Hi" there|Hallo', 'inch|1"x'],
      ],
      ['quotes in a typed list', '"Hi" - "Hallo\nbye - ciao"', ['"Hi"|"Hallo', 'bye|ciao"']],
      [
        'one column',
        'Oslo\nParis, Texas\nRome\n"Bonn, Rhine"',
        ['Oslo', 'Paris, Texas', 'Rome', '"Bonn, Rhine"'],
      ],
      [
        'one column of hyphens and times',
        'well-known\n12:30\nx-ray\n1:15',
        ['well-known', '12:30', 'x-ray', '1:15'],
      ],
      [
        'values as typed',
        '1/2,0.50\n3 < 5,<b>true</b>\n#f00,&amp;',
        ['1/2|0.50', '3 < 5|<b>true</b>', '#f00|&amp;'],
      ],
      [
        'invisible debris',
        ' ice\u00A0 cream\0,\x1b[31mGlace\u0301\x1b[0m\u200B',
        ['ice cream|Glacé'],
      ],
    ]) {
      it(`reads ${name}`, () => expect(cardsOf(read(text))).to.eql(cards));
    }

    it('takes any string as the separator, or none', () => {
      expect(cardsOf(read('dog (is) Hund\ncat (is) Katze', { separator: '(is)' }))).to.eql(PETS);
      expect(cardsOf(read('a,b\nc,d', { separator: '' }))).to.eql(['a,b', 'c,d']);
    });

    it('numbers rows as an editor does', () => {
      expect(skipsOf(read('a,"b\n\nc"\n\nd,\ne,f'))).to.eql(['5 rowLacksSide']);
    });
  });

  describe('refusals', () => {
    for (const [kind, text, message] of [
      ['nothing', ' \n', 'is empty'],
      ['a web page', '<!DOCTYPE html>\n<html><body>Not found', 'is a web page'],
      ['RTF', '{\\rtf1\\ansi dog - Hund}', 'RTF'],
      ['binary data', '\0\x01\x02abc'.repeat(9), 'not a text list'],
      ['too many cards', 'a,b\n'.repeat(10_001), 'limit of 10,000 cards'],
      ['an endless line', 'a'.repeat(5e6), 'row 1'],
    ]) {
      it(`names a file that holds ${kind}`, async () => {
        const refusal = await refusalOf(() => read(text, {}, { name: 'unit.csv' }));
        expect(refusal).to.include('“unit.csv”').and.include(message);
      });
    }

    it('reads a list about HTML', () => {
      expect(cardsOf(read('<html>\troot\n<br>\tbreak'))).to.eql(['<html>|root', '<br>|break']);
    });
  });

  it('reads a full deck', () => {
    const rows = Array.from({ length: 10_000 }, (_, index) => `w${index},"m, ${index}"`);
    expect(read(['Word,Meaning', ...rows].join('\n')).deck.cards).to.have.length(10_000);
  });

  it('makes every line a card or reports it, and reads the same under its own choices', () => {
    const pieces = [...'ab1 ,;\t|-=:#.猫\n\n\n', ' - ', '\r\n', 'Word', 'Deutsch', 'Unit 1', '---'];
    const lists = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(lists, (list) => {
        const text = `x${list}\nend`;
        const reading = read(text);
        const { deck, skipped, choices } = reading;
        const rows = text.split(/\r?\n/).filter((line) => /[^\s,;]/.test(line));
        const bare = rows.filter((line) => !/[^\s,;|:=#-]/.test(line));
        const reported = skipped.filter(({ place }) => typeof place === 'number');
        const linesIn = ({ face, match, note }) =>
          [face.text, match?.text, note].join().split('\n').length;
        const isStacked = ['alternating', 'blocks', 'labelled'].includes(choices.layout);
        const shown = deck.cards.reduce((sum, card) => sum + linesIn(card) + Number(isStacked), 0);
        const accounted =
          shown +
          reported.reduce((sum, { text }) => sum + text.split('\n').length + Number(isStacked), 0);
        const isInColumn = choices.layout === 'wrapped' && reported.length < skipped.length;
        if (!isInColumn) expect(accounted).to.be.at.least(rows.length - bare.length);
        if (deck.cards.length > 0) expect(parseDeck(deck)).to.eql(deck);
        expect(read(text, choices)).to.eql(reading);
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it('throws nothing but a Problem', () => {
    const unit = fc.oneof(
      fc.constantFrom(...'"",,\t\n\n\\([', '#html:true\n', 'face.text', '<img src=', '[sound:'),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const choices = fc.record(
      {
        separator: fc.string({ unit, maxLength: 2 }),
        header: fc.boolean(),
        columns: fc.record({ face: fc.nat(4), match: fc.nat(4) }),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), choices, (text, chosen) => {
        const reading = attempt(() => read(text, chosen));
        if (reading instanceof Problem || reading.deck.cards.length === 0) return;
        expect(parseDeck(reading.deck)).to.eql(reading.deck);
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});
