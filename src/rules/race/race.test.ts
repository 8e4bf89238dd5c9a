import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { caughtUp, dueOf, ended, NEW_RACE, resumed, started, ticked, timeOf } from './race.js';
import { podiumOf } from './results.js';
import { rosterOf } from './roster.js';
import { ranked, teamStandings } from './standings.js';
import { evenTeams, teamsOf } from './teams.js';

const SEEDED = { seed: 19 };
const raceWith = (options, rest = {}) => ({ ...NEW_RACE, options, ...rest });

test('the clock counts down, runs to its limit, and stands still during a break', () => {
  const counting = started(raceWith({ timeLimit: 60 }), 'id', { size: 4 }, 1_000);
  assert.deepEqual([timeOf(counting, 2_000), dueOf(counting)], [-2_000, 4_000]);
  assert.equal(ended(counting, 2_000).phase, 'lobby');

  const playing = ticked(counting, 14_000);
  assert.deepEqual([playing.phase, timeOf(playing, 13_000)], ['playing', 10_000]);
  assert.equal(resumed(playing, 500), playing);
  const later = resumed(playing, 900_000);
  assert.deepEqual([timeOf(later, 901_000), dueOf(later)], [11_000, 950_000]);

  const pupils = [1, 0].map((round) => ({ run: { round, foundAt: 20_000 - 6_000 * round } }));
  assert.equal(timeOf(caughtUp(later, pupils, 901_000), 902_000), 15_000);
  assert.equal(caughtUp(later, pupils, 905_000), later);

  const over = ticked(later, 999_000);
  assert.deepEqual([over.phase, timeOf(over, 2e6), dueOf(over)], ['ended', 60_000, Infinity]);
});

test('teams differ by one at most, also with late pupils, and even teams stay as they are', () => {
  const former = fc.array(fc.option(fc.nat(3), { nil: undefined }), { maxLength: 40, size: 'max' });
  const property = fc.property(
    fc.integer({ min: 2, max: 4 }),
    former,
    fc.nat(9),
    (count, former, late) => {
      const ids = [...former.keys()];
      const teams = evenTeams(raceWith({ teams: count }, { teams: { ...former } }), ids);
      const race = raceWith({ teams: count }, { teams });
      const all = teamsOf(race, [...Array(ids.length + late).keys()]);
      for (const one of [teams, all]) {
        const sizes = [...Array(count).keys()].map(
          (team) => Object.values(one).filter((other) => other === team).length,
        );
        assert.ok(Math.max(...sizes) - Math.min(...sizes) <= 1, String(sizes));
      }
      assert.equal(Object.keys(all).length, ids.length + late);
      assert.deepEqual({ ...all, ...teams }, all);
      assert.deepEqual(evenTeams(race, ids), teams);
    },
  );
  fc.assert(property, SEEDED);
  assert.deepEqual(evenTeams(NEW_RACE, [0, 1]), {});
});

test('a team is ranked by the mean of those who raced', () => {
  const racer = (team, found, time) => ({ team, found, time });
  const racers = [racer(0, 4, 9), racer(0, 4, 9), racer(0, 4, 9), racer(1, 5, 9), racer(1, 0)];
  assert.deepEqual(teamStandings([...racers, racer(2, 4, 5)], 3), [
    { team: 1, size: 2, found: 5 },
    { team: 2, size: 1, found: 4 },
    { team: 0, size: 3, found: 4 },
  ]);
});

test('the podium has the most pairs, then the quickest, and never the last', () => {
  const racers = [2, 5, 5, 1, 0].map((found, id) => ({ id, found, time: 9 - id }));
  const podiumAmong = (count) => podiumOf(ranked(racers.slice(0, count)));
  assert.deepEqual([5, 3, 2, 1].map(podiumAmong), [[2, 1, 0], [2, 1], [1], [0]]);
  assert.deepEqual(podiumOf([racers[4]]), []);
});

test('a dismissal changes nobody’s nickname, and frees a name', () => {
  const pupils = Array.from({ length: 100 }, (_, id) => ({
    id,
    name: { 5: 'Al', 6: 'al' }[id] ?? '',
  }));
  const before = rosterOf(NEW_RACE, pupils, 'code');
  const after = rosterOf({ ...NEW_RACE, dismissed: [0, 5] }, pupils, 'code');
  assert.deepEqual([before.get(6).number, after.get(6).number, after.size], [2, undefined, 98]);
  for (const [id, identity] of after) if (id !== 6) assert.deepEqual(identity, before.get(id));
});
