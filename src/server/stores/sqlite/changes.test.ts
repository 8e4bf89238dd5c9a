import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Database } from './database.js';
import { SqliteMembers } from './members.js';

const entry = (revision, more) => ({ revision, due: 100, owner: 'a', bytes: 0, ...more });
const member = (revision) => ({ revision, found: [...Array(revision).keys()], name: 'É "x"' });

/** Opening a file again is what follows a crash: nothing of the earlier memory is left. */
function fileFor(t) {
  const folder = mkdtempSync(join(tmpdir(), 'flipdeck-'));
  const databases = [];
  t.after(() => {
    for (const database of databases) database.close();
    rmSync(folder, { recursive: true });
  });
  return () => {
    const database = new Database(join(folder, 'races.db'), { isDurable: false });
    databases.push(database);
    return { database, races: new SqliteMembers(database) };
  };
}

test('a write stores only what changed, and all of it is there after a crash', async (t) => {
  const open = fileFor(t);
  const { database, races } = open();
  await races.write('k/1', entry(1, { text: 'long and unchanged' }));
  await races.write('k/1', entry(2, { text: 'long and unchanged', due: 5 }));
  await Promise.all([1, 2, 3].map((revision) => races.writeMember('k/1', 'a/é', member(revision))));
  assert.doesNotMatch(database.texts('SELECT patches FROM changes').join(), /unchanged|name/);

  for (const one of [races, open().races]) {
    assert.deepEqual(await one.read('k/1'), entry(2, { text: 'long and unchanged', due: 5 }));
    assert.deepEqual([...(await one.members('k/1'))], [['a/é', member(3)]]);
    assert.deepEqual([await one.due(4), await one.due(5)], [[], ['k/1']]);
  }
});

test('rows catch up, and their changes go', async (t) => {
  let now = performance.now();
  t.mock.method(performance, 'now', () => now);
  const open = fileFor(t);
  const { database, races } = open();
  await races.write('k', entry(1));
  for (let revision = 1; revision <= 100; revision++, now += 1_000)
    assert.ok(await races.writeMember('k', 'a', member(revision)));
  const [stored] = database.row('SELECT revision FROM members');
  assert.ok(stored > 75 && stored < 100, `revision ${stored}`);
  assert.ok(database.texts('SELECT patches FROM changes').length <= 22);
  assert.deepEqual(await open().races.readMember('k', 'a'), member(100));
});

test('a commit that fails changes nothing, in memory either', async (t) => {
  const open = fileFor(t);
  const { database, races } = open();
  await races.write('k', entry(1));
  await races.write('k', entry(2));
  const writes = await Promise.allSettled([
    races.write('k', entry(3, { lost: true })),
    races.writeMember('k', 'a', member(1)),
    races.remove('k'),
    database.write(() => assert.fail('The disk is full.')),
  ]);
  assert.deepEqual(new Set(writes.map(({ status }) => status)), new Set(['rejected']));
  assert.deepEqual([await races.read('k'), (await races.members('k')).size], [entry(2), 0]);
  assert.ok(await races.write('k', entry(3)));
  assert.deepEqual(await open().races.read('k'), entry(3));
});

test('the changes of a removed entry do not reach the next one under its key', async (t) => {
  const open = fileFor(t);
  const { database, races } = open();
  for (const key of ['k', 'other']) {
    await races.write(key, entry(1));
    await races.write(key, entry(2, { name: `secret of ${key}` }));
  }
  assert.deepEqual([await races.remove('k', 1), await races.remove('k', 2)], [false, true]);
  assert.deepEqual(database.texts('SELECT patches FROM changes'), []);
  await races.write('k', entry(1));
  const after = open().races;
  assert.deepEqual([await after.read('k'), (await after.read('other')).revision], [entry(1), 2]);
});
