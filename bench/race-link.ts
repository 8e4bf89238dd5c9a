import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { launchFlipdeck } from '../scripts/processes.js';
import { newSecret } from '../src/play/online/seat-token.js';
import { PROTOCOL } from '../src/rules/protocol.js';
import { wordDeck } from './words.js';

interface Races {
  /** The links to a race that waits for its start, and to one that is under way. */
  readonly waiting: string;
  readonly running: string;
  readonly close: () => Promise<void>;
}

/** Two races of one board each, on a server of their own. */
export async function openRaces(pairs: number): Promise<Races> {
  const folder = await mkdtemp(join(tmpdir(), 'flipdeck-'));
  const server = await launchFlipdeck(['--data', folder]);
  const host = `127.0.0.1:${server.port}`;

  /** Its socket ends with the server. */
  async function open(code: string) {
    const [socket, token] = [new WebSocket(`ws://${host}/races/${code}`), newSecret()];
    socket.on('error', () => undefined);
    await once(socket, 'open');
    const hello = { type: 'hello', protocol: PROTOCOL, game: 'race-host', name: '', opens: true };
    socket.send(JSON.stringify({ ...hello, token }));
    await once(socket, 'message');
    const body = new FormData();
    body.set('deck', JSON.stringify(wordDeck(pairs)));
    body.set('options', JSON.stringify({ pairs }));
    const headers = { authorization: `Bearer ${token}` };
    const sent = await fetch(`http://${host}/races/${code}/deck`, { method: 'PUT', headers, body });
    if (!sent.ok) throw new Error(`The race's deck was refused: ${await sent.text()}`);
    return socket;
  }

  await open('waiting');
  const teacher = await open('running');
  teacher.send(JSON.stringify({ type: 'act', action: { type: 'start' }, sequence: 1 }));
  while (!String(await once(teacher, 'message')).includes('"playing"'));
  return {
    waiting: `http://${host}/r/waiting`,
    running: `http://${host}/r/running`,
    close: () => server.stop().then(() => rm(folder, { recursive: true })),
  };
}
