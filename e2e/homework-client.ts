import { pairName } from '../src/deck/pair-name.js';
import { parseDeck } from '../src/deck/parse.js';
import { KEY, WORDS } from './room-client.js';

const bearing = (token) => (token ? { authorization: `Bearer ${token}` } : {});

export function formOf({ deck = WORDS, options = {}, media = {} } = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ deck, options }))
    body.set(name, JSON.stringify(value));
  for (const [name, content] of Object.entries(media)) body.set(name, new Blob([content]), name);
  return body;
}

export const call = ({ port }, method, path, token, body) =>
  fetch(`http://127.0.0.1:${port}${path}`, { method, body, headers: bearing(token) });

/** An attempt at a deck, with the pairs at these places missed. */
export function attemptAt(deck, id, missed = [], more = {}) {
  const pairs = parseDeck(deck).cards.map(pairName);
  return {
    id: String(id).padStart(8, '0'),
    name: `Pupil ${id}`,
    grade: 75,
    seconds: 30,
    pairs,
    missed: missed.map((place) => ({ pair: pairs[place] })),
    ...more,
  };
}

/** Publishes a deck, and gives what its teacher and its pupils can do. `server` can be changed. */
export async function publish(server, upload, key = KEY) {
  const { code, owner } = await (await call(server, 'POST', '/decks', key, formOf(upload))).json();
  const homework = {
    server,
    code,
    owner,
    call: (method, rest, token, body) =>
      call(homework.server, method, `/decks/${code}${rest}`, token, body),
    replace: (next) => homework.call('PUT', '', owner, formOf(next)),
    deck: async () => (await homework.call('GET', '/deck.json')).json(),
    handIn: async (attempt) =>
      (await homework.call('POST', '/results', '', JSON.stringify(attempt))).status,
    results: async () => (await homework.call('GET', '/results', owner)).json(),
  };
  return homework;
}
