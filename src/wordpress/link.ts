import { packedDeckOf, readAddress } from '../app/address.js';
import { attributesOf } from '../app/homework/attributes.js';
import type { Deck } from '../deck/deck.js';
import { parseDeck } from '../deck/parse.js';
import { Problem } from '../deck/problem.js';
import type { Attributes } from '../export/markup.js';
import { unpackDeck } from '../import/link.js';
import { resultAddress } from '../play/result-link.js';
import type { Homework } from '../rules/homework.js';
import { attributesIn } from './settings.js';

export interface LinkedGame {
  readonly isPuzzle?: boolean;
  readonly deck: Deck;
  readonly attributes: Partial<Attributes>;
}

async function published(server: string, code: string): Promise<LinkedGame> {
  const address = `${server}decks/${code.toLowerCase()}`;
  const response = await fetch(address);
  if (response.status === 404) throw new Problem('homeworkGone');
  const { deck, options } = (await response.json()) as Homework;
  return {
    deck: parseDeck(deck, (medium) => new URL(medium, `${address}/`).href),
    attributes: { ...attributesOf(options), assignment: '', 'hand-in': `${address}/results` },
  };
}

/** The game of one of the app's links. A built-in deck is only in the app, so that gives the address of its frame. */
export async function openLink(written: string): Promise<LinkedGame | string> {
  const [link = ''] = /https?:\/\/\S+/i.exec(written) ?? [];
  if (!URL.canParse(link)) throw new Problem('brokenLink');
  const { origin, pathname, hash } = new URL(link);
  const [, folder, code] = /^(.*\/)d\/([a-z\d]+)\W*$/i.exec(pathname) ?? [];
  if (folder && code) return published(origin + folder, code);

  const app = new URL('.', link).href;
  // An author may copy the address of a deck's page, which stands for its memory game.
  const route = hash.replace(/^#\/deck\//, '#/memory/');
  const { name, id, query } = readAddress(route);
  if (!id || !['memory', 'puzzle', 'homework'].includes(name)) throw new Problem('brokenLink');
  const packed = packedDeckOf(id);
  if (packed === undefined)
    return name === 'homework' ? published(app, id) : `${app}frame.html${route}`;

  const homework = query.get('for');
  const handIn = homework && { assignment: '', 'hand-in': resultAddress(app, homework) };
  return {
    isPuzzle: name === 'puzzle',
    deck: await unpackDeck(packed),
    attributes: { ...attributesIn(Object.fromEntries(query)), ...handIn },
  };
}
