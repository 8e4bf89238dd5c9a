import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { safeParse } from 'valibot';
import { shuffle } from '../../deck/pile.js';
import { seeded } from '../../deck/random.js';
import { WATCHER } from '../protocol.js';
import { game, withPiles } from './game.harness.js';
import { UNDO_IN_ROOM } from './limits.js';
import { actionSchema } from './schema.js';
import { setup } from './setup.js';
import { table } from './table.js';
import { caughtUp, view } from './view.js';
import { START_PILES, ZONES } from './zones.js';

const DECKS = [withPiles('red'), withPiles('blue')];

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const flag = maybe(fc.boolean());
const spotFields = {
  zone: fc.constantFrom(...ZONES, 'deck', 'hand', 'field', 'field', 'field'),
  index: maybe(fc.constantFrom(0, 0, 1, 1, 2, -1, 0.5, 99, 'length')),
  layer: maybe(fc.constantFrom(0, 0, 1, 1, 2, -1)),
  seat: maybe(fc.constantFrom(0, 1, 0, 1, 2)),
};
const spot = fc.record(spotFields);
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const anyMove = of('move', {
  from: spot,
  to: fc.record({ ...spotFields, down: flag, sideways: flag, bottom: flag, shuffle: flag }),
});
const pile = fc.constantFrom(...START_PILES);
const small = fc.integer({ min: -1, max: 4 });
const slot = fc.record({
  zone: fc.constant('field'),
  index: fc.constantFrom(0, 1),
  layer: maybe(fc.constantFrom(0, 1)),
  seat: maybe(fc.constantFrom(0, 1)),
});
/** Moves that mostly get through, so that stacks form. */
const play = of('move', {
  from: fc.oneof(slot, fc.constantFrom({ zone: 'deck' }, { zone: 'hand' }, { zone: 'extra' })),
  to: fc.tuple(slot, flag).map(([to, down]) => ({ ...to, down })),
});
const action = fc.oneof(
  { weight: 12, arbitrary: anyMove },
  { weight: 8, arbitrary: play },
  { weight: 3, arbitrary: of('draw', { count: maybe(small) }) },
  { weight: 2, arbitrary: of('pose', { at: fc.oneof(spot, slot), down: flag, sideways: flag }) },
  { weight: 6, arbitrary: of('takeBack') },
  { weight: 5, arbitrary: of('answer', { agrees: fc.constantFrom(true, true, false) }) },
  {
    weight: 2,
    arbitrary: fc
      .constantFrom('search', 'close', 'close', 'roll', 'toss', 'pass', 'straighten')
      .map((type) => ({ type })),
  },
  of('shuffle', { zone: fc.constantFrom('deck', 'hand') }),
  of('mulligan', { count: maybe(small) }),
  of('count', { at: fc.oneof(spot, slot), by: small }),
  of('reveal', { at: spot }),
  of('copy', { at: fc.oneof(spot, slot) }),
  of('token', { face: fc.constantFrom('Soldier', { text: 'Clue' }, '') }),
  of('look', { count: small }),
  of('life', { by: fc.integer({ min: -9, max: 9 }) }),
  of('tally', { name: fc.constantFrom('Poison', '__proto__'), by: small }),
  of('swap', { card: fc.integer({ min: -1, max: 8 }), from: pile, to: pile }),
);
const duel = fc.array(fc.tuple(fc.constantFrom(0, 1), action), { minLength: 60, maxLength: 120 });

/** Checks each step of random duels, and that every kind of action got through in them. */
function everyStep(check, numRuns) {
  const [applied, logged] = [new Set(), new Set()];
  const property = fc.property(duel, fc.constantFrom(3, undefined), (moves, handLimit) => {
    const played = game({ handLimit }, DECKS);
    for (const [seat, one] of moves) {
      const before = played.state;
      if (!played.try(seat, one)) applied.add(one.type);
      for (const line of played.state.latest) logged.add(line.stacked ? 'stacked' : line.action);
      check(played.state, before, seat, one);
    }
  });
  fc.assert(property, { seed: 7, numRuns });
  expect(applied.size).to.equal(21);
  expect([...logged]).to.include.members(['stacked', 'ask', 'undo', 'refuse']);
}

/** Every card on a table, as `{ owner, zone, path, id, down, token }`. */
const cardsOn = ({ sides }) =>
  sides.flatMap((side, owner) =>
    ZONES.flatMap((zone) =>
      side[zone].flatMap((card, index) => {
        if (card === null) return [];
        if (zone !== 'field') return { owner, zone, index, id: card };
        return [card, ...(card.attached ?? [])].map((one, layer) => ({
          ...one,
          owner,
          zone,
          index,
          layer,
        }));
      }),
    ),
  );

const idsOn = (state) =>
  cardsOn(state)
    .flatMap(({ id, token }) => (token ? [] : id))
    .sort()
    .join();

/** The cards that a seat may not know, written here a second time from the game's promises. */
const secretsFrom = (state, seat) =>
  cardsOn(state).filter(({ owner, zone, index, down }) =>
    owner === seat
      ? zone === 'deck' && index >= state.sides[owner].looking
      : ['deck', 'hand', 'sideboard', 'extra'].includes(zone) || down,
  );

/** The same table with other cards in every place that is secret from a seat, and other swaps. */
function scrambled(state, seat, random) {
  const other = structuredClone(state);
  const secrets = secretsFrom(state, seat);
  const ids = shuffle(
    secrets.map(({ id }) => id),
    random,
  );
  for (const { owner, zone, index, layer } of secrets) {
    const cards = other.sides[owner][zone];
    if (zone !== 'field') cards[index] = ids.pop();
    else (layer ? cards[index].attached[layer - 1] : cards[index]).id = ids.pop();
  }
  other.starts = other.starts.map((own, owner) => (owner === seat ? own : shuffle(own, random)));
  return other;
}

const json = JSON.stringify;
const SEATS = [0, 1, WATCHER];

describe('a table, under any actions', () => {
  it('keeps each card in exactly one place, also in the next game, and tokens on the field', () => {
    const all = idsOn(game({}, DECKS).state);
    everyStep((state, before) => {
      expect(idsOn(state)).to.equal(all);
      const strays = cardsOn(state).filter(({ id, token }) => !token && typeof id !== 'number');
      expect(strays).to.eql([]);
      if (state.starts !== before.starts)
        expect(idsOn(setup(DECKS, {}, Math.random, { state, seats: [0, 1] }))).to.equal(all);
    }, 150);
  });

  it('gives a seat the same view, whatever lies in the places that are secret from it', () => {
    const random = seeded('secrets');
    everyStep((state) => {
      for (const seat of SEATS) {
        const other = scrambled(state, seat, random);
        other.history = other.history.map((steps) => steps.map(() => 'a secret'));
        expect(json(view(other, seat))).to.equal(json(view(state, seat)));
      }
    }, 30);
  });

  it('tells the others nothing of a secret through the next view, the log, a refusal or an undo', () => {
    const random = seeded('steps');
    everyStep((_state, before, mover, one) => {
      // An earlier step holds the cards of the table that it was made on, so each undo follows here.
      if (['takeBack', 'answer', 'swap'].includes(one.type)) return;
      for (const seat of [1 - mover, WATCHER]) {
        const [a, b] = [before, scrambled(before, seat, random)].map((start) => {
          let state = start;
          const turns = [one, { type: 'takeBack' }, { type: 'answer', agrees: true }];
          const told = [];
          for (const [turn, next] of turns.entries()) {
            const step = table.apply(state, turn < 2 ? mover : 1 - mover, next, seeded('same'));
            if (step.refused) return turn ? told : step.refused;
            told.push(view(step.state, seat), view(step.state, seat, state), step.events);
            state = step.state;
          }
          return told;
        });
        const { type, to } = one;
        const isPlayed = to && ['discard', 'banished', 'field'].includes(to.zone);
        const isGiven = to?.seat === seat;
        const isShown = type === 'reveal' || (type === 'pose' && one.down === false) || isPlayed;
        const staysDown = to?.zone === 'field' && to.down;
        if (typeof a === 'string' || !(isGiven || (isShown && !staysDown)))
          expect(json(a)).to.equal(json(b));
      }
    }, 30);
  });

  it('puts back all that an action changed, at once only if no card came to light', () => {
    const known = (state, seat) => {
      const secret = new Set(secretsFrom(state, seat).map((card) => json(card)));
      return cardsOn(state).filter((card) => !card.token && !secret.has(json(card))).length;
    };
    everyStep((state, before, mover, one) => {
      if (state === before || ['takeBack', 'answer', 'swap'].includes(one.type)) return;
      let undone = table.apply(state, mover, { type: 'takeBack' }, Math.random).state;
      const needsConsent = undone.asking?.seat === mover;
      const hasShown = SEATS.some((seat) => known(state, seat) > known(before, seat));
      const isChance = ['roll', 'toss'].includes(one.type);
      const wasLooking = before.sides[mover].looking > 0;
      if ((hasShown && !wasLooking) || isChance) expect(needsConsent, json(one)).to.be.true;
      if (needsConsent) {
        expect(undone.sides).to.equal(state.sides);
        undone = table.apply(
          undone,
          1 - mover,
          { type: 'answer', agrees: true },
          Math.random,
        ).state;
      }
      expect(json([undone.sides, undone.turn])).to.equal(json([before.sides, before.turn]));
      expect(view(undone, WATCHER, state).log.at(-1)).to.include({ action: 'undo', seat: mover });
      expect(state.history[mover].length).to.be.at.most(UNDO_IN_ROOM);
    }, 40);
  });

  it('catches a seat up to the same view from what has changed', () => {
    everyStep((state, before) => {
      for (const seat of SEATS) {
        expect(json(caughtUp(view(before, seat), view(state, seat, before)))).to.equal(
          json(view(state, seat)),
        );
      }
    }, 30);
  });

  it("never lets a player take or see one of the other's hidden cards", () => {
    const hidden = (state, mover) =>
      secretsFrom(state, mover).flatMap(({ owner, zone, index, id }) =>
        owner === mover ? [] : `${zone} ${index} ${id}`,
      );
    everyStep((state, before, mover, { type }) => {
      // An undo may take back a card that was given.
      if (type !== 'takeBack' && type !== 'answer')
        expect(hidden(state, mover)).to.include.members(hidden(before, mover));
    }, 100);
  });

  it('takes no action that a room would refuse for its shape', () => {
    everyStep((state, before, _mover, one) => {
      if (state !== before && !json(one).includes('length'))
        expect(safeParse(actionSchema, one).success, json(one)).to.be.true;
    }, 30);
  });
});
