import assert from 'node:assert/strict';
import { test } from 'node:test';
import { summarise } from './summary.js';

const result = (name, minute, grade, missed, pairs = ['a', 'b', 'c']) => ({
  id: `${name}-${minute}`,
  name,
  grade,
  seconds: 30,
  pairs,
  missed: missed.map((pair) => ({ pair, words: [pair.toUpperCase()] })),
  at: new Date(60_000 * minute).toISOString(),
});

const tallies = (words) => words.map((one) => `${one.words} ${one.missed}/${one.asked}`);

test('a pupil is one name, whose first attempt counts for the words and the average', () => {
  const { pupils, words, average } = summarise([
    result('ada ', 5, 100, []),
    result('Bo', 2, 67, ['b']),
    result('Ada', 1, 33, ['a', 'b']),
    result('ADA', 9, 67, ['c']),
  ]);
  assert.deepEqual(
    pupils.map(({ name, first, best, attempts }) => [name, first.grade, best, attempts.length]),
    [
      ['Ada', 33, 100, 3],
      ['Bo', 67, 67, 1],
    ],
  );
  assert.deepEqual(tallies(words), ['B 2/2', 'A 1/2']);
  assert.equal(average, 50);
});

test('a pair that was added later counts only for those who were asked it', () => {
  const { words, hard } = summarise(
    [result('Ada', 1, 67, ['a']), result('Bo', 2, 67, ['d'], ['a', 'c', 'd'])],
    new Map([['c', ['Katze']]]),
  );
  assert.deepEqual(tallies(words), ['D 1/1', 'A 1/2', 'Katze 0/2']);
  assert.deepEqual(tallies(hard), ['D 1/1', 'A 1/2']);
});

test('beyond the five hardest, a pair is hard only if a third missed it', () => {
  const pairs = [...'abcdefgh'];
  const missed = [pairs, pairs.slice(0, 6), [], []];
  const results = missed.map((some, at) => result(`Pupil ${at}`, at, 50, some, pairs));
  assert.equal(summarise(results).hard.length, 6);
  assert.equal(summarise(results.slice(1).concat(result('Cy', 9, 100, [], pairs))).hard.length, 5);
});

test('a list of pairs that results share is read once, and a doubled pair counts once', () => {
  let reads = 0;
  const pairs = new Proxy(['a', 'b', 'a'], { get: (list, key) => (reads++, list[key]) });
  const results = Array.from({ length: 100 }, (_, n) =>
    result(`Pupil ${n}`, n, 50, n % 2 ? ['a', 'a'] : ['b'], pairs),
  );
  assert.deepEqual(tallies(summarise(results).words), ['A 50/100', 'B 50/100']);
  assert.ok(reads < results.length, `${reads} reads`);
});
