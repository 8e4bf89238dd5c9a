import { expect } from 'chai';
import { describe, it } from 'node:test';
import { cardsOf, read, readCsv, skipsOf } from '../list.harness.js';

const PETS = ['dog|Hund', 'cat|Katze'];
const QUIZ = ['Capital of France?|Paris', '2 + 2?|4'];

function reads(cases) {
  for (const [text, cards = PETS, separator] of cases) {
    const choice = separator ? ` at ${JSON.stringify(separator)}` : '';
    it(`reads ${JSON.stringify(text)}${choice}`, () => {
      const reading = read(text, separator === '\n' ? { layout: 'alternating' } : { separator });
      expect(cardsOf(reading)).to.eql(cards);
      expect(read(text, reading.choices)).to.eql(reading);
    });
  }
}

describe('a pasted list', () => {
  describe('whose form shows only in its content', () => {
    reads([
      ['Q: Capital of France? A: Paris\nQ: 2 + 2? A: 4', QUIZ],
      ['Question 1: Capital of France?\tAnswer 1: Paris\nQuestion 2: 2 + 2?\tAnswer 2: 4', QUIZ],
      ['问：法国的首都？答：巴黎\n问：二加二？答：四', ['法国的首都？|巴黎', '二加二？|四']],
      [
        '```\nEvent,Year\nSea,1912\nMoon,1969\nWall,1989\n```',
        ['Sea|1912', 'Moon|1969', 'Wall|1989'],
      ],
      [
        'Event,Year\nTitanic,1912\nMoon,1969\nWall,1989',
        ['Titanic|1912', 'Moon|1969', 'Wall|1989'],
      ],
      [
        'half,one half\ntwo,2\nten,10\nsix,6\npi,three',
        ['half|one half', 'two|2', 'ten|10', 'six|6', 'pi|three'],
      ],
    ]);
  });

  describe('with a chosen separator', () => {
    reads([
      ['dog-Hund\ncat-Katze', PETS, '-'],
      ['dog-Hund\ncat = Katze', PETS, '-'],
      ['dog Hund\ncat Katze\nguinea pig Meerschweinchen', PETS, ' '],
      ['dog  Hund\ncat  Katze\nguinea pig', PETS, ' '],
      ['dog-Hund\ncat - Katze\ne-mail - Mail', [...PETS, 'e-mail|Mail'], '-'],
      ['3+4:7\n2+2:4\n5+7:12', ['3+4|7', '2+2|4', '5+7|12'], ':'],
      ['dog:Hund\ncat:Katze\n3+4:7', [...PETS, '3+4|7'], ':'],
      ['1\tx = 1 m\n2\ty = 3 m', ['1|x = 1 m', '2|y = 3 m'], '\t'],
    ]);
  });

  describe('with a lone space or slash on each line', () => {
    for (const separator of [' ', '/'])
      it(`gives twins, and offers to split at “${separator}”`, () => {
        const text = PETS.join('\n').replaceAll('|', separator);
        const reading = read(text);
        expect(cardsOf(reading)).to.eql(text.split('\n'));
        expect(cardsOf(read(text, reading.alternative))).to.eql(PETS);
      });
  });

  describe('that was typed in haste', () => {
    reads([
      ['dog - Hund\ncat - Katze\nSee you on Friday :)'],
      [
        'dog -Hund\ncat- Katze\ncow-Kuh\nfox-Fuchs\nhen - Huhn\npig = Schwein',
        [...PETS, 'cow|Kuh', 'fox|Fuchs', 'hen|Huhn', 'pig|Schwein'],
      ],
    ]);
  });

  describe('with marks', () => {
    reads([
      ['dog-Hund\ncat-Katze\ncow-Kuh', [...PETS, 'cow|Kuh']],
      ['well-known\nx-ray\nice-cream', ['well-known', 'x-ray', 'ice-cream']],
      ['one-1\ntwo-2', ['one|1', 'two|2']],
      ['dog-Hund, der\ncat-Katze, die', ['dog|Hund, der', 'cat|Katze, die']],
      ['1914-1918\n1939-1945', ['1914-1918', '1939-1945']],
      ['Words: pets\ndog - Hund\ncat - Katze'],
      ['1 - 1st\n2 - 2nd', ['1|1st', '2|2nd']],
      ['H2O–water\nCO2–gas', ['H2O|water', 'CO2|gas']],
      ['http://a.b/c\nhttp://d.e/f', ['http://a.b/c', 'http://d.e/f']],
      ['Hund, -e   dog\nKatze, -n   cat', ['Hund, -e|dog', 'Katze, -n|cat']],
      ['dog - Hund\nT-shirt\ncat - Katze'],
      ['Test at 12:30\ndog: Hund\ncat: Katze'],
      ['big - large,huge\nsmall - little,tiny', ['big|large,huge', 'small|little,tiny']],
      ['gehen = go,went,gone\nsehen = see,saw,seen', ['gehen|go,went,gone', 'sehen|see,saw,seen']],
    ]);

    it('splits a .csv at its commas all the same', () => {
      const reading = readCsv('big - large,huge\nwee - little,tiny');
      expect(cardsOf(reading)).to.eql(['big - large|huge', 'wee - little|tiny']);
    });
  });

  describe('from a word processor', () => {
    reads([
      [
        'dog\t\tHund\nelephant\tElefant\ncat\t\tKatze',
        ['dog|Hund', 'elephant|Elefant', 'cat|Katze'],
      ],
      ['dog\tHund\t\ncat\tKatze\t\nox\t\trare'],
      ['dog\t-\tHund\ncat\t\t-\tKatze'],
      ...['\uF0B7\t', 'o\t', '➢ ', '☐ ', '- [ ] '].map((dot) => [
        `${dot}dog - Hund\n${dot}cat - Katze`,
      ]),
      ['a.\tdog - Hund\nb.\tcat - Katze'],
      ['a) dog - Hund\nb) cat - Katze'],
      ['a) dog\nb) cat', ['dog', 'cat']],
      ['a)\tdog\tHund\nb)\tcat\tKatze'],
      ['① apple 苹果\n② cat 猫', ['apple|苹果', 'cat|猫']],
      ['1 apple 苹果\n2 cat 猫', ['apple|苹果', 'cat|猫']],
      ['1 km = 1000 m\n1 kg = 1000 g', ['1 km|1000 m', '1 kg|1000 g']],
      ['1 dog - 1 Hund\n2 cats - 2 Katzen', ['1 dog|1 Hund', '2 cats|2 Katzen']],
      ['■\tsquare\n●\tcircle\n◆\tdiamond', ['■|square', '●|circle', '◆|diamond']],
    ]);
  });

  describe('with a column that only goes with the words', () => {
    reads([
      [
        'apple\tn.\t苹果\nrun\tv.\t跑\nhappy\tadj.\t高兴的',
        ['apple|苹果|n.', 'run|跑|v.', 'happy|高兴的|adj.'],
      ],
      ['apple\t/ˈæpl/\t苹果', ['apple|苹果|/ˈæpl/']],
      ['der\tHund\tdog\ndie\tKatze\tcat', ['Hund|dog|der', 'Katze|cat|die']],
      ['猫\tmāo\tcat\n狗\tgǒu\tdog', ['猫|cat|māo', '狗|dog|gǒu']],
      ['Hund\tder\nKatze\tdie', ['Hund|der', 'Katze|die']],
      ['1\tHund\tder\n2\tKatze\tdie', ['Hund|der', 'Katze|die']],
    ]);
  });

  describe('with several entries on a line', () => {
    reads([
      ['cat, dog, mouse, bird, fish, horse', ['cat', 'dog', 'mouse', 'bird', 'fish', 'horse']],
      ['word,reading,meaning', []],
      ['bay,a wide, calm inlet', ['bay|a wide, calm inlet']],
      [
        'dog - Hund, cat - Katze, cow - Kuh\nred - rot, blue - blau',
        [...PETS, 'cow|Kuh', 'red|rot', 'blue|blau'],
      ],
    ]);
  });

  describe('as people type it', () => {
    reads([
      ['GARDEN\n- dog: Hund\n-cat: Katze\n-'],
      ['3rd - May - 2026\nClass 5\n\n• dog – Hund\n• cat – Katze'],
      ['Here you are:\n\n1. **dog** – Hund\n2. **cat** – Katze\n\nEnjoy!'],
      [
        'Pets\ndog : Hund\ncat : Katze\n\nFarm\nox : Ochse\ncow : Kuh',
        [...PETS, 'ox|Ochse', 'cow|Kuh'],
      ],
      ['Unit 2 - Pets\ndog - Hund\ncat - Katze\nunit 3 - Einheit 3', [...PETS, 'unit 3|Einheit 3']],
      ['dog (Hund)\ncat (Katze)'],
      ['dog ...... Hund\ncat ..... Katze'],
      ['house дом\nice cream мороженое', ['house|дом', 'ice cream|мороженое']],
      ['-less: without\n-ful: full of', ['-less|without', '-ful|full of']],
      ['T-shirt\nice-cream\nteddy-bear', ['T-shirt', 'ice-cream', 'teddy-bear']],
      [
        'Terms\ndelta\nland at a river mouth\nbay\na wide, calm inlet',
        ['delta|land at a river mouth', 'bay|a wide, calm inlet'],
      ],
      ['사과\napple\n학교\nschool', ['사과|apple', '학교|school']],
      [
        'cell\ta unit\nof life\ngene\ta code\nDNA\tan acid',
        ['cell|a unit\nof life', 'gene|a code', 'DNA|an acid'],
      ],
      [
        '| Pet | Tier |\n|---|---|\n| ## Home | ## Haus |\n| **dog** | *Hund* |\n| ox | - |\n| `cat` | Katze |',
      ],
      ['{{c1::Gold}} is Au.\t\n{{c1::Iron}} is Fe.\t', ['… is Au.|Gold', '… is Fe.|Iron']],
    ]);

    it('is split at its tabs, however long or full of marks its cells are', () => {
      for (const side of ['so long, '.repeat(200), 'a: b, c: d']) {
        expect(cardsOf(read(`${side}1\t${side}2\n${side}3\t${side}4`))).to.eql([
          `${side}1|${side}2`,
          `${side}3|${side}4`,
        ]);
      }
    });

    it('keeps its numbers if asked to', () => {
      const text = '1. Mai - May Day\n2. Juni - Republic Day';
      expect(read(text).choices.unnumbered).to.equal(true);
      expect(cardsOf(read(text, { unnumbered: false }))[0]).to.equal('1. Mai|May Day');
      const reading = read('1) one\n2) two', { separator: ')', unnumbered: false });
      expect(cardsOf(reading)).to.eql(['1|one', '2|two']);
    });
  });

  describe('offers the next best reading', () => {
    for (const [text, cards] of [
      ['T-shirt\nice-cream', ['T|shirt', 'ice|cream']],
      ['dog\nHund\ncat\nKatze', PETS],
      ['Sea\n1912\nMoon\n1969', ['Sea|1912', 'Moon|1969']],
      ['12-Jan\n14-Feb\n3-Mar', ['12-Jan', '14-Feb', '3-Mar']],
      ['x - 3 = 0\ny - 2 = 1', ['x - 3|0', 'y - 2|1']],
      ['cell: a unit\nof all life\ngene: a code', ['cell|a unit\nof all life', 'gene|a code']],
      ['dog - Hund\ncat = Katze', ['dog - Hund', 'cat = Katze']],
      ['dog\tHund\nox\ncat\tKatze', PETS],
    ]) {
      it(`of ${JSON.stringify(text)}`, () => {
        expect(cardsOf(read(text))).not.to.eql(cards);
        expect(cardsOf(read(text, read(text).alternative))).to.eql(cards);
      });
    }
  });

  describe('with a side on each line', () => {
    reads([
      ['Q: Capital of France?\nA: Paris\nQ: 2 + 2?\nA: 4', QUIZ],
      [
        'Quiz\n\nQuestion 1: Capital of France?\n\nAnswer: Paris\nQuestion 2: 2 + 2?\nAnswer: 4',
        QUIZ,
      ],
      ['Capital of France?\nParis\n2 + 2?\n4', QUIZ],
      ['Q: Pets?\nA: dog\ncat\nQ: 2 + 2?\nA: 4', ['Pets?|dog\ncat', '2 + 2?|4']],
      ['Hund\ndog\n\nKatze\ncat\n\nMaus\nmouse', ['Hund|dog', 'Katze|cat', 'Maus|mouse']],
      ['dog - Hund\ncat - Katze\n\nox - Ochse\ncow - Kuh', [...PETS, 'ox|Ochse', 'cow|Kuh']],
      ['dog\nHund\nUnit 2\ncat\nKatze', PETS, '\n'],
      ['dog\n\nHund\n\ncat\n\nKatze', PETS, '\n'],
    ]);

    it('reports a line that is left over', () => {
      const reading = read('dog\nHund\nox\n\ncat\nKatze', { layout: 'alternating' });
      expect([cardsOf(reading), skipsOf(reading)]).to.eql([PETS, ['3 rowLacksSide']]);
    });
  });
});
