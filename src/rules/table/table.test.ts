import { expect } from 'chai';
import { describe, it } from 'node:test';
import { standardDeck } from '../../deck/standard.js';
import { WATCHER } from '../protocol.js';
import { at, game, move, names } from './game.harness.js';
import { MAX_LOG, PAGE } from './limits.js';
import { asPlayed, sizeOf } from './setup.js';
import { view } from './view.js';

describe('a table', () => {
  it('deals each copy, shuffled, and the playing cards as 52', () => {
    const { you } = game({}, [standardDeck]).do(0, { type: 'look', count: 10 }).view(0);
    expect(you.deck).to.have.length(52);
    expect(names(you.deck.slice(0, 10))).not.to.eql(names(standardDeck.cards.slice(0, 10)));
    expect(new Set(names(standardDeck.cards)).size).to.equal(52);
    expect(names(game().do(0, 'search').view(0).you.deck).join()).to.equal(
      'red0,red0,red0,red1,red2,red3,red4,red5',
    );
  });

  it('keeps the sideboard and the extra deck out of the deck', () => {
    const cards = [
      { face: { text: 'Peak' }, copies: 2 },
      ...['sideboard', 'extra'].map((pile) => ({ face: { text: pile }, pile })),
    ];
    const deck = { version: 1, cards };
    expect(names(game({}, [deck]).do(0, 'search').view(0).you.deck)).to.eql(['Peak', 'Peak']);
    expect(sizeOf(deck)).to.equal(4);
  });

  it("deals every picture of a deck of pairs, and gives a word its pair's picture", () => {
    const cards = [
      { face: { image: 'a.png' }, match: { image: 'b.png' }, copies: 2 },
      { face: { text: 'Hund' }, match: { image: 'dog.png', text: 'dog' }, note: 'der' },
    ];
    const deck = { version: 1, cards };
    const dealt = game({}, [deck]).do(0, 'search').view(0).you.deck;
    expect(dealt.map(({ face }) => face.image).join()).to.equal('a.png,a.png,b.png,b.png,dog.png');
    expect(dealt[4]).to.eql({ face: { text: 'Hund', image: 'dog.png' }, note: 'dog\nder' });
    expect([sizeOf(deck), asPlayed(asPlayed(deck))]).to.eql([5, asPlayed(deck)]);
  });

  it('draws into the first free slot, where the opponent sees a back', () => {
    const played = game().do(0, 'draw', 'draw', 'draw', move(at('hand', 1), at('discard')));
    expect(played.view(1).opponent.hand).to.eql([{ slot: 0 }, { slot: 2 }]);
    const [top] = played.do(0, { type: 'look', count: 1 }).view(0).you.deck;
    expect(played.do(0, 'draw').view(0).you.hand[1]).to.eql({ ...top, slot: 1 });
    expect(played.view(0).you.deck[0]).to.eql({});
  });

  it('refuses a draw into a full hand or from an empty deck', () => {
    expect(game({ handLimit: 2 }).do(0, 'draw', 'draw').try(0, { type: 'draw' })).to.equal(
      'handFull',
    );
    const drained = game({ handLimit: 9 }).do(0, ...Array(8).fill('draw'));
    expect(drained.try(0, { type: 'draw' })).to.equal('deckEmpty');
  });

  it('puts a card on top of the deck or under it', () => {
    const played = game().do(0, 'draw', 'draw');
    const [first, second] = names(played.view(0).you.hand);
    played.do(
      0,
      move(at('hand', 0), at('deck')),
      move(at('hand', 1), { zone: 'deck', bottom: true }),
    );
    const deck = names(played.do(0, { type: 'look', count: 8 }).view(0).you.deck);
    expect([deck[0], deck[7]]).to.eql([first, second]);
  });

  it('ends every search in a shuffle, after which the chosen card can lie on top', () => {
    for (const ending of [
      'close',
      'shuffle',
      'concede',
      move(at('deck', 7), at('hand')),
      move(at('deck', 7), at('deck')),
    ]) {
      const played = game().do(0, 'search');
      const sorted = played.state.sides[0].deck;
      expect(played.try(0, { type: 'draw' })).to.equal('searching');
      const { deck, looking } = played.do(0, ending).state.sides[0];
      expect(deck.filter((id) => id !== sorted[7])).not.to.eql(sorted.slice(0, 7));
      expect(looking).to.equal(0);
      if (ending.to?.zone === 'deck') expect(deck[0]).to.equal(sorted[7]);
    }
  });

  it('lets a player reorder the cards that they look at, and reach no others', () => {
    const played = game().do(0, { type: 'look', count: 3 });
    const [a, b, c] = names(played.view(0).you.deck);
    expect(played.try(0, move(at('deck', 3), at('hand')))).to.equal('noCard');
    expect(played.try(0, { type: 'look', count: 11 })).to.equal('invalid');
    played.do(
      0,
      move(at('deck', 2), at('deck')),
      move(at('deck', 1), { zone: 'deck', bottom: true }),
    );
    expect(names(played.view(0).you.deck).filter(Boolean), a).to.eql([c, b]);
  });

  it('refuses a place in a pile that has changed since it was chosen', () => {
    const played = game().do(0, ...Array(3).fill(move(at('deck'), at('discard'))));
    played.do(0, move(at('discard', 0), at('hand')));
    expect(played.try(1, move({ ...at('discard', 1, 0), height: 3 }, at('hand')))).to.equal(
      'noCard',
    );
    played.do(1, move({ ...at('discard', 1, 0), height: 2 }, at('hand')));
  });

  it('announces searching, looking and shuffling, and names no card that is put out of sight', () => {
    const played = game().do(
      0,
      'search',
      move(at('deck', 3), at('field', 4)),
      { type: 'look', count: 2 },
      'close',
    );
    played.do(
      0,
      { type: 'pose', at: at('field', 4), down: true },
      move(at('field', 4), at('hand')),
    );
    const { log } = played.view(1);
    expect(log.map(({ action }) => action).join()).to.equal(
      'search,shuffle,move,look,close,pose,move',
    );
    expect(log.map(({ card }) => card?.face.text).join()).to.equal(',,red1,,,,');
    expect(JSON.stringify(log)).not.to.match(/index|slot|"id"/);
  });

  it('gives a card to the other side, whose back then hides its owner, and takes one that shows', () => {
    const played = game().do(0, move(at('deck'), { ...at('field', 0, 1), down: true }));
    expect(played.view(0).opponent).to.deep.include({ back: 'blue-back.png' });
    expect(played.view(0).opponent.field[0].face).to.be.undefined;
    expect(played.try(0, move(at('field', 0, 1), at('hand')))).to.equal('notYours');
    played.do(
      1,
      { type: 'pose', at: at('field', 0), down: false },
      { type: 'count', at: at('field', 0), by: 2 },
    );
    played.do(0, move(at('field', 0, 1), at('field', 9)));
    expect(played.view(1).opponent.field[9]).to.include({ counters: 2 });
    played.do(0, move(at('field', 9), at('discard')), move(at('discard'), at('field', 9)));
    expect(played.view(1).opponent.field[9].counters).to.be.undefined;
  });

  it('keeps life, the turn, a fair die and coin, and chat after a concession', () => {
    const played = game({ life: 8000 }).do(0, { type: 'life', by: -1200 }, 'pass');
    expect(played.do(0, 'pass').view(0).turn, 'after a second tap').to.equal(1);
    played.do(1, ...Array(600).fill('roll'), ...Array(200).fill('toss'), 'concede');
    const { log, opponent, turn, phase } = played.view(1);
    const values = (action) =>
      log.filter((line) => line.action === action).map(({ value }) => value);
    for (const value of [1, 2, 3, 4, 5, 6])
      expect(values('roll').filter((one) => one === value).length).to.be.within(70, 130);
    expect(values('toss').filter(Boolean).length).to.be.within(75, 125);
    expect([opponent.life, turn, phase]).to.eql([6800, 1, 'over']);
    expect(played.try(0, { type: 'draw' })).to.equal('over');
    expect(played.do(0, { type: 'say', text: ' well\nplayed ' }).view(1).log.at(-1).text).to.equal(
      'well played',
    );
    expect(played.try(0, { type: 'say', text: 'x'.repeat(201) })).to.equal('invalid');
    expect(played.try(WATCHER, { type: 'say', text: 'hello' })).to.equal('notYours');
  });

  it('numbers its log through any length, and gives it from any line on', () => {
    const { state } = game().do(0, ...Array(MAX_LOG + 100).fill('toss'));
    const numbers = (since) =>
      view(state, 0, { ...state, logged: since }).log.map(({ number }) => number);
    expect(numbers(0).length).to.be.within(MAX_LOG, MAX_LOG + PAGE);
    for (const count of [0, 1, 30]) {
      expect(numbers(state.logged - count)).to.eql(
        Array.from({ length: count }, (_, n) => state.logged - count + n),
      );
    }
  });
});
