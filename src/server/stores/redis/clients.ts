import { createClient } from 'redis';
import type { Log } from '../../log.js';
import { scripts } from './scripts.js';

/** Milliseconds between pings. */
const PING = 1_000;

/** Connects to Redis, and anew whenever it drops the connection or is silent for `patience` milliseconds. */
export async function connect(url: string, log: Log, patience: number) {
  let isOpen = false;
  const client = createClient({
    url,
    scripts,
    // An action that waited for Redis would be stale. Its page sends it again.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (tries, cause) => (isOpen ? Math.min(50 * tries, 1_000) : cause) },
  });
  client.on('error', ({ message }: Error) => log('redis', { message }));
  await client.connect();
  isOpen = true;

  let heard = performance.now();
  const hear = () => (heard = performance.now());
  // A connection that is refused is retried already.
  client.on('error', hear);
  function reconnect() {
    hear();
    client.destroy();
    client.connect().catch(() => undefined);
  }
  const watching = setInterval(() => {
    if (performance.now() - heard < patience) return void client.ping().then(hear, () => undefined);
    log('redis', { message: 'Redis is silent.' });
    reconnect();
  }, PING);

  return Object.assign(client, {
    reconnect,
    stop() {
      clearInterval(watching);
      client.destroy();
    },
  });
}

export type Client = Awaited<ReturnType<typeof connect>>;
