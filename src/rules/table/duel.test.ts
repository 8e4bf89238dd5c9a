import { expect } from 'chai';
import { describe, it } from 'node:test';
import { parse } from 'valibot';
import { standardDeck } from '../../deck/standard.js';
import { WATCHER } from '../protocol.js';
import { at, deckOf, game, move, names, withPiles } from './game.harness.js';
import { MAX_FIELD, MAX_TALLIES, UNDO_ALONE } from './limits.js';
import { actionSchema } from './schema.js';
import { setup } from './setup.js';

const PILED = [withPiles('red'), withPiles('blue')];
const BIG = [deckOf('red', 120), deckOf('blue', 120)];
const draw = (count) => ({ type: 'draw', count });
const token = (face) => ({ type: 'token', face });
const life = (by) => ({ type: 'life', by });
const answer = (agrees, line?) => ({ type: 'answer', agrees, line });
const layer = (index, layer, seat?) => ({ ...at('field', index, seat), layer });
const actions = ({ log }) => log.map(({ action }) => action).join();

describe('an opening', () => {
  it('draws any number in one line, as far as the deck and the hand go', () => {
    const { you, log } = game({}, BIG).do(0, draw(70)).view(0);
    expect([you.hand.length, you.deck.length, log.length, log[0].value]).to.eql([70, 52, 1, 70]);
    expect(game({ handLimit: 5 }).do(0, draw(7)).view(1).log[0].value).to.equal(5);
    expect(game().do(0, draw(99)).view(0).you.hand).to.have.length(8);
    for (const count of [0, -1, 1.5, NaN]) expect(game().try(0, draw(count))).to.equal('invalid');
  });

  it('has no hand limit for a decklist, unless one is set', () => {
    const limit = (options, decks) => game(options, decks).view(0).handLimit;
    expect([limit({}, BIG), limit({ handLimit: 7 }, BIG), limit({}, [standardDeck])]).to.eql([
      0, 7, 8,
    ]);
    const unmarked = (deck) => [{ ...deck, decklist: undefined }];
    expect([limit({}, unmarked(BIG[0])), limit({}, unmarked(PILED[0]))]).to.eql([8, 0]);
    const played = game({}, BIG).do(0, draw(30), move(at('deck'), at('hand')));
    expect(played.view(0).you.hand.at(-1).slot).to.equal(30);
    expect(
      game()
        .do(0, move(at('deck'), at('hand', 7)))
        .view(0).you.hand[0].slot,
    ).to.equal(7);
  });

  it('takes a mulligan to any number', () => {
    const played = game({}, BIG).do(0, draw(7));
    const first = names(played.view(0).you.hand);
    expect(names(played.do(0, 'mulligan').view(0).you.hand))
      .to.have.length(7)
      .and.not.eql(first);
    for (const count of [6, 0, 9]) {
      const { you, log } = played.do(0, { type: 'mulligan', count }).view(0);
      expect([you.hand.length, you.deck.length, log.at(-1).value]).to.eql([
        count,
        122 - count,
        count,
      ]);
    }
  });
});

describe('a field', () => {
  it('grows by rows up to its limit, and shrinks again', () => {
    const played = game({}, BIG).do(0, ...Array(40).fill(move(at('deck'), at('field'))));
    expect(played.view(0).you.field).to.have.length(45);
    expect(played.try(0, move(at('deck'), at('field', 3)))).to.equal('taken');
    played.do(0, ...Array(MAX_FIELD - 40).fill(token('Bee')));
    expect(played.try(0, token('Bee'))).to.equal('fieldFull');
    expect(played.try(0, move(at('deck'), layer(0, 1)))).to.equal('fieldFull');
    for (let index = 5; index < MAX_FIELD; index++)
      played.do(0, move(at('field', index), at('discard')));
    expect(played.view(0).you.field).to.have.length(10);
  });

  it('stacks and attaches, and carries a stack only within its own field', () => {
    const played = game().do(0, ...['A', 'B', 'C'].map(token));
    const stack = (seat, index) => {
      const top = played.view(seat).you.field[index];
      return names(top ? [top, ...(top.attached ?? [])] : []).join('');
    };
    played.do(0, move(at('field', 1), layer(0, 1)), move(at('field', 2), layer(0, 0)));
    expect(stack(0, 0)).to.equal('CAB');
    played.do(0, move(at('field', 0), at('field', 7)), {
      type: 'pose',
      at: layer(7, 2),
      down: true,
    });
    expect([stack(0, 0), stack(0, 7)]).to.eql(['', 'CAB']);
    expect(played.try(1, move(layer(7, 2, 0), at('field')))).to.equal('notYours');
    played.do(1, move(at('field', 7, 0), at('field', 0)));
    expect([stack(0, 7), stack(1, 0)]).to.eql(['AB', 'C']);
  });

  it("straightens all of a player's own cards", () => {
    const turned = { sideways: true };
    const played = game().do(1, move(at('deck'), { zone: 'field', ...turned }));
    played.do(0, ...[0, 1].map((n) => move(at('deck'), { ...layer(0, n), ...turned })));
    const { you, opponent } = played.do(0, 'straighten').view(0);
    expect(
      [you.field[0], you.field[0].attached[0], opponent.field[0]].map((card) => card.sideways),
    ).to.eql([false, false, true]);
  });

  it('makes tokens and copies, which go when they leave it', () => {
    const played = game().do(0, move(at('deck'), at('field')));
    played.do(1, { type: 'copy', at: at('field', 0, 0) }, token({ text: ' Clue ' }));
    const { you, opponent } = played.view(1);
    expect(you.field[0]).to.deep.include({ face: opponent.field[0].face, token: true });
    expect(you.field[1].face).to.eql({ text: 'Clue' });
    played.do(1, move(at('field', 0), at('hand')), move(at('field', 1), at('discard')));
    const { hand, discard, field } = played.view(1).you;
    expect([hand, discard, field.filter(Boolean)]).to.eql([[], [], []]);
    for (const face of ['', {}, undefined, 'x'.repeat(61)])
      expect(played.try(0, token(face))).to.equal('invalid');
  });

  it("lets a token bring no picture to a room but the library's", () => {
    const sent = (image) => parse(actionSchema, token({ text: 'Fox', image })).face.image;
    expect(['emoji:🦊', 'https://tracker.example/a.png'].map(sent)).to.eql(['emoji:🦊', undefined]);
  });
});

describe('a player', () => {
  it('has a few named counters', () => {
    const tally = (name, by) => ({ type: 'tally', name, by });
    const played = game().do(
      0,
      tally('Poison', 2),
      tally('Energy', 1),
      tally('Poison', 1),
      tally('Energy', -1),
    );
    expect(played.view(1).opponent.tallies).to.eql([{ name: 'Poison', value: 3 }]);
    expect(played.try(0, tally('Poison', -4))).to.equal('invalid');
    for (let n = 1; n < MAX_TALLIES; n++) played.do(0, tally(`Kind ${n}`, 1));
    expect(played.try(0, tally('One more', 1))).to.equal('invalid');
  });

  it('alone sees and touches their sideboard and extra deck', () => {
    const played = game({}, PILED);
    expect(names(played.view(0).you.sideboard)).to.eql(['red-side', 'red-side']);
    expect(played.view(1).opponent).to.deep.include({
      sideboard: [{}, {}],
      extra: [{}],
      starts: [],
    });
    expect(JSON.stringify(played.view(WATCHER))).not.to.match(/-side|-extra/);
    expect(played.try(1, move(at('extra', 0, 0), at('hand')))).to.equal('notYours');
    expect(played.try(1, move(at('deck'), at('extra', 0, 0)))).to.equal('notYours');
    played.do(0, move(at('extra'), at('sideboard')));
    expect(played.view(1).log[0].card).to.be.undefined;
  });

  it('swaps cards for the next games of the same list, and the log does not say how many', () => {
    const swap = (card, from, to) => ({ type: 'swap', card, from, to });
    const played = game({}, PILED).do(1, 'concede');
    played.do(0, swap(6, 'sideboard', 'deck'), swap(1, 'deck', 'sideboard'));
    expect(played.try(0, swap(1, 'deck', 'sideboard'))).to.equal('noCard');
    expect(actions(played.view(1))).to.equal('concede,swap');
    const sideboardIn = (decks, seats, seat) => {
      const next = game();
      next.state = setup(decks, {}, Math.random, { state: played.state, seats });
      return names(next.view(seat).you.sideboard).join();
    };
    expect(sideboardIn(PILED, [0, 1], 0)).to.equal('red-side,red1');
    expect(sideboardIn(PILED.toReversed(), [1, 0], 1)).to.equal('red-side,red1');
    expect(sideboardIn(PILED, [2, 1], 0), 'a newcomer').to.equal('red-side,red-side');
    const fewer = { cards: PILED[0].cards.map((card) => ({ ...card, copies: 1 })) };
    expect(sideboardIn([fewer, PILED[1]], [0, 1], 0), 'other counts').to.equal('red-side');
  });
});

describe('undo', () => {
  it('alone, takes back any action, many times, and keeps a roll in the log', () => {
    const played = game({}, [PILED[0]]);
    const start = JSON.stringify(played.state.sides);
    const deeds = [
      draw(3),
      'mulligan',
      'roll',
      'search',
      move(at('deck', 2), at('field')),
      token('Bee'),
      'concede',
    ];
    played.do(0, ...deeds, { type: 'say', text: 'Hm' }, ...deeds.map(() => 'takeBack'));
    expect(JSON.stringify(played.state.sides)).to.equal(start);
    const { log, phase, canUndo } = played.view(0);
    expect([phase, canUndo]).to.eql(['playing', false]);
    const undone = log.flatMap(({ action, value }) => (action === 'undo' ? log[value].action : []));
    expect(undone.join()).to.equal('concede,token,move,search,roll,mulligan,draw');
    expect(played.try(0, { type: 'takeBack' })).to.equal('nothingToUndo');
  });

  it('keeps a short history of what changed', () => {
    const played = game({}, [BIG[0]]).do(0, ...Array(UNDO_ALONE + 10).fill('draw'));
    expect(played.state.history[0]).to.have.length(UNDO_ALONE);
    expect(played.state.history[0].at(-1).length).to.be.below(100);
  });

  it('in a room, is at once unless a card was shown or chance had a part', () => {
    const ready = () => game().do(0, draw(3), move(at('hand', 2), at('field', 0)));
    const asks = (action) => !!ready().do(0, action, 'takeBack').view(1).asking;
    const down = move(at('hand', 0), { zone: 'field', down: true });
    const turn = { type: 'pose', at: at('field', 0), sideways: true };
    for (const action of [
      life(-3),
      'pass',
      token('Bee'),
      down,
      turn,
      move(at('field', 0), at('hand')),
    ])
      expect(asks(action), JSON.stringify(action)).to.be.false;
    const shows = [
      move(at('hand', 0), at('field')),
      move(at('hand', 0), at('hand', 0, 1)),
      { type: 'look', count: 1 },
    ];
    for (const action of ['draw', 'mulligan', 'shuffle', 'roll', 'toss', 'search', ...shows])
      expect(asks(action), JSON.stringify(action)).to.be.true;
  });

  it('waits for the answer to that very question, from the other player', () => {
    const played = game().do(0, 'draw', 'takeBack', 'takeBack');
    expect(played.try(0, answer(true))).to.equal('nothingToUndo');
    played.do(1, answer(false)).do(0, 'takeBack', 'roll');
    expect(played.try(1, answer(true)), 'after playing on').to.equal('nothingToUndo');
    expect(played.do(0, 'takeBack').try(1, answer(true, 0))).to.equal('nothingToUndo');
    played.do(1, life(1), answer(true, 4));
    expect(actions(played.view(0))).to.equal('draw,ask,refuse,ask,roll,ask,life,undo');
    expect(played.view(0).you.hand).to.have.length(1);
  });

  it("outlasts the other's actions, unless they touch the same place or end the game", () => {
    const played = game().do(0, token('Bee')).do(1, 'draw', life(2)).do(0, 'takeBack');
    expect([played.view(0).you.field[0], played.view(1).you.life]).to.eql([null, 22]);
    played.do(0, token('Bee')).do(1, move(at('field', 0, 0), at('field')));
    expect(played.try(0, { type: 'takeBack' })).to.equal('nothingToUndo');
    expect(played.do(1, 'concede').try(1, { type: 'takeBack' })).to.equal('nothingToUndo');
  });
});
