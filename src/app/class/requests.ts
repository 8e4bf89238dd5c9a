import type { Deck } from '../../deck/deck.js';
import { Problem, type Cause } from '../../deck/problem.js';
import type { Result } from '../../rules/homework.js';
import type { Publication } from '../../store/database.js';
import { access, type Access } from '../online/key.js';
import { ownServer } from '../online/server.js';
import { isLocal } from '../share/audience.js';

/** Milliseconds for an answer. An upload takes as long as it needs. */
const PATIENCE = 20_000;

/** Homework on a server. Its id is its code. */
export interface Published {
  readonly id: string;
  readonly publication: Publication;
}

interface Call {
  readonly method?: string;
  readonly token?: string;
  readonly body?: FormData;
}

/** Gives the answer's JSON. Throws the server's `Problem`, or one that says that none answers. */
async function call<Answer>(server: string, path: string, { method, token, body }: Call = {}) {
  const response = await fetch(server + path, {
    method,
    body,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    signal: body ? undefined : AbortSignal.timeout(PATIENCE),
  }).catch(() => undefined);
  if (response?.status === 204) return undefined as Answer;
  const answer = (await response?.json().catch(() => undefined)) as { cause?: Cause } | undefined;
  if (response?.ok && answer) return answer as Answer;
  if (Array.isArray(answer?.cause)) throw new Problem(...answer.cause);
  if (response?.status === 413) throw new Problem('homeworkProxy');
  throw new Problem('noServer', server);
}

/** A backup can bring homework from the server's own machine to a device on its network. */
const serverOf = ({ server, shared }: Publication) => (shared === ownServer() ? shared : server);

const callAsOwner = <Answer>({ id, publication }: Published, rest: string, more?: Call) =>
  call<Answer>(serverOf(publication), `decks/${id}${rest}`, { token: publication.owner, ...more });

/** Checks the key, and gives the server's address as other devices reach it, if they can. */
export async function sharedAddress({ server, key }: Access): Promise<string> {
  const { network } = await call<{ network?: string[] }>(server, 'key', { token: key });
  if (!network) throw new Problem('noServer', server);
  return isLocal(server) ? (network[0] ?? server) : server;
}

/** The app's address for a link. On the server's own machine, that is the one on its network. */
export async function sharedHome(): Promise<string> {
  // The page's own path, since not every host serves it for its folder.
  const home = new URL(location.pathname, location.href).href;
  const own = access();
  return own?.server === ownServer() && isLocal(home) ? sharedAddress(own).catch(() => home) : home;
}

export const postDeck = (
  { server, key }: Access,
  body: FormData,
): Promise<{ code: string; owner: string }> =>
  call(server, 'decks', { method: 'POST', token: key, body });

export const putDeck = (homework: Published, body: FormData): Promise<void> =>
  callAsOwner(homework, '', { method: 'PUT', body });

export const deleteDeck = (homework: Published): Promise<void> =>
  callAsOwner(homework, '', { method: 'DELETE' });

export const fetchDeck = (homework: Published): Promise<Deck> =>
  callAsOwner(homework, '/deck.json', { token: undefined });

/** The results of homework, and the words of the pairs that it asks now. */
export interface Report {
  readonly version: string;
  readonly pairs: Result['missed'];
  readonly results: readonly Result[];
}

interface SentResult extends Omit<Result, 'pairs' | 'missed'> {
  /** An index into `lists`. */
  readonly pairs: number;
  readonly missed: readonly string[];
}

interface SentReport {
  readonly version: string;
  readonly pairs: readonly string[];
  readonly words: readonly (readonly [pair: string, words: readonly string[]])[];
  readonly results: readonly SentResult[];
  readonly lists: readonly (readonly string[])[];
}

/** What this device calls a pair that pupils were asked. */
const ownName = ({ ownNames }: Publication, pair: string) => ownNames?.[pair] ?? pair;

/** Names each pair as this device does. Gives `had` again if the server has nothing new. */
export async function fetchReport(homework: Published, had?: Report): Promise<Report> {
  const query = had ? `?known=${had.version}` : '';
  const sent = await callAsOwner<SentReport | undefined>(homework, `/report${query}`);
  if (!sent) return had as Report;
  const own = (pair: string) => ownName(homework.publication, pair);
  const named = new Map(sent.words.map(([pair, words]) => [pair, { pair: own(pair), words }]));
  const withWords = (pair: string) => named.get(pair) ?? { pair: own(pair), words: [] };
  const lists = sent.lists.map((list) => list.map(own));
  return {
    version: sent.version,
    pairs: sent.pairs.map(withWords),
    results: sent.results.map((result) => ({
      ...result,
      pairs: lists[result.pairs] ?? [],
      missed: result.missed.map(withWords),
    })),
  };
}

export const deleteResult = (homework: Published, id: string): Promise<void> =>
  callAsOwner(homework, `/results/${id}`, { method: 'DELETE' });

export const pupilsLink = ({ id, publication }: Published): string =>
  `${publication.shared}d/${id}`;

export const teachersLink = ({ id, publication }: Published): string =>
  `${publication.shared}#/report/${id}?owner=${publication.owner}`;
