import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { shuffle } from '../../deck/pile.js';
import { seeded } from '../../deck/random.js';
import { standardDeck } from '../../deck/standard.js';
import { WATCHER } from '../protocol.js';
import { MAX_LOG, PAGE } from './limits.js';
import { asPlayed, sizeOf } from './setup.js';
import { table } from './table.js';
import { caughtUp, view } from './view.js';
import { ZONES } from './zones.js';

const deckOf = (owner, length = 6) => ({
  version: 1,
  back: `${owner}-back.png`,
  cards: Array.from({ length }, (_, n) => ({
    face: { text: `${owner}${n}`, image: `${owner}${n}.png` },
    note: `about ${owner}${n}`,
    ...(n === 0 && { copies: 3 }),
  })),
});
const DECKS = [deckOf('red'), deckOf('blue')];

/** A game that takes actions one by one, and throws on a refusal unless it is asked to `try`. */
function game(options = {}, decks = DECKS) {
  const random = seeded('table');
  return {
    state: table.setup(decks, options, random),
    try(seat, action) {
      const step = table.apply(this.state, seat, action, random);
      this.state = step.state ?? this.state;
      return step.refused;
    },
    do(seat, ...actions) {
      for (const action of actions)
        expect(this.try(seat, typeof action === 'string' ? { type: action } : action)).to.be
          .undefined;
      return this;
    },
    view(seat) {
      return table.view(this.state, seat);
    },
  };
}
const at = (zone, index?, seat?) => ({ zone, index, seat });
const move = (from, to) => ({ type: 'move', from, to });
const names = (cards) => cards.map((card) => card?.face?.text);

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const flag = maybe(fc.boolean());
const spotFields = {
  zone: fc.constantFrom(...ZONES, 'deck', 'field'),
  index: maybe(fc.constantFrom(0, 0, 1, 1, 2, -1, 0.5, 99, 'length')),
  seat: maybe(fc.constantFrom(0, 1, 0, 1, 2)),
};
const spot = fc.record(spotFields);
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const anyMove = of('move', {
  from: spot,
  to: fc.record({ ...spotFields, down: flag, sideways: flag, bottom: flag, shuffle: flag }),
});
const action = fc.oneof(
  { weight: 12, arbitrary: anyMove },
  { weight: 3, arbitrary: of('draw') },
  { weight: 2, arbitrary: of('pose', { at: spot, down: flag, sideways: flag }) },
  fc.constantFrom('search', 'close', 'close', 'roll', 'toss', 'pass').map((type) => ({ type })),
  of('shuffle', { zone: fc.constantFrom('deck', 'hand') }),
  of('count', { at: spot, by: fc.integer({ min: -2, max: 3 }) }),
  of('reveal', { at: spot }),
  of('look', { count: fc.integer({ min: 0, max: 4 }) }),
  of('life', { by: fc.integer({ min: -9, max: 9 }) }),
);
const duel = fc.array(fc.tuple(fc.constantFrom(0, 1), action), { minLength: 40, maxLength: 120 });

/** Checks each step of random duels, and that every kind of action got through in them. */
function everyStep(check, numRuns) {
  const applied = new Set();
  const property = fc.property(duel, (moves) => {
    const played = game({ handLimit: 3 });
    for (const [seat, one] of moves) {
      const before = played.state;
      if (!played.try(seat, one)) applied.add(one.type);
      check(played.state, before, seat, one);
    }
  });
  fc.assert(property, { seed: 7, numRuns });
  expect(applied.size).to.equal(13);
}

const idOf = (card) => card?.id ?? card;
const idsOn = ({ sides }) =>
  sides.flatMap((side) =>
    ZONES.flatMap((zone) => side[zone].filter((card) => card !== null).map(idOf)),
  );

/** The places whose cards a seat may not know, written here a second time from the game's promises. */
const secretsFrom = ({ sides }, seat) =>
  sides.flatMap((side, owner) =>
    ZONES.flatMap((zone) =>
      side[zone].flatMap((card, index) => {
        const isSecret =
          owner === seat
            ? zone === 'deck' && index >= side.looking
            : zone === 'deck' || zone === 'hand' || card?.down;
        return card !== null && isSecret ? [[owner, zone, index]] : [];
      }),
    ),
  );

/** The same table with other cards in every place that is secret from a seat. */
function scrambled(state, seat, random) {
  const other = structuredClone(state);
  const places = secretsFrom(state, seat);
  const ids = shuffle(
    places.map(([owner, zone, index]) => idOf(state.sides[owner][zone][index])),
    random,
  );
  for (const [owner, zone, index] of places) {
    const cards = other.sides[owner][zone];
    cards[index] = zone === 'field' ? { ...cards[index], id: ids.pop() } : ids.pop();
  }
  return other;
}

describe('a table, under any actions', () => {
  it('keeps each card in exactly one place', () => {
    const all = idsOn(game().state).sort().join();
    everyStep((state) => expect(idsOn(state).sort().join()).to.equal(all), 150);
  });

  it('gives a seat the same view, whatever lies in the places that are secret from it', () => {
    const random = seeded('secrets');
    everyStep((state) => {
      for (const seat of [0, 1, WATCHER]) {
        expect(JSON.stringify(view(scrambled(state, seat, random), seat))).to.equal(
          JSON.stringify(view(state, seat)),
        );
      }
    }, 60);
  });

  it('tells the others nothing of a secret through the next view, the log or a refusal', () => {
    const random = seeded('steps');
    everyStep((_state, before, mover, one) => {
      for (const seat of [1 - mover, WATCHER]) {
        const [a, b] = [before, scrambled(before, seat, random)].map((state) => {
          const step = table.apply(state, mover, one, seeded('same'));
          return (
            step.refused ?? [view(step.state, seat), view(step.state, seat, state), step.events]
          );
        });
        const { type, to } = one;
        const isPlayed = to && ['discard', 'banished', 'field'].includes(to.zone);
        const isGiven = to?.seat === seat;
        const isShown = type === 'reveal' || (type === 'pose' && one.down === false) || isPlayed;
        const staysDown = to?.zone === 'field' && to.down;
        if (typeof a === 'string' || !(isGiven || (isShown && !staysDown)))
          expect(JSON.stringify(a)).to.equal(JSON.stringify(b));
      }
    }, 60);
  });

  it('catches a seat up to the same view from what has changed', () => {
    everyStep((state, before) => {
      for (const seat of [0, 1, WATCHER]) {
        expect(JSON.stringify(caughtUp(view(before, seat), view(state, seat, before)))).to.equal(
          JSON.stringify(view(state, seat)),
        );
      }
    }, 40);
  });

  it("never lets a player take or see one of the other's hidden cards", () => {
    everyStep((state, before, mover) => {
      for (const [owner, zone, index] of secretsFrom(before, mover)) {
        if (owner !== mover)
          expect(state.sides[owner][zone][index]).to.equal(before.sides[owner][zone][index]);
      }
    }, 150);
  });
});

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

  it('deals no card of the sideboard or the extra deck', () => {
    const cards = [
      { face: { text: 'Peak' }, copies: 2 },
      ...['sideboard', 'extra'].map((pile) => ({ face: { text: pile }, pile })),
    ];
    const deck = { version: 1, cards };
    expect(names(game({}, [deck]).do(0, 'search').view(0).you.deck)).to.eql(['Peak', 'Peak']);
    expect(sizeOf(deck)).to.equal(2);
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
    expect(played.try(0, { type: 'pass' })).to.equal('notYourTurn');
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
