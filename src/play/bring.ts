import type { Card, Deck } from '../deck/deck.js';
import { mediaOf, readdress } from '../deck/media.js';
import { Problem, type Cause } from '../deck/problem.js';
import { MAX_ROOM_CARDS, MAX_ROOM_MEGABYTES } from '../deck/room-limits.js';

/** What a player brings to a room. */
export interface Gift {
  readonly deck: Deck;
  readonly options: unknown;
  /** How many players the room waits for. */
  readonly players: number;
  /** Whether a card goes by its name when its file is not there. */
  readonly mayLackMedia?: boolean;
}

async function fetchMedium(address: string, signal: AbortSignal, mayLack?: boolean) {
  try {
    const response = await fetch(address, { signal });
    // Many sites answer for a missing file with a page.
    const isPage = response.headers.get('content-type')?.startsWith('text/html');
    if (mayLack && (response.status === 404 || isPage)) return undefined;
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.blob();
  } catch (error) {
    throw new Problem('unreachable', address.slice(0, 200), (error as Error).message);
  }
}

const named = ({ face, ...card }: Card): Card => ({
  ...card,
  face: (face.text ?? face.image ?? face.audio) ? face : { ...face, text: face.alt },
});

/** The deck with its media, which so reach the others from the room and from no other host. */
export async function pack({ deck, options, players, mayLackMedia }: Gift): Promise<FormData> {
  if (deck.cards.length > MAX_ROOM_CARDS) throw new Problem('roomCards', deck.cards.length);
  const parts = new Map(mediaOf(deck).map((address, index) => [address, String(index)]));
  const form = new FormData();
  form.set('options', JSON.stringify(options));
  form.set('players', String(players));
  const fetching = new AbortController();
  let bytes = 0;
  await Promise.all(
    [...parts].map(async ([address, part]) => {
      const medium = await fetchMedium(address, fetching.signal, mayLackMedia);
      if (!medium) return void parts.delete(address);
      bytes += medium.size;
      if (bytes > MAX_ROOM_MEGABYTES * 1e6) throw new Problem('roomTooLarge');
      form.append(part, medium, address.replace(/.*\//, '').slice(0, 100));
    }),
  ).finally(() => fetching.abort());
  const { cards, ...rest } = readdress(deck, (address) => parts.get(address));
  form.set('deck', JSON.stringify({ ...rest, cards: cards.map(named) }));
  return form;
}

/** Throws a `Problem` if the room refuses. Any other failure leaves the room without a deck, to be tried again. */
export async function bring(room: string, token: string, body: FormData): Promise<void> {
  const response = await fetch(`${room}/deck`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  // A proxy may have a lower limit than the room.
  if (response.status === 413) throw new Problem('roomTooLarge');
  if (response.status === 400)
    throw new Problem(...((await response.json()) as { cause: Cause }).cause);
}
