import pLimit from 'p-limit';
import type { Card, Deck } from '../../deck/deck.js';
import { mediaOf, readdress } from '../../deck/media.js';
import { Problem, type Cause } from '../../deck/problem.js';
import { MAX_ROOM_CARDS, MAX_ROOM_MEGABYTES } from '../../deck/room-limits.js';
import { fitPictures, type Named } from '../../media/fit.js';
import { headOf, pictureFormatOf, soundFormatOf } from '../../media/signature.js';
import { untagged } from '../../media/untagged.js';
import { selection, textFitsRoom } from './selection.js';

/** What a player brings to a room. */
export interface DeckUpload {
  readonly deck: Deck;
  /** Tells the deck from another that this seat brought on an earlier visit. */
  readonly name?: string;
  readonly options: unknown;
  /** How many players the room waits for. */
  readonly players: number;
  /** How many of the deck's cards one game deals, unless it deals them all. */
  readonly dealt?: number;
  /** Whether a card goes by its name when its file is not there. */
  readonly mayLackMedia?: boolean;
}

interface Part extends Named {
  readonly address: string;
  readonly isPicture: boolean;
}

const MAX_BYTES = MAX_ROOM_MEGABYTES * 1e6;
/** As many as a browser fetches from one host. More would only hold their bytes while they wait. */
const AT_A_TIME = 6;

const sizeOf = (parts: readonly Part[]) => parts.reduce((sum, { blob }) => sum + blob.size, 0);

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

async function partOf(address: string, file: Blob): Promise<Part> {
  const name = address.replace(/.*\//, '').slice(0, 100);
  const blob = await untagged(file, name);
  const head = await headOf(blob);
  const isPicture = !!pictureFormatOf(head);
  if (!isPicture && !soundFormatOf(head)) throw new Problem('roomMedium', name);
  return { address, name, blob, isPicture };
}

/** A deck's media without their tags, and with its pictures small enough for a room. */
async function partsOf(deck: Deck, mayLack?: boolean): Promise<Part[]> {
  const [pictures, sounds]: [Part[], Part[]] = [[], []];
  const fetching = new AbortController();
  async function take(address: string) {
    const file = await fetchMedium(address, fetching.signal, mayLack);
    if (!file) return;
    const part = await partOf(address, file);
    (part.isPicture ? pictures : sounds).push(part);
    if (sizeOf(sounds) > MAX_BYTES) throw new Problem('roomTooLarge');
  }
  const limit = pLimit(AT_A_TIME);
  await Promise.all(mediaOf(deck).map((address) => limit(take, address))).finally(() =>
    fetching.abort(),
  );
  const parts = [...sounds, ...(await fitPictures(pictures, MAX_BYTES - sizeOf(sounds)))];
  if (sizeOf(parts) > MAX_BYTES) throw new Problem('roomTooLarge');
  return parts;
}

const named = ({ face, ...card }: Card): Card => ({
  ...card,
  face: (face.text ?? face.image ?? face.audio) ? face : { ...face, text: face.alt },
});

/** The deck with its media, which so reach the others from the room and from no other host. */
export async function pack({ options, players, dealt, ...upload }: DeckUpload): Promise<FormData> {
  const deck = dealt ? selection(upload.deck, dealt) : upload.deck;
  if (deck.cards.length > MAX_ROOM_CARDS) throw new Problem('roomCards', deck.cards.length);
  const form = new FormData();
  form.set('options', JSON.stringify(options));
  form.set('players', String(players));
  if (upload.name) form.set('name', upload.name);

  // A file goes by a number, since its name may tell as much as its tags.
  const numbers = new Map<string, string>();
  for (const { address, blob } of await partsOf(deck, upload.mayLackMedia)) {
    const number = String(numbers.size);
    numbers.set(address, number);
    form.append(number, blob, number);
  }
  const { cards, ...rest } = readdress(deck, (address) => numbers.get(address));
  const text = JSON.stringify({ ...rest, cards: cards.map(named) });
  if (!textFitsRoom(text)) throw new Problem('roomText');
  form.set('deck', text);
  return form;
}

/** Throws a `Problem` if the room refuses. Any other failure leaves the room without a deck, to be tried again. */
export async function postDeck(room: string, token: string, body: FormData): Promise<void> {
  const response = await fetch(`${room}/deck`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  // The room itself never answers so.
  if (response.status === 413) {
    const { size } = new Blob(Array.from(body, ([, part]) => part));
    throw new Problem('roomProxy', Math.ceil(size / 1e5) / 10);
  }
  if (response.status === 400)
    throw new Problem(...((await response.json()) as { cause: Cause }).cause);
}
