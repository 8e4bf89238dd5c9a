import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entranceOf } from './entrance.js';
import { hardestOf } from './hardest.js';
import { leadersOf, leadingTeam } from './leaders.js';

const classOf = (founds, teams = 0) =>
  founds.map((found, id) => ({ id, found, time: id, team: teams ? id % teams : undefined }));

const idsOf = (racers) => racers.map(({ id }) => id);

test('a class of any size keeps two unranked, and has at most five leaders', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 30, 500].map(
    (size) => leadersOf(classOf(Array.from({ length: size }, (_, id) => id + 1))).length,
  );
  assert.deepEqual(counts, [0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 5]);
});

test('the most pairs lead, then whoever had them first, and nobody leads with none', () => {
  assert.deepEqual(idsOf(leadersOf(classOf([1, 4, 0, 4, 5, 0]))), [4, 1, 3]);
  assert.deepEqual(idsOf(leadersOf(classOf([0, 0, 2, 0, 0, 0]))), [2]);
});

test('one who joins at the podium does not unmask the loser of a class of two', () => {
  assert.deepEqual(leadersOf([...classOf([5, 1]), { id: 2, found: 0 }]), []);
});

test('the team in front is named, unless one pupil alone is behind it', () => {
  assert.equal(leadingTeam(classOf([1, 3, 1, 3], 2), 2).team, 1);
  assert.equal(leadingTeam(classOf([1, 3, 1], 2), 2).team, 1);
  assert.equal(leadingTeam(classOf([3, 1, 3], 2), 2), undefined);
  assert.equal(leadingTeam(classOf([3, 1], 2), 2), undefined);
  assert.equal(leadingTeam(classOf([0, 0, 0, 0], 2), 2), undefined);
  assert.equal(leadingTeam(classOf([3, 2, 1]), 0), undefined);
});

test('the hardest pairs are those that most missed, of those who reached them', () => {
  const result = (pairs, missed) => ({
    pairs: [...pairs],
    missed: [...missed].map((pair) => ({ pair })),
  });
  const hardest = hardestOf({
    pairs: [...'abcd'].map((pair) => ({ pair, card: pair })),
    results: [result('abcd', 'bcd'), result('abc', 'b'), result('ab', '')],
  });
  assert.deepEqual(hardest, [
    { card: 'b', missed: 2, asked: 3 },
    { card: 'd', missed: 1, asked: 1 },
    { card: 'c', missed: 1, asked: 2 },
  ]);
});

test('pupils get the address of the race, or on its own machine the one in its network', () => {
  const network = ['http://192.168.1.5:8080/'];
  assert.deepEqual(entranceOf('https://school.example/play/races/abc', network), {
    link: 'https://school.example/play/r/abc',
    address: 'school.example/play/join',
    isLocal: false,
  });
  assert.deepEqual(entranceOf('http://localhost:8080/races/abc', network), {
    link: 'http://192.168.1.5:8080/r/abc',
    address: '192.168.1.5:8080/join',
    isLocal: false,
  });
  assert.equal(entranceOf('http://127.0.0.1:8080/races/abc', []).isLocal, true);
});
