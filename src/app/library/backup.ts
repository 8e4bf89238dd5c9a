import { getDotPath, safeParse } from 'valibot';
import { finish } from '../../deck/draft.js';
import { mediaOf } from '../../deck/media.js';
import { attempt, Problem } from '../../deck/problem.js';
import { zip, type ZipFile } from '../../export/zip.js';
import { nameOf } from '../../import/files/path.js';
import { openArchive } from '../../import/zip/archive.js';
import { inputOf, type Input } from '../../import/source.js';
import { typeOf } from '../../media/medium.js';
import { listDecks, type StoredDeck } from '../../store/decks.js';
import { mergeSnapshot, takeSnapshot, type Retitle } from '../../store/snapshot.js';
import { unsavedDecks } from '../decks/unsaved.js';
import type { GameBackup } from '../games/backup.js';
import { LEVEL_GAMES } from '../games/index.js';
import { keyPrefixes, PREFIX } from '../results/records.js';
import { INDEX, indexSchema, pathOf, VERSION } from './backup-format.js';
import { adoptPreferences, allPreferences, type Choices } from './backup-preferences.js';

const loadGameBackups = () =>
  Promise.all(LEVEL_GAMES.map(async (game) => (await game.loadBackup()).backup));

/** Where a deal's blob goes in the backup, if its game has one. */
function fileOf(deal: unknown, backups: readonly GameBackup[]) {
  for (const { file } of backups) {
    const address = file?.addressOf(deal);
    if (file && address) return { field: file.field, address, path: `${file.folder}/${address}` };
  }
  return undefined;
}

/** Gives a test for the keys of games and results, which those of decks in the bin fail. */
async function outsideBin() {
  const prefixes = (await listDecks()).flatMap(({ id, binned }) => (binned ? keyPrefixes(id) : []));
  return (key: string) => !prefixes.some((prefix) => key.startsWith(prefix));
}

/** One file with every deck, result, unfinished game, homework, race and preference. Stickers and streaks follow from the results. */
export async function makeBackup(): Promise<Blob> {
  const [snapshot, isKept] = await Promise.all([takeSnapshot(PREFIX), outsideBin()]);
  const results = snapshot.results.filter(({ key }) => isKept(key));
  const games = snapshot.games.filter(({ game }) => isKept(game.key));
  const homework = snapshot.homework.filter(({ assigned }) =>
    keyPrefixes(assigned.deckId).every(isKept),
  );
  const rounds = snapshot.rounds.filter(({ deckId }) => keyPrefixes(deckId).every(isKept));
  const decks = [
    ...new Map([...snapshot.decks, ...unsavedDecks()].map((one) => [one.id, one])).values(),
  ];
  const index = {
    version: VERSION,
    decks: decks.map(({ id, changed, deck }) => ({ id, changed, deck })),
    results,
    games,
    practice: snapshot.practice,
    homework,
    rounds,
    preferences: allPreferences(),
  };
  const files = decks.flatMap(({ id, deck, media }) =>
    mediaOf(deck).flatMap((address): ZipFile[] => {
      const blob = media.get(address);
      return blob ? [[pathOf(id, address), blob]] : [];
    }),
  );
  const backups = await loadGameBackups();
  const gameFiles = new Map(
    games.flatMap(({ deal }): ZipFile[] => {
      const file = fileOf(deal, backups);
      const blob = file && (deal as Partial<Record<string, Blob>>)[file.field];
      return blob ? [[file.path, blob]] : [];
    }),
  );
  return zip([[INDEX, JSON.stringify(index)], ...files, ...gameFiles]);
}

const mediumIn = async (entry: Input, address: string) =>
  new Blob([await entry.read()], { type: typeOf(address) });

/** The files by their paths from the index, since a backup may have been unzipped and zipped again in a folder. */
function filesOf(entries: readonly Input[]) {
  const folder =
    entries.find(({ path }) => nameOf(path) === INDEX)?.path.slice(0, -INDEX.length) ?? '';
  const inside = entries.filter(({ path }) => path.startsWith(folder));
  return new Map(inside.map((entry) => [entry.path.slice(folder.length), entry]));
}

async function readIndex(entry: Input | undefined, name: string, backups: readonly GameBackup[]) {
  if (!entry) throw new Problem('notBackup', name);
  const json = (await new Response(await entry.read()).json().catch(() => undefined)) as
    { version?: unknown } | undefined;
  if (Number(json?.version) > VERSION) throw new Problem('newerBackup', name);
  const { success, output, issues } = safeParse(indexSchema(backups), json, { abortEarly: true });
  if (!success) throw new Problem('brokenBackup', name, getDotPath(issues[0]) ?? INDEX);
  return output;
}

/** Checks the whole file, and only then adds what this device lacks. Returns how much that was. */
export async function restoreBackup(
  file: File,
  retitle: Retitle,
): Promise<{ decks: number; results: number; settings: Choices }> {
  const isZip = (await file.slice(0, 2).text()) === 'PK';
  const entries = isZip ? await openArchive(inputOf(file, file.name), {}, { backup: true }) : [];
  const byPath = filesOf(entries);
  const backups = await loadGameBackups();
  const { preferences, ...index } = await readIndex(byPath.get(INDEX), file.name, backups);

  const decks: StoredDeck[] = [];
  for (const { id, changed, deck } of index.decks) {
    if (attempt(() => finish(deck)) instanceof Problem)
      throw new Problem('brokenBackup', file.name, id);
    const media = new Map<string, Blob>();
    for (const address of mediaOf(deck)) {
      const entry = byPath.get(pathOf(id, address));
      if (!entry) throw new Problem('brokenBackup', file.name, pathOf(id, address));
      media.set(address, await mediumIn(entry, address));
    }
    decks.push({ id, changed, deck, media });
  }
  const games = await Promise.all(
    index.games.map(async ({ game, deal }) => {
      const file = fileOf(deal, backups);
      const entry = file && byPath.get(file.path);
      if (!entry) return { game, deal };
      return { game, deal: { ...deal, [file.field]: await mediumIn(entry, file.address) } };
    }),
  );
  const added = await mergeSnapshot({ ...index, decks, games }, retitle);
  return { ...added, settings: adoptPreferences(preferences) };
}
