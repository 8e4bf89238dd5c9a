import { expect } from 'chai';
import { picture, read as readFiles } from '../files.harness.js';
import { read, refusalOf } from '../list.harness.js';

const listOf = ({ deck }) =>
  deck.cards.map(({ face, copies = 1, pile }) =>
    [copies, face.text ?? face.alt, pile].filter(Boolean).join(' '),
  );

const BURN = ['4 Drake', '1 Vara, Ash Queen', '2 Rain sideboard'];
const COD = `<?xml version="1.0"?><cockatrice_deck version="1"><deckname>Burn</deckname>
  <zone name="main"><card number="4" name="Drake"/><card number="1" name="Vara, Ash Queen"/></zone>
  <zone name="side"><card number="2" name="Rain"/></zone></cockatrice_deck>`;

describe('a decklist', () => {
  for (const [name, text, cards = BURN, title = 'a'] of [
    ['a.dec', '// Burn\n4 Drake\n1x Vara, Ash Queen\n\nSB: 2 Rain', BURN, 'Burn'],
    [
      'a.txt',
      'About\nName Burn\n\nDeck\n4 Drake (ABC) 1\n1 Vara, Ash Queen (ABC) 22 *F*\n\nSideboard\n2 Rain (X1) 3',
      BURN,
      'Burn',
    ],
    ['a.txt', 'Main Deck:\nDrake x4\nVara, Ash Queen x1\nSide Deck:\nRain x2'],
    ['a.txt', 'Creatures (5)\n4 Drake\n1 Vara, Ash Queen\n\nSideboard (2)\n2 Rain'],
    ['a.txt', '4 Drake\n56 Peak\n\n2 Rain', ['4 Drake', '56 Peak', '2 Rain sideboard']],
    ['a.txt', '4 Drake\n6 Peak\n\n2 Rain', ['4 Drake', '6 Peak', '2 Rain']],
    ['a.txt', 'Commander\n1 Vara\n\n1 Ring\n30 Peak', ['1 Vara extra', '1 Ring', '30 Peak']],
    [
      'a.txt',
      '1 Ring\n1 Fog\n2 Rain\n3 Spark\n4 Peak',
      ['1 Ring', '1 Fog', '2 Rain', '3 Spark', '4 Peak'],
    ],
    ['a.txt', '1x Drake\n2x Knight\n3x Peak', ['1 Drake', '2 Knight', '3 Peak']],
    ['a.cod', COD, BURN, 'Burn'],
    ['a', COD, BURN, 'Burn'],
    ['a.dek', '<Deck><Cards Quantity="2" Sideboard="true" Name="Rain"/></Deck>', [BURN[2]]],
    [
      'a.ydk',
      '#by me\n#main\n11\n12\n11\n#extra\n13\n!side\n11',
      ['2 11', '1 12', '1 13 extra', '1 11 sideboard'],
    ],
    [
      'a.csv',
      'Count,Name,Edition,Board\n4,Drake,A,main\n1,"Vara, Ash Queen",B,main\n2,Rain,C,side',
    ],
    ['a.csv', 'Card Name;Quantity;Sideboarded\nDrake;4.0;No\nVara, Ash Queen;1.0;No\nRain;2.0;Yes'],
  ]) {
    it(`is read from ${name}: ${JSON.stringify(text.slice(0, 30))}`, async () => {
      const reading = await readFiles({ [name]: text });
      expect([listOf(reading), reading.deck.title]).to.eql([cards, title]);
      expect(reading.deck.cards.some(({ match }) => match)).to.equal(false);
    });
  }

  for (const text of [
    '1 Apple\n2 Pear\n3 Plum',
    '21 Hund\n22 Katze\n23 Maus\n\n1 Rot\n2 Blau\n3 Gelb',
    '1 Hund\n2 Katze\n5 Maus\n9 Kuh',
    '3 little pigs\n7 dwarfs\n2 turtle doves',
    '4 Hunde - four dogs\n2 Katzen - two cats',
    '8\tOxygen\n1\tHydrogen\n6\tCarbon',
    '1066 Hastings\n1815 Waterloo',
    '7 x 8 = 56\n6 x 9 = 54',
    'Count,Spanish\n1,uno\n2,dos\n3,tres',
    'word,translation,count\nthe,der,5231\nof,von,2890',
  ]) {
    it(`is not what ${JSON.stringify(text)} is`, () => {
      const { cards } = read(text).deck;
      expect(cards.length).to.be.above(1);
      expect(cards.filter(({ copies }) => copies)).to.eql([]);
    });
  }

  it('can be chosen for counts that happen to rise', () => {
    expect(listOf(read('1 Drake\n2 Knight\n3 Peak', { layout: 'decklist' }))).to.eql([
      '1 Drake',
      '2 Knight',
      '3 Peak',
    ]);
  });

  it('takes the pictures beside it by name or number', async () => {
    const { deck, media } = await readFiles({
      'a.dec': '4 Ember Drake\n3 Spark (ABC) 141\n2 Peak',
      'ember_drake.png': await picture(),
      '141.png': await picture(),
      '2.png': await picture(),
      'back.png': await picture(),
    });
    expect(deck.cards.map(({ face }) => [face.text, face.alt, media.has(face.image)])).to.eql([
      [undefined, 'Ember Drake', true],
      [undefined, 'Spark', true],
      ['Peak', undefined, false],
    ]);
    expect(media.has(deck.back)).to.equal(true);
  });

  for (const [name, text, cause] of [
    ['a.cod', COD.slice(0, 150), 'is damaged'],
    ['a.cod', '<cockatrice_deck/>', 'without cards'],
    ['a.ydk', '#main\n#extra\n!side', 'without cards'],
    ['a.ydk', 'Not Found', 'is damaged'],
    ['a.dec', 'Not Found', 'is damaged'],
    ['a.dec', '', 'is empty'],
    ['a.dec', '1 Peak\n'.repeat(10_001), 'limit of 10,000'],
  ]) {
    it(`is refused as ${name} if it ${cause}`, async () => {
      expect(await refusalOf(() => readFiles({ [name]: text })))
        .to.include(name)
        .and.include(cause);
    });
  }
});
