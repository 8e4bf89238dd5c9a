import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { parseDeck, Problem } from './index.js';
import { mediaOf, readdress } from './media.js';

const cards = (...cards) => ({ cards });

describe('parseDeck', () => {
  it('turns strings and numbers into faces, and keeps every field', () => {
    const picture = { image: 'a.png', alt: 'cat', audio: 'a.mp3', credit: 'CC0' };
    const deck = parseDeck({
      title: ' Mixed ',
      back: 'back.png',
      cards: [
        { id: 'x', face: ' Hund ', match: 'dog', note: 'der Hund' },
        { face: '2 - 2', match: 0 },
        { face: { text: '猫', lang: 'zh' }, match: picture, copies: 3 },
      ],
    });
    expect(deck).to.eql({
      version: 1,
      title: 'Mixed',
      back: 'back.png',
      cards: [
        { id: 'x', face: { text: 'Hund' }, match: { text: 'dog' }, note: 'der Hund' },
        { face: { text: '2 - 2' }, match: { text: '0' } },
        { face: { text: '猫', lang: 'zh' }, match: picture, copies: 3 },
      ],
    });
  });

  it('resolves addresses and nothing else', () => {
    const input = { back: 'b.png', cards: [{ face: { text: 't', image: 'i', audio: 'a' } }] };
    const deck = parseDeck(input, (address) => `/decks/${address}`);
    expect(deck.back).to.equal('/decks/b.png');
    expect(deck.cards[0].face).to.eql({ text: 't', image: '/decks/i', audio: '/decks/a' });
  });

  it('keeps a theme, and counts its logo among the media', () => {
    const theme = { accent: '#AA0033', logo: 'logo.png', message: '<b>Bravo</b>' };
    const deck = parseDeck({ theme, cards: [{ face: 'a' }] }, (address) => `/decks/${address}`);
    expect(deck.theme).to.eql({ ...theme, logo: '/decks/logo.png' });
    expect(mediaOf(deck)).to.eql(['/decks/logo.png']);
    expect(readdress(deck, () => 'logo.png').theme).to.eql(theme);
  });

  it('has no theme where nothing is set in it', () => {
    for (const theme of [{}, { message: ' ' }, 'dark', null])
      expect(parseDeck({ theme, cards: [{ face: 'a' }] })).not.to.have.property('theme');
  });

  it('accepts a deck at the limits, counting characters as people do', () => {
    const long = parseDeck(cards({ face: '🦊'.repeat(2000) }));
    expect(long.cards[0].face.text).to.have.length(4000);
    expect(parseDeck({ cards: Array(10_000).fill({ face: 'a' }) }).cards).to.have.length(10_000);
  });

  for (const [name, input, message] of [
    ['null', null, 'list of “cards”'],
    ['a bare list', [{ face: 'a' }], 'list of “cards”'],
    ['a later version', { version: 2, cards: [] }, 'version 2'],
    ['no cards', cards(), 'empty'],
    ['too many cards', { cards: Array(10_001) }, '10,001 cards; the limit is 10,000'],
    ['a hole in the list', { cards: Array(2) }, 'Card 1: “face” needs'],
    ['a blank match', cards({ face: 'a' }, { face: 'b', match: ' ' }), 'Card 2: “match” needs'],
    ['alt text alone', cards({ face: { alt: 'cat' } }), 'Card 1: “face” needs'],
    ['a face that is no text', cards({ face: true }), 'Card 1: “face” must be text'],
    ['a long face', cards({ face: 'a'.repeat(2001) }), 'limit of 2000 characters'],
    ['half a copy', cards({ face: 'a', copies: 0.5 }), '“copies” must be a whole number'],
    ['a pile that there is not', cards({ face: 'a', pile: 'side' }), 'Card 1: “pile” must be'],
    ['an accent by name', { theme: { accent: 'red' }, cards: [{ face: 'a' }] }, '“red” must be'],
    ['more than a colour', { theme: { accent: '#123456;' }, cards: [{ face: 'a' }] }, 'a colour'],
    ['a logo that is no text', { theme: { logo: {} }, cards: [{ face: 'a' }] }, '“theme.logo”'],
    ['other names for the sides', cards({ front: 'Hund', back: 'dog' }), '“front” is unknown'],
    ['a misspelt match', cards({ face: 'Hund', mach: 'dog' }), '“mach” is unknown'],
    ['a title that is no text', { title: [], cards: [{ face: 'a' }] }, 'Deck: “title”'],
  ]) {
    it(`names the cause for ${name}`, () => {
      expect(() => parseDeck(input)).to.throw(Problem, message);
    });
  }

  it('names an address that cannot be resolved', () => {
    const parse = () => parseDeck(cards({ face: { image: 'http://[' } }), (to) => new URL(to).href);
    expect(parse).to.throw(Problem, '“face.image” is not a valid address');
  });

  it('either refuses any JSON or gives a deck that parses to itself', () => {
    const field = fc.oneof(fc.string(), fc.jsonValue({ maxDepth: 1 }));
    const face = fc.oneof(field, fc.record({ text: field, image: field }, { requiredKeys: [] }));
    const card = fc.record({ face, match: face, note: field }, { requiredKeys: ['face'] });
    const input = fc.oneof(fc.jsonValue(), fc.record({ cards: fc.array(card, { maxLength: 2 }) }));
    let accepted = 0;
    fc.assert(
      fc.property(input, (json) => {
        let deck;
        try {
          deck = parseDeck(json);
        } catch (error) {
          expect(error).to.be.instanceOf(Problem);
          return;
        }
        accepted++;
        expect(parseDeck(deck)).to.eql(deck);
      }),
      { seed: 1, numRuns: 1000 },
    );
    expect(accepted).to.be.above(30);
  });
});
