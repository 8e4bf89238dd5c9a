import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { senderAt } from '../src/server/http/address.js';
import { openSqlite } from '../src/server/stores/sqlite/sqlite.js';
import { connect, serverFor, until } from './room-client.js';
import { ONE_EACH, ownerIn, playStoredRoom, textIn, UNKEYED } from './room-storage.js';
import { scratchFolder } from './scratch.js';

test('a port that a proxy adds is no part of the address', async (t) => {
  const server = await serverFor(t, { limits: ONE_EACH, isProxied: true });
  const outcomes = [];
  const expected = Object.entries({
    '192.0.2.1:4711': 'in',
    '192.0.2.2:4711': 'in',
    '192.0.2.1:50000': 'full',
    '192.0.2.2': 'full',
    '[::ffff:192.0.2.1]:80': 'full',
    '[2001:db8::1]:4711': 'in',
    '[2001:db8:0:1::1]:4711': 'in',
    '[2001:db8::2]': 'full',
    '2001:db8::3': 'full',
    '2001:db8:0:1:2:3:4:5:4711': 'full',
  });
  for (const [index, [address]] of expected.entries()) {
    const headers = { 'x-forwarded-for': `198.51.100.${index}:1, ${address}` };
    const { fault } = await connect(server, `room-${index}`, {}, { headers });
    outcomes.push([address, fault ? 'full' : 'in']);
  }
  assert.deepEqual(outcomes, expected);
});

test('a store names an address by a key that it does not hold', async (t) => {
  const given = (at, log) => openSqlite(at, log, 'k'.repeat(32));
  const owners = [];
  for (const open of [openSqlite, openSqlite, given, given]) {
    const server = await serverFor(t, { open });
    await connect(server, 'keyed');
    const stored = textIn(server.data);
    assert.deepEqual(
      [UNKEYED, server.store.secret, await ownerIn(server)].map((text) => stored.includes(text)),
      [false, false, true],
    );
    owners.push(await ownerIn(server));
  }
  assert.equal(senderAt('127.0.0.1'), UNKEYED);
  assert.deepEqual(
    owners.map((owner) => owners.indexOf(owner)),
    [0, 1, 2, 2],
  );
});

test('the files of version 1 lose their unkeyed hashes unvisited, and still count', async (t) => {
  const at = scratchFolder();
  cpSync('e2e/stored/rooms-v1', at, { recursive: true });
  assert.ok(textIn(at).includes(UNKEYED));
  const server = await serverFor(t, { at, limits: { ...ONE_EACH, idle: 1e13 } });
  await until(() => !textIn(at).includes(UNKEYED));
  assert.deepEqual((await connect(server, 'another')).fault.cause, ['roomsFull']);
  await playStoredRoom(server);
});

test('a room that version 2 stored plays on', async (t) => {
  const at = scratchFolder();
  cpSync('e2e/stored/rooms-v2', at, { recursive: true });
  await playStoredRoom(await serverFor(t, { at, limits: { idle: 1e13 } }));
});
