import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchFlipdeck } from '../../scripts/processes.js';
import { wordDeck } from '../words.js';

const KEY = 'bench';

interface Published {
  readonly link: string;
  /** A script with which the tab knows its pupil, as it does after a reload. */
  readonly givingName: string;
  readonly close: () => Promise<void>;
}

/** Homework of so many pairs, on a server of its own. */
export async function publishHomework(pairs: number): Promise<Published> {
  const folder = await mkdtemp(join(tmpdir(), 'flipdeck-'));
  const server = await launchFlipdeck(['--data', folder], undefined, { FLIPDECK_KEY: KEY });
  const home = `http://127.0.0.1:${server.port}`;
  const body = new FormData();
  body.set('deck', JSON.stringify(wordDeck(pairs)));
  const headers = { authorization: `Bearer ${KEY}` };
  const response = await fetch(`${home}/decks`, { method: 'POST', headers, body });
  const { code } = (await response.json()) as { code: string };
  return {
    link: `${home}/d/${code}`,
    givingName: `sessionStorage.setItem('flipdeck:pupil:${home}/decks/${code}/results', 'Ada')`,
    close: () => server.stop().then(() => rm(folder, { recursive: true })),
  };
}
