import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { pairLook } from '../../deck/looks.js';
import { shuffle } from '../../deck/pile.js';
import { seeded } from '../../deck/random.js';
import { pairAt } from '../memory/state.js';
import { dealRace } from './deal.js';
import { chosenIn, deckOf, flipOf, knower, openIn, playRound } from './race.harness.js';
import { finishOf } from './results.js';
import { afterFlip, beginRun, boardOf, isDone, stateOf } from './run.js';
import { pupilBoardOf, viewOf } from './view.js';

const SEEDED = { seed: 19, numRuns: 60 };
const [seeds, sizes, boards] = [
  fc.string(),
  fc.integer({ min: 2, max: 30 }),
  fc.integer({ min: 2, max: 9 }),
];
const taps = fc.array(fc.nat(), { maxLength: 80, size: 'max' });

const sentOf = (deal, run, time, events = []) =>
  JSON.stringify([pupilBoardOf(deal, run), viewOf(deal, run, time), events]);

/** Each step of a round in which these taps are made, with the run before it. */
function* stepsOf(deal, taps, random) {
  let run = beginRun(deal, 1, 0, random);
  for (const [count, tap] of taps.entries()) {
    const time = count * 10_000;
    const step = afterFlip(deal, run, flipOf(run, tap % run.layout.length), time, random);
    if ('refused' in step) continue;
    yield { ...step, before: run, time };
    run = step.run;
  }
}

test('every pupil finds the whole deck, each on boards of their own', () => {
  const property = fc.property(seeds, sizes, boards, fc.boolean(), (seed, size, pairs, twins) => {
    const [deck, random] = [deckOf(size, twins), seeded(seed)];
    const deal = dealRace(deck, { pairs }, random);
    const run = playRound(deal, knower(), 1_000, random);
    assert.deepEqual(deal.pairs.map(pairLook).sort(), deck.cards.map(pairLook).sort());
    // A board has two pairs at least, so an odd one out takes another with it.
    assert.equal(run.found, pairs === 2 ? size + (size % 2) : size);
    assert.deepEqual([deal.faceUp, finishOf(deal, run, 0).grade], [!twins, 100]);
  });
  fc.assert(property, SEEDED);

  const random = seeded('class');
  const deal = dealRace(deckOf(24), {}, random);
  const runs = Array.from({ length: 30 }, () => beginRun(deal, 1, 0, random));
  assert.equal(new Set(runs.map(({ layout }) => String(layout))).size, 30);
  assert.equal(new Set(runs.map(({ boards }) => boards[0])).size, 3);
});

test('a round takes as many pairs as it is asked for, and 200 at most', () => {
  const totalOf = (size, options) => dealRace(deckOf(size), options, seeded('long')).total;
  assert.deepEqual([totalOf(40, { length: 10 }), totalOf(5, { length: 10 })], [10, 5]);
  assert.equal(totalOf(1_000, { pairs: 50 }), 200);
});

test('a deck with repeats and shared answers can always be finished', () => {
  const face = fc.constantFrom(...'abcdefg').map((text) => ({ text }));
  const cards = fc.array(fc.record({ face, match: face }), { minLength: 2, maxLength: 14 });
  const property = fc.property(seeds, cards, boards, (seed, cards, pairs) => {
    const random = seeded(seed);
    const deal = dealRace({ version: 1, cards }, { pairs }, random);
    let run = beginRun(deal, 1, 0, random);
    while (!isDone(deal, run)) {
      const { board } = stateOf(deal, run);
      const open = shuffle(openIn(viewOf(deal, run, 0)), random);
      const moves = open.flatMap((a) => open.flatMap((b) => (a === b ? [] : [[a, b]])));
      for (const index of moves.find((move) => pairAt(board, move)))
        run = afterFlip(deal, run, flipOf(run, index), 0, random).run;
    }
    assert.deepEqual([run.step + 1, finishOf(deal, run, 0).grade], [deal.boards.length, 100]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test('face down, nothing that is sent has a face that the pupil has not turned', () => {
  const property = fc.property(seeds, sizes, boards, taps, (seed, size, pairs, taps) => {
    const deal = dealRace(deckOf(size, true), { pairs }, seeded(seed));
    for (const { before, run, events, time } of stepsOf(deal, taps, seeded(`${seed}!`))) {
      const { cards } = stateOf(deal, before).board;
      const up = [...before.matched, ...before.turned.slice(0, before.turned.length % 2)];
      const allowed = [...up, events[0].index].map((index) => cards[index].face.text);
      for (const word of sentOf(deal, run, time, events).match(/word-\d+\./g))
        assert.ok(allowed.includes(word), word);
      if (run.turnBackAt) assert.deepEqual(viewOf(deal, run, run.turnBackAt).turned, []);
    }
  });
  fc.assert(property, SEEDED);
});

test('face down, moving the hidden cards changes nothing that is sent', () => {
  const property = fc.property(seeds, sizes, taps, (seed, size, taps) => {
    const random = seeded(seed);
    const deal = dealRace(deckOf(size, true), {}, random);
    for (const { run, time } of stepsOf(deal, taps, random)) {
      const isHidden = (place) => ![...run.matched, ...run.turned].includes(place);
      const hidden = shuffle(
        run.layout.filter((_, place) => isHidden(place)),
        random,
      );
      const layout = run.layout.map((card, place) => (isHidden(place) ? hidden.pop() : card));
      assert.equal(sentOf(deal, { ...run, layout }, time), sentOf(deal, run, time));
    }
  });
  fc.assert(property, SEEDED);
});

test('face up, another answer key changes nothing that is sent', () => {
  const property = fc.property(seeds, sizes, taps, (seed, size, taps) => {
    const random = seeded(seed);
    const deal = dealRace(deckOf(size), {}, random);
    for (const { run, time } of stepsOf(deal, taps, random)) {
      const board = boardOf(deal, run);
      const tried = [...run.matched, ...run.turned].map((place) => run.layout[place]);
      const isOpen = (index) => !tried.includes(index);
      const looks = shuffle(
        board.cards.filter((_, index) => isOpen(index)),
        random,
      );
      const cards = board.cards.map((card, index) =>
        isOpen(index) ? { ...card, look: looks.pop().look } : card,
      );
      const boards = deal.boards.with(run.boards[run.step], { ...board, cards });
      const other = { ...deal, boards, pairs: deal.pairs.toReversed() };
      const sent = sentOf(deal, run, time);
      assert.equal(sentOf(other, { ...run, missed: [] }, time), sent);
      const { note } = viewOf(deal, run, time);
      assert.doesNotMatch(sent.replace(note ?? '', ''), /note-|id-|"look"|"match"/);
    }
  });
  fc.assert(property, SEEDED);
});

test('a face-down board lists its files in an order that tells nothing, and no library picture', () => {
  const cards = ['media/c', 'emoji:🦊', 'media/a', 'media/b'].map((image) => ({ face: { image } }));
  const [{ media }] = dealRace({ version: 1, cards }, {}, seeded('files')).boards;
  assert.deepEqual(media, [{ image: 'media/a' }, { image: 'media/b' }, { image: 'media/c' }]);
});

test('a face-down board tells how long its texts are, and no more', () => {
  const cards = ['a big cat!', 'Größeres', '猫', '🦊🦊🦊🦊🦊🦊'].map((text) => ({
    face: { text },
  }));
  const [{ media }] = dealRace({ version: 1, cards }, {}, seeded('texts')).boards;
  assert.deepEqual(media, [{ text: 'n nnn nnnn' }, { text: 'nnnnnnnn' }]);
});

const pick = (items, random) => items[Math.floor(random() * items.length)];

const tapper = (random) => (view) =>
  pick(
    openIn(view).filter((card) => card !== chosenIn(view)),
    random,
  );

/** Knows no word, but tells the two sides apart and never tries a pair twice. */
function eliminator(random) {
  const tried = new Set();
  return (view, board) => {
    const [first, textAt] = [chosenIn(view), (card) => view.cards[card].face.text];
    if (first === undefined) return openIn(view).find((card) => textAt(card).startsWith('word'));
    const untried = openIn(view).filter(
      (card) => textAt(card).startsWith('WORD') && !tried.has(`${board} ${first} ${card}`),
    );
    const card = pick(untried, random);
    tried.add(`${board} ${first} ${card}`);
    return card;
  };
}

for (const [name, deck, guesser, slowPace, leastRatio] of [
  ['tapping words at random', deckOf(8), tapper, 2_500, 5],
  ['trying each answer in turn', deckOf(24), eliminator, 2_500, 4],
  ['trying each answer of a single board', deckOf(8), eliminator, 2_500, 2],
  ['tapping twins at random', deckOf(8, true), tapper, 1_500, 2.5],
]) {
  test(`${name}, as fast as the server allows, loses to a slow pupil who knows`, () => {
    const random = seeded(name);
    const ratios = Array.from({ length: 60 }, () => {
      const deal = dealRace(deck, {}, random);
      const guessed = playRound(deal, guesser(random), 34, random);
      return guessed.foundAt / playRound(deal, knower(), slowPace, random).foundAt;
    }).sort((a, b) => a - b);
    assert.ok(ratios[3] > 1 && ratios[30] > leastRatio, `${ratios[3]}, ${ratios[30]}`);
  });
}

function wordsBoard() {
  const random = seeded('board');
  const deal = dealRace(deckOf(6), {}, random);
  let run = beginRun(deal, 1, 0, random);
  const at = (text) => viewOf(deal, run, 0).cards.findIndex(({ face }) => face.text === text);
  function tap(text, time, changes = {}) {
    const step = afterFlip(deal, run, { ...flipOf(run, at(text)), ...changes }, time, random);
    run = step.run ?? run;
    return step.refused ?? run;
  }
  return { deal, tap };
}

test('a wrong pair waits longer each time in a row, and a right one shortens that', () => {
  const { tap } = wordsBoard();
  let time = 0;
  const waitAfter = (first, second) => {
    tap(first, (time += 60_000));
    return Math.max(0, tap(second, time).waitUntil - time);
  };
  const waits = [1, 2, 3, 4, 5].map((word) => waitAfter('word-0.', `WORD-${word}.`));
  assert.deepEqual(waits, [2_000, 4_000, 6_000, 8_000, 8_000]);
  assert.equal(tap('word-0.', time + 7_999), 'wait');
  for (const word of [0, 1, 2]) assert.equal(waitAfter(`word-${word}.`, `WORD-${word}.`), 0);
  assert.equal(waitAfter('word-3.', 'WORD-4.'), 4_000);
});

test('a tap that was sent ahead never makes a pair that was not meant', () => {
  const { tap } = wordsBoard();
  assert.equal(tap('word-0.', 0, { board: 7 }), 'stale');
  assert.equal(tap('word-0.', 0, { first: 3 }), 'stale');
  for (const index of [-1, 0.5, 99]) assert.equal(tap('word-0.', 0, { index }), 'card');
  tap('word-0.', 0);
  assert.equal(tap('WORD-1.', 0, { first: undefined }), 'stale');
  const { turned, flips, missed } = tap('word-0.', 0);
  assert.deepEqual([turned, flips, missed], [[], 0, []]);
});

test('a perfect memory never waits, and misses nothing', () => {
  const random = seeded('memory');
  for (let round = 0; round < 30; round++) {
    const run = playRound(dealRace(deckOf(16, true), {}, random), knower(), 100, random);
    assert.deepEqual([run.foundAt, run.missed], [100 * run.flips, []]);
  }
});
