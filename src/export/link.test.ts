import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { unpackDeck } from '../import/link.js';
import { textDecks } from './decks.harness.js';
import { packDeck } from './link.js';

const outcomeOf = (packed) => unpackDeck(packed).catch(({ cause }) => cause[0]);

describe('a link', () => {
  it('carries any text deck whole, in characters that no program escapes', () =>
    fc.assert(
      fc.asyncProperty(textDecks, async (deck) => {
        const packed = await packDeck(deck);
        expect(packed).to.match(/^[\w-]+$/);
        expect(await unpackDeck(packed)).to.eql(deck);
      }),
      { seed: 1 },
    ));

  it('carries a face that is only a picture of the library', async () => {
    const deck = { version: 1, cards: [{ face: { image: 'emoji:🦊' }, match: { text: 'fox' } }] };
    expect(await unpackDeck(await packDeck(deck))).to.eql(deck);
  });

  it('never gives another deck when it is cut short or has a character changed', () =>
    fc.assert(
      fc.asyncProperty(
        textDecks,
        fc.nat(),
        fc.constantFrom('A', 'z', '%', 'é'),
        async (deck, number, other) => {
          const packed = await packDeck(deck);
          const at = number % packed.length;
          expect(await outcomeOf(packed.slice(0, at))).to.equal('brokenLink');
          const changed = await outcomeOf(packed.slice(0, at) + other + packed.slice(at + 1));
          expect(changed).to.be.deep.oneOf(['brokenLink', deck]);
        },
      ),
      { seed: 2 },
    ));

  it('is refused if it names media, or unpacks without end', async () => {
    const deckWith = (face) => ({ version: 1, cards: [{ face }] });
    for (const face of [
      { text: 'a', image: '//a.example/b' },
      { text: 'a', audio: 'javascript:1' },
    ]) {
      expect(await outcomeOf(await packDeck(deckWith(face)))).to.equal('linkWithMedia');
    }
    const bomb = await packDeck({ ...deckWith({ text: 'a' }), padding: ' '.repeat(17e6) });
    expect(await outcomeOf(bomb)).to.equal('brokenLink');
  });
});
