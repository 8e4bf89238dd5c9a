#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { directions } from './directions.js';
import { LIMITS } from './limits.js';
import { logLine } from './log.js';
import { randomToken } from './secrets.js';
import { serve } from './serve.js';
import { backUp } from './stores/sqlite/folder.js';
import { openSqlite } from './stores/sqlite/sqlite.js';

const USAGE = `Usage: flipdeck serve [options]
       flipdeck backup NEW_FOLDER [--data FOLDER]

  --port NUMBER     The port (4173)
  --host [ADDRESS]  Where to listen (127.0.0.1). Alone, it means every network
  --data FOLDER     Where rooms and homework are kept (flipdeck-data)
  --redis URL       Keep them in Redis instead, for any number of processes
  --proxy           Take a caller's address from X-Forwarded-For

FLIPDECK_KEY, if set, is the key for publishing homework. Otherwise the server makes one, and prints it.
FLIPDECK_SECRET, if set, is the key with which stored addresses are hashed.`;

/** A shorter key could be guessed along with the address. */
const SHORTEST_SECRET = 32;

const reasonOf = (error: unknown) =>
  (error as Error).message || String((error as NodeJS.ErrnoException).code);

// Left alone, V8 lets the heap grow to four times what is in use.
setFlagsFromString('--heap-growing-percent=85');

function readArguments() {
  const args = process.argv
    .slice(2)
    .map((word, index, all) =>
      word === '--host' && (all[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : word,
    );
  return parseArgs({
    args,
    allowPositionals: true,
    options: {
      port: { type: 'string', default: '4173' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: 'flipdeck-data' },
      redis: { type: 'string' },
      proxy: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
}

async function openRedis(url: string, secret?: string) {
  const redis = await import('./stores/redis/redis.js').catch(() => {
    throw new Error('--redis needs the Redis client. Run: npm install redis@5');
  });
  return redis.openRedis(url, logLine, secret).catch((error: unknown) => {
    throw new Error(
      `--redis takes the address of a running Redis, such as redis://127.0.0.1:6379 (${reasonOf(error)}).`,
    );
  });
}

type Options = ReturnType<typeof readArguments>['values'];

async function run({ host, data, redis, proxy, ...options }: Options) {
  const port = Number(options.port);
  if (!/^\d+$/.test(options.port) || port > 65_535)
    throw new Error(`--port takes a number up to 65535, but not "${options.port}"`);
  const { FLIPDECK_SECRET: secret, FLIPDECK_KEY: givenKey } = process.env;
  if (secret !== undefined && secret.length < SHORTEST_SECRET)
    throw new Error(`FLIPDECK_SECRET needs at least ${SHORTEST_SECRET} random characters.`);
  if (givenKey !== undefined && !/^[!-~]+$/.test(givenKey))
    throw new Error('FLIPDECK_KEY takes letters, digits and signs of ASCII, without spaces.');

  const store = await (redis ? openRedis(redis, secret) : openSqlite(data, logLine, secret));
  const key = givenKey ?? (await store.keep('key', randomToken()));
  const app = fileURLToPath(new URL('../../../app', import.meta.url));
  const serving = await serve(
    { store, limits: LIMITS, log: logLine },
    { host, port, app, key, isProxied: proxy },
  ).catch((error: unknown) => {
    throw new Error(`Cannot listen there. Choose another --port or --host (${reasonOf(error)}).`);
  });
  const stopping = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
  logLine('listening', { port: serving.address.port, store: redis ? 'redis' : 'sqlite' });
  console.error(directions(serving.address, givenKey ? undefined : key, proxy));

  await stopping;
  // All that was acknowledged is stored already, so a store that hangs is not waited for.
  setTimeout(() => process.exit(1), 5_000).unref();
  await serving.close();
  logLine('stopped');
}

async function main() {
  const { values, positionals } = readArguments();
  const [command, folder, ...more] = positionals;
  const [blank] = Object.entries(values).find(([, value]) => value === '') ?? [];
  if (blank) throw new Error(`--${blank} needs a value.`);

  if (values.help) console.log(USAGE);
  else if (command === 'serve' && !folder) await run(values);
  else if (command !== 'backup' || !folder || more.length) throw new Error(USAGE);
  else if (values.redis)
    throw new Error('Back up Redis with its own tools, such as redis-cli --rdb.');
  else {
    backUp(values.data, folder);
    console.error(`Backed up. To restore it, run: flipdeck serve --data ${folder}`);
  }
}

await main().catch((error: unknown) => {
  console.error(reasonOf(error));
  process.exit(1);
});
