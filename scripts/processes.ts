import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';

/** A server on loopback that a test or the benchmark has started. */
export interface Running {
  readonly port: number;
  readonly child: ChildProcess;
  /** All that it has printed. */
  readonly lines: string[];
  /** Resolves to its exit code. By default it gets no chance to clean up. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs a program until it prints that it is ready. Its arguments must name the port. */
export async function start(
  [program = '', ...args]: readonly string[],
  port: number,
  ready: RegExp,
  env: NodeJS.ProcessEnv = {},
): Promise<Running> {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const exit = once(child, 'close');
  const lines: string[] = [];
  await new Promise<void>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        lines.push(line);
        if (ready.test(line)) resolve();
      });
    }
    exit.then(() => reject(new Error(`${program} stopped: ${lines.join('\n')}`)), reject);
  });
  async function stop(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    await exit;
    return child.exitCode;
  }
  return { port, child, lines, stop };
}

/** The same for a program that takes `--port`. */
export async function launch(
  program: string,
  args: readonly string[],
  ready: RegExp,
  wanted?: number,
  env?: NodeJS.ProcessEnv,
): Promise<Running> {
  const port = wanted ?? (await freePort());
  return start([program, ...args, '--port', String(port)], port, ready, env);
}

export const launchFlipdeck = (
  args: readonly string[],
  port?: number,
  env?: NodeJS.ProcessEnv,
): Promise<Running> =>
  launch(
    process.execPath,
    ['dist/lib/src/server/cli.js', 'serve', ...args],
    /^Flipdeck is at/,
    port,
    env,
  );

export const hasRedis = (): boolean => !spawnSync('redis-server', ['--version']).error;

/** With the extensions that WordPress needs. */
export function hasPhp(): boolean {
  const { error, stdout } = spawnSync('php', ['-m'], { encoding: 'utf8' });
  return (
    !error && ['gd', 'mysqli', 'xml', 'zip'].every((name) => stdout.split(/\s/).includes(name))
  );
}

/** The options of a test that needs a program. With `CI` set, it fails without one. */
export const needs = (program: string, isThere: boolean): { skip: string | false } => ({
  skip: !process.env.CI && !isThere && `There is no ${program}.`,
});

export const needsRedis = (): { skip: string | false } => needs('redis-server', hasRedis());

/** As the manual asks, so that what Redis has acknowledged outlives it. */
const REDIS_ON_DISK = ['--appendonly', 'yes', '--appendfsync', 'always'];

export const launchRedis = (folder: string, port?: number): Promise<Running> =>
  launch(
    'redis-server',
    ['--bind', '127.0.0.1', '--dir', folder, '--save', '', ...REDIS_ON_DISK],
    /Ready to accept/,
    port,
  );
