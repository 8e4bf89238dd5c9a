import { parseDeckAt } from '../../../components/common/fetch-deck.js';
import { mediaOf } from '../../deck/media.js';
import type { Homework } from '../../rules/homework.js';
import { SCOPE } from '../offline/scope.js';
import { openHomeworkCache, PATIENCE } from './cache.js';

/** Plain HTTP has no cache, so there a copy lasts as long as the page. */
const copies = new Map<string, string>();

const addressOf = (code: string) => `${SCOPE}decks/${code}`;

export const resultsAddress = (code: string): string => `${addressOf(code)}/results`;

export function readHomework(text: string, code: string): Homework {
  const { deck, options } = JSON.parse(text) as Homework;
  return { deck: parseDeckAt(deck, `${addressOf(code)}/`), options };
}

async function copyOf(code: string) {
  try {
    const cache = await openHomeworkCache();
    return copies.get(code) ?? (await (await cache.match(addressOf(code)))?.text());
  } catch {
    return copies.get(code);
  }
}

/** Keeps this deck and its media, and drops whatever else was kept under its code. */
export async function keepHomework(code: string, text?: string): Promise<void> {
  const cache = await openHomeworkCache();
  const address = addressOf(code);
  const media = text ? mediaOf(readHomework(text, code).deck) : [];
  await (text ? cache.put(address, new Response(text)) : cache.delete(address));
  const kept = (await cache.keys()).map(({ url }) => url);
  for (const url of kept)
    if (url.startsWith(`${address}/`) && !media.includes(url)) await cache.delete(url);
  for (const url of media) if (!kept.includes(url)) await cache.add(url);
}

/** The server's own, or else the copy from the last time. */
export async function fetchHomework(code: string): Promise<Homework | 'gone' | 'unreachable'> {
  const copy = await copyOf(code);
  try {
    const signal = copy ? AbortSignal.timeout(PATIENCE) : undefined;
    const response = await fetch(addressOf(code), { signal, cache: 'no-cache' });
    const text = await response.text();
    // A proxy's 404 says nothing of the homework.
    const isGone = response.status === 404 && text.includes('homeworkGone');
    const homework = isGone ? 'gone' : readHomework(text, code);
    if (isGone) copies.delete(code);
    else copies.set(code, text);
    // Without a cache it plays all the same.
    keepHomework(code, copies.get(code)).catch(() => undefined);
    return homework;
  } catch {
    return copy ? readHomework(copy, code) : 'unreachable';
  }
}
