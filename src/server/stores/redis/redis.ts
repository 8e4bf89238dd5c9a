import type { Log } from '../../log.js';
import { randomName } from '../../secrets.js';
import { Clock } from '../clock.js';
import type { Collection, Store } from '../store.js';
import { connect } from './clients.js';
import { channelOf, redisCollection } from './collection.js';
import { redisMembers } from './members.js';
import { SharedSecret } from './shared-secret.js';

const ROOMS = { prefix: 'flipdeck', entry: 'room' };
const RACES = { prefix: 'flipdeck:races', entry: 'race' };
const DECKS = { prefix: 'flipdeck:decks', entry: 'deck' };
const [PEERS, SETTINGS, SECRETS] = ['flipdeck:peers', 'flipdeck:settings', 'flipdeck:secret'];

/** Milliseconds between a process's signs of life, and until a silent one counts as dead. */
const [BEAT, DEAD] = [1_000, 4_000];
/** Milliseconds that one large file may keep its connection silent. */
const CARRYING = 30_000;

/**
 * A store in Redis, for any number of processes. Without a secret, they agree on one. Rejects if Redis
 * does not answer at the start.
 */
export async function openRedis(url: string, log: Log, secret?: string): Promise<Store> {
  const self = randomName();
  const client = await connect(url, log, DEAD);
  const listener = await connect(url, log, DEAD);
  const carrier = await connect(url, log, CARRYING);
  // Whatever cut off one connection has most likely cut off the patient one too.
  client.on('ready', () => carrier.isReady && carrier.reconnect());
  const clock = new Clock(await client.hGet(SETTINGS, 'clock'));
  const noteClock = () => client.hSet(SETTINGS, { clock: clock.save(), since: clock.since });

  async function beat(isFirst = false) {
    await client.zRemRangeByScore(PEERS, 0, clock.now - DEAD);
    const alive = await client.zRange(PEERS, 0, -1);
    const since = Number(await client.hGet(SETTINGS, 'since'));
    if (!alive.length) clock.interrupt();
    else if (isFirst || since > clock.since) clock.since = since;
    await Promise.all([client.zAdd(PEERS, { value: self, score: clock.now }), noteClock()]);

    const peers = new Set([self, ...alive]);
    if (peers.size === store.peers.size && alive.every((peer) => store.peers.has(peer))) return;
    refreshAll(peers);
  }
  function refreshAll(peers: ReadonlySet<string>) {
    store.peers = peers;
    store.rooms.onChange?.();
    store.races.onChange?.();
  }
  // The client has logged why.
  const tryBeat = (isFirst?: boolean) => beat(isFirst).catch(() => clock.interrupt());

  const shared = new SharedSecret(
    (value) => void client.publish(SECRETS, value).catch(() => undefined),
  );

  const connections = { client, carrier, self };
  const store: Store & { peers: ReadonlySet<string> } = {
    rooms: redisCollection(ROOMS, connections),
    races: {
      ...redisCollection(RACES, connections),
      ...redisMembers(RACES, connections, listener),
    },
    decks: redisCollection(DECKS, connections),
    clock,
    self,
    peers: new Set([self]),
    get secret() {
      return secret ?? shared.value;
    },
    async keep(name, value) {
      const kept = await client.hGet(SETTINGS, name);
      if (kept) return kept;
      await client.hSetNX(SETTINGS, name, value);
      return store.keep(name, value);
    },
    check: () => Promise.all([noteClock(), listener.ping(), carrier.ping()]),
    async close() {
      clearInterval(beating);
      if (client.isReady)
        await Promise.all([client.zRem(PEERS, self), client.publish(channelOf(ROOMS), self)]);
      for (const one of [client, listener, carrier]) one.stop();
    },
  };

  const hear = (collection: Collection) => (signal: string) => {
    const [from, key] = signal.split(' ');
    if (from === self) return;
    if (key) collection.onChange?.(key);
    else void tryBeat();
  };
  await listener.subscribe(channelOf(ROOMS), hear(store.rooms));
  await listener.subscribe(channelOf(RACES), hear(store.races));
  // Signals that were sent during a lost connection are gone.
  for (const one of [client, listener]) one.on('ready', () => refreshAll(new Set(store.peers)));
  if (!secret) {
    await listener.subscribe(SECRETS, shared.hear);
    for (const one of [client, listener]) one.on('ready', shared.offer);
    shared.offer();
  }
  await tryBeat(true);
  const beating = setInterval(() => void tryBeat(), BEAT);
  await client.publish(channelOf(ROOMS), self);
  return store;
}
