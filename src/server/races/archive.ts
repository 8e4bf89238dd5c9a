import type { Deck } from '../../deck/deck.js';
import { mediaOf } from '../../deck/media.js';
import type { Deal } from '../../rules/race/deal.js';
import { dueOf, resumed, ticked, type Race } from '../../rules/race/race.js';
import { readEntry, readJson, unlessDamaged, type Archive } from '../archive.js';
import type { Services } from '../services.js';
import type { Collection, Entry } from '../stores/store.js';

/** Races are stored, so a change of shape raises this and migrates. */
export const VERSION = 1;

/** A deck's file, and what it takes in the store with its media. */
export interface DeckFile {
  readonly name: string;
  readonly bytes: number;
}

/** A race as the server keeps it. Its pupils are stored apart. */
export interface StoredRace {
  readonly version: number;
  readonly revision: number;
  readonly owner: string;
  /** It is stored as it is, since the PIN must lead to it. Every pupil knows it, and it gives no power. */
  readonly code: string;
  readonly pin: string;
  /** The digest of the host's token. */
  readonly host: string;
  /** When the host was last there. */
  readonly touched: number;
  readonly race: Race;
  /** For the next round, and of the present one. */
  readonly deck?: DeckFile;
  readonly dealtFrom?: DeckFile;
  /** The present round's, which has a file of its own. */
  readonly deal?: Deal;
  /** When that round ended, as an ISO date. */
  readonly endedAt?: string;
}

interface RaceEntry extends Entry {
  readonly stored: StoredRace;
}

const dealFileOf = (stored?: StoredRace) => stored?.race.play && `deal-${stored.race.play.id}.json`;

const decksOf = (stored?: StoredRace) =>
  new Map(
    [stored?.deck, stored?.dealtFrom].flatMap((file) => (file ? [[file.name, file.bytes]] : [])),
  );

export const withRace = (stored: StoredRace, race: Race): StoredRace =>
  race === stored.race ? stored : { ...stored, race };

/** Without its deal. */
export async function readRace(races: Collection, key: string): Promise<StoredRace | undefined> {
  const entry = (await readEntry(races, key)) as RaceEntry | undefined;
  if (!entry) return undefined;
  if (unlessDamaged(() => entry.stored.version) > VERSION)
    throw new Error('A newer server wrote this race.');
  return entry.stored;
}

export async function readDeck(
  races: Collection,
  key: string,
  name: string,
): Promise<Deck | undefined> {
  const content = await races.readFile(key, name);
  return content && unlessDamaged(() => JSON.parse(String(content)) as Deck);
}

async function load(
  races: Collection,
  key: string,
  known?: StoredRace,
): Promise<StoredRace | undefined> {
  const stored = await readRace(races, key);
  const file = unlessDamaged(() => dealFileOf(stored));
  if (!stored || !file) return stored;
  if (file === dealFileOf(known)) return { ...stored, deal: known?.deal };
  try {
    return { ...stored, deal: (await readJson(races, key, file)) as Deal };
  } catch (error) {
    // A later revision may have replaced the file in the meantime.
    if ((await readRace(races, key))?.revision === stored.revision) throw error;
    return load(races, key, known);
  }
}

async function removeDeck(races: Collection, key: string, name: string) {
  const deck = await readDeck(races, key, name);
  const media = deck ? mediaOf(deck).map((address) => address.replace('media/', '')) : [];
  await Promise.all([name, ...media].map((file) => races.removeFile(key, file)));
}

export function raceArchive({ store: { races }, limits }: Services): Archive<StoredRace> {
  const expiryOf = ({ touched, deck }: StoredRace) =>
    touched + (deck ? limits.idle : limits.idleEmpty);
  const nextDue = (stored: StoredRace) => Math.min(dueOf(stored.race), expiryOf(stored));

  async function save(key: string, asked: StoredRace, before?: StoredRace) {
    const { revision, owner, pin, race } = asked;
    const endedAt =
      race.phase === 'ended' ? (asked.endedAt ?? new Date().toISOString()) : undefined;
    const stored = { ...asked, endedAt };
    const [file, former, decks] = [dealFileOf(stored), dealFileOf(before), decksOf(stored)];
    if (file && file !== former) await races.writeFile(key, file, JSON.stringify(stored.deal));
    const entry: RaceEntry = {
      revision,
      owner,
      alias: pin,
      due: nextDue(stored),
      bytes: [...decks.values()].reduce((sum, bytes) => sum + bytes, 0),
      stored: { ...stored, deal: undefined },
    };
    const isSaved = await races.write(key, entry);
    const spent = file !== former && (isSaved ? former : file);
    if (spent) await races.removeFile(key, spent);
    if (!isSaved) return undefined;
    for (const name of decksOf(before).keys())
      if (!decks.has(name)) await removeDeck(races, key, name);
    return stored;
  }

  return {
    name: 'race',
    collection: races,
    load: (key, known) => load(races, key, known),
    save,
    dueOf: nextDue,
    expiryOf,
    wake: (stored, { now }) => withRace(stored, ticked(stored.race, now)),
    resumed: (stored, { since }) => withRace(stored, resumed(stored.race, since)),
  };
}
