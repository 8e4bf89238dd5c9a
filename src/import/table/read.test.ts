import { expect } from 'chai';
import { cardsOf, mediaNamed, read, readCsv, skipsOf } from '../list.harness.js';

const PETS = ['dog|Hund', 'cat|Katze'];

describe('readTable', () => {
  it('sets a title, header and sections aside, and says so', () => {
    const reading = read(
      'Tiere;\n;\nEnglisch;Deutsch\n## Haus\ndog;Hund\nLektion 2;\nenglisch;deutsch\ncat;Katze\n;Maus',
    );
    expect(reading.deck.title).to.equal('Tiere');
    expect(cardsOf(reading)).to.eql(PETS);
    expect(reading.deck.cards[0]).to.eql({
      face: { text: 'dog', lang: 'en' },
      match: { text: 'Hund', lang: 'de' },
    });
    expect(skipsOf(reading)).to.eql([
      '1 rowTitle',
      '3 rowHeader',
      '4 rowSection',
      '6 rowSection',
      '7 rowHeader',
      '9 rowLacksSide',
    ]);
    expect(reading.choices).to.eql({
      layout: 'separated',
      separator: ';',
      header: true,
      columns: { face: 0, match: 1 },
    });
    expect(reading.columnNames).to.eql(['Englisch', 'Deutsch']);
  });

  for (const [text, title] of [
    ['dog,Hund\ncat,Katze', 'pets.v2'],
    ['# Exported: today\ndog,Hund\ncat,Katze', 'Exported: today'],
    ['# At home\ndog,Hund\ncat,Katze', 'At home'],
    ['Unit 3: At home\ndog - Hund\ncat - Katze', 'Unit 3: At home'],

    ['At home\nMs Kim\n\nWord,Meaning\ndog,Hund\ncat,Katze', 'At home'],
    ['ox,\ndog,Hund\ncat,Katze', 'pets.v2'],
  ]) {
    it(`finds the title and the cards of ${JSON.stringify(text)}`, () => {
      const reading = read(text, {}, { name: 'pets.v2.csv' });
      expect([reading.deck.title, cardsOf(reading)]).to.eql([title, PETS]);
    });
  }

  for (const first of ['word,Wort', 'German,Deutsch', 'no,nein', 'it,es', 'question,Frage']) {
    it(`takes ${first} for a card`, () => {
      expect(cardsOf(read(`${first}\ndog,Hund\ncat,Katze`))).to.eql([
        first.replace(',', '|'),
        ...PETS,
      ]);
    });
  }

  for (const [name, text, cards, unused = []] of [
    ['row numbers', '1,dog,Hund\n2,cat,Katze', PETS, ['1']],
    ['row numbers under unknown names', '#,Pet,Tier\n1,dog,Hund\n2,cat,Katze', PETS, ['#']],
    ['lesson names', 'Unit 1,dog,Hund\nUnit 2,cat,Katze', PETS, ['Unit 1']],
    ['topics', 'Pets\tdog\tHund\nPets\tcat\tKatze', PETS, ['Pets']],
    ['an empty first column', '\tdog\tHund\n\tcat\tKatze', PETS],
    ['numbers with their words', '1,one\n2,two', ['1|one', '2|two']],
    ['numbers under a header', 'Number,Meaning\n1,one\n2,two', ['1|one', '2|two']],
    ['a third column', 'dog,Hund,der\ncat,Katze,die', ['dog|Hund|der', 'cat|Katze|die']],
    ['names in any order', 'tags,meaning,reading,kanji\nn5,cat,ねこ,猫', ['猫|cat|ねこ'], ['tags']],
    [
      'rows shorter than the header',
      'Word,Meaning,Note\ndog,Hund,der\ncat,Katze',
      ['dog|Hund|der', 'cat|Katze'],
    ],
    ['two lists side by side', 'Word,Meaning,,word,meaning\ndog,Hund,,cat,Katze', PETS],
    [
      'a title over each list',
      'Big,,,Small,\nWord,Meaning,,Word,Meaning\ndog,Hund,,cat,Katze',
      PETS,
    ],
    [
      'names that repeat with no gap',
      'Word,Meaning,Word,Meaning\ndog,Hund,a,b\ncat,Katze,c,d',
      PETS,
      ['Word', 'Meaning'],
    ],
    [
      'other names after a gap',
      'Word,Meaning,,Tags,Level\ndog,Hund,,a,b\ncat,Katze,,c,d',
      PETS,
      ['Tags', 'Level'],
    ],
    ['a gap and no names', 'dog,Hund,,pet,easy\ncat,Katze,,tame,hard', PETS, ['pet', 'easy']],
    ['one column of languages', 'English\nFrench', ['English', 'French']],
    ['one named column', 'Words\ndog\ncat', ['dog', 'cat']],
    ['one column that may be named', 'country\ncity\nfarm', ['country', 'city', 'farm']],
  ]) {
    it(`picks the columns of a table with ${name}`, () => {
      const reading = read(text);
      expect(cardsOf(reading)).to.eql(cards);
      const columns = reading.skipped.filter(({ cause }) => cause[0] === 'columnUnused');
      expect(columns.map(({ place }) => place)).to.eql(unused);
    });
  }

  it('reads lists that stand side by side one after another, whatever their lengths', () => {
    const text = [
      'Animals',
      ',English,Deutsch,,English,Deutsch,,,English,Deutsch',
      ',dog,Hund,,cat,Katze,,,ox,Ochse',
      ',,,,hen,Huhn,,,cow,',
      ',,,,Lesson 2',
      ',,,,fox,Fuchs',
    ].join('\n');
    for (const reading of [readCsv(text), read(text.replaceAll(',', '\t'))]) {
      expect(reading.deck.title).to.equal('Animals');
      expect(cardsOf(reading)).to.eql([...PETS, 'hen|Huhn', 'fox|Fuchs', 'ox|Ochse']);
      expect(skipsOf(reading)).to.eql([
        '1 rowTitle',
        '2 rowHeader',
        '4 rowLacksSide',
        '5 rowSection',
      ]);
    }
    const unknown = 'Pet,Tier,,Pet,Tier\ndog,Hund,,cat,Katze';
    expect(cardsOf(read(unknown, { header: true }))).to.eql(PETS);
  });

  it('follows the choice of header and columns', () => {
    const text = 'Pet,Tier\ndog,Hund';
    expect(cardsOf(read(text, { header: true }))).to.eql(['dog|Hund']);
    expect(cardsOf(read('English\ndog\ncat', { header: true }))).to.eql(['dog', 'cat']);
    expect(cardsOf(read('Word,Meaning\na,b', { header: false }))).to.eql(['Word|Meaning', 'a|b']);
    expect(cardsOf(read(text, { columns: { face: 1, match: 0 } }))).to.eql([
      'Tier|Pet',
      'Hund|dog',
    ]);
    expect(skipsOf(read(text, { columns: { face: 1 } }))).to.eql(['Pet columnUnused']);
  });

  it('leaves out a row that is too long', () => {
    const reading = read(`a,${'🦊'.repeat(2000)}\nb,${'x'.repeat(2001)}`);
    expect(skipsOf(reading)).to.eql(['2 rowTooLong']);
  });

  describe('from Anki', () => {
    const HEAD = '#separator:tab\n#html:true\n#guid column:1\n';

    it('reduces HTML to text, without a request', async () => {
      const html = '<b>1&lt;2</b><br>10<sup>3</sup><script>x</script><img src=/probe onerror=x>';
      const reading = read(`${HEAD}k1\t${html}\t"<div>a\nb</div>"`);
      expect(cardsOf(reading)).to.eql(['1<2\n10^3|a b']);
      expect(skipsOf(reading).slice(3)).to.eql(['4 rowLacksMedium']);
      await new Promise((resolve) => setTimeout(resolve, 30));
      expect(performance.getEntriesByName(`${location.origin}/probe`)).to.eql([]);
    });

    it('knows an export without directives', () => {
      expect(cardsOf(read('dog\t<div>Hund</div>\ncat\tKatze&nbsp;'))).to.eql(PETS);
    });

    it('takes the names of the deck and its columns', () => {
      const { deck } = read('#deck:Pets\n#columns:Back;Front\nHund;dog\nKatze;cat');
      expect([deck.title, cardsOf({ deck })]).to.eql(['Pets', PETS]);
    });

    it('finds pictures and sounds that came along', () => {
      const about = mediaNamed('dog.png', 'dog.mp3');
      const { deck, media } = read(
        `${HEAD}k\tdog\t<img src=dog.png alt=pug>\t[sound:dog.mp3]`,
        {},
        about,
      );
      expect(deck.cards).to.eql([
        {
          face: { text: 'dog', audio: 'media/dog.mp3' },
          match: { image: 'media/dog.png', alt: 'pug' },
        },
      ]);
      expect([...media.keys()]).to.have.members(['media/dog.png', 'media/dog.mp3']);
    });
  });

  it('takes a file name for its picture, and reports one that is missing', () => {
    const reading = read('dog,pets/dog.png\ncat,cat.png', {}, mediaNamed('dog.png'));
    expect(reading.deck.cards.map(({ match }) => match)).to.eql([
      { image: 'media/dog.png' },
      { text: 'cat.png' },
    ]);
    expect(skipsOf(reading)).to.eql(['2 rowLacksMedium']);
  });
});
