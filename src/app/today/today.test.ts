import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hash, seeded } from '../../deck/random.js';
import { memory } from '../../rules/memory/memory.js';
import { PICTURES } from '../decks/pictures.js';
import { en } from '../strings.js';
import { deckOf, PAIRS, seedOf } from './board.js';
import { dateOf, dayOf, dayToPlay, streakAt } from './calendar.js';
import { linesOf } from './lines.js';
import { coverOf, themeOf } from './themes.js';

const NEW_YEAR = dayOf(new Date(2027, 0, 1));

const boardOf = (day, strings = en) =>
  memory
    .setup([deckOf(day, strings)], { pairs: PAIRS }, seeded(seedOf(day)))
    .board.cards.map(({ face }) => face.image.slice('emoji:'.length))
    .join(' ');

test('the board of a date is that of every other version', () => {
  assert.equal(themeOf(NEW_YEAR), 'woods');
  assert.equal(boardOf(NEW_YEAR), '🐸 🍄 🦉 🦊 🐻 🦉 🍁 🍁 🐸 🦋 🦔 🦔 🦊 🍄 🐻 🦋');
  const boards = Array.from({ length: 1000 }, (_, days) => boardOf(NEW_YEAR + days));
  assert.equal(hash(boards.join()), 167529563);
  assert.equal(new Set(boards).size, 1000);
});

test('every picture comes with the install, and has a name', () => {
  const installed = Object.values(PICTURES).flatMap((list) => list.map((one) => `emoji:${one}`));
  for (let day = NEW_YEAR; day < NEW_YEAR + 8; day++) {
    assert.ok(installed.includes(coverOf(day)));
    for (const { face } of deckOf(day, en).cards)
      assert.ok(installed.includes(face.image) && face.alt, face.image);
  }
});

test('the names of the pictures do not change the board', () => {
  const nameless = { ...en, lang: 'de', pictureNames: {} };
  assert.equal(boardOf(NEW_YEAR, nameless), boardOf(NEW_YEAR));
});

test('a day is that of the calendar on the wall, in any zone and when the clocks change', (t) => {
  const { TZ } = process.env;
  t.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
  for (const zone of [
    'Pacific/Kiritimati',
    'Pacific/Pago_Pago',
    'Europe/Berlin',
    'America/Santiago',
  ]) {
    process.env.TZ = zone;
    for (let days = 0; days < 365; days++) {
      const times = [new Date(2027, 0, 1 + days), new Date(2027, 0, 1 + days, 23, 59)];
      assert.deepEqual(times.map(dayOf), [NEW_YEAR + days, NEW_YEAR + days], zone);
    }
  }
  assert.equal(dateOf(NEW_YEAR + 59), '2027-03-01');
});

test("the evening's board can be finished in the night, but not the next morning", () => {
  const at = (hour, begun) => dayToPlay(new Date(2027, 0, 2, hour), (day) => day === begun);
  assert.deepEqual(
    [at(0, NEW_YEAR), at(3, NEW_YEAR), at(4, NEW_YEAR), at(0), at(0, NEW_YEAR - 1)],
    [NEW_YEAR, NEW_YEAR, NEW_YEAR + 1, NEW_YEAR + 1, NEW_YEAR + 1],
  );
});

test('a streak lasts through the day after it, and through a clock that is set back', () => {
  const done = new Set([2, 5, 6, 7, 400]);
  assert.deepEqual(
    [4, 5, 6, 7, 8, 9].map((today) => streakAt(today, (day) => done.has(day))),
    [0, 3, 3, 3, 3, 0],
  );
});

test('the lines to share tell only the date, the stars, the moves and the streak', () => {
  const lines = (moves, streak) => linesOf({ day: NEW_YEAR, moves, streak }, en, 'LINK');
  assert.equal(
    lines(17, 4),
    'Flipdeck · Today’s board · 2027-01-01\n⭐⭐⭐ 17 moves\n🔥 4 days running\nLINK',
  );
  assert.equal(lines(18, 1), 'Flipdeck · Today’s board · 2027-01-01\n⭐⭐ 18 moves\nLINK');
});
