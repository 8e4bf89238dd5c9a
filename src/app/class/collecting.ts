import { attemptOf, resultsIn } from '../../play/result-link.js';
import type { Result } from '../../rules/homework.js';
import { addHandIns, allAssigned, changeAssigned } from '../../store/assigned.js';
import type { Assigned } from '../../store/database.js';
import type { FormStrings } from '../forms/strings.js';

/** What became of the result links in a text. */
export interface Collected {
  /** The deck whose report should show. None, if no link is for homework of this device. */
  readonly deckId?: string;
  readonly added: number;
  readonly repeated: number;
  /** How many went to the report of each other title. */
  readonly elsewhere: readonly (readonly [title: string, count: number])[];
  readonly cut: number;
  readonly newer: number;
  readonly foreign: number;
}

const undelete = ({ id, deckId }: Assigned, resultId: string) =>
  changeAssigned(deckId, (all) =>
    all
      .filter((one) => one.id === id)
      .map((one) => ({ ...one, deleted: one.deleted?.filter((other) => other !== resultId) })),
  );

/** Stores the results in a text, such as a whole chat. `shown` is the deck whose report is open. */
export async function collect(text: string, shown?: string): Promise<Collected> {
  const found = resultsIn(text);
  const mine = new Map((await allAssigned()).map((one) => [one.id, one]));
  const tally = { added: 0, repeated: 0, cut: 0, newer: 0, foreign: 0 };
  const arrived = new Map<Assigned, Result[]>();
  let deckId = shown;

  for (const [place, { homework, attempt, fault }] of found.entries()) {
    const assigned = mine.get(homework);
    deckId ??= assigned?.deckId;
    if (!attempt) tally[fault]++;
    else if (!assigned) tally.foreign++;
    else {
      // A link has no date, so the order of the chat says which attempt was the first.
      const at = new Date(Date.now() - found.length + place).toISOString();
      // A file from another device can hold an edition that this one lacks. Its grade still counts.
      const result = { ...attemptOf(attempt, assigned.editions[attempt.edition] ?? []), at };
      const results = arrived.get(assigned) ?? [];
      results.push(result);
      arrived.set(assigned, results);
      // Whoever opens this one link wants its result, even if it was deleted.
      if (found.length === 1) await undelete(assigned, attempt.id);
    }
  }

  const elsewhere: [string, number][] = [];
  for (const [assigned, results] of arrived) {
    const added = await addHandIns(assigned.id, results);
    tally.repeated += results.length - added;
    if (assigned.deckId === deckId) tally.added += added;
    else if (added) elsewhere.push([assigned.title, added]);
  }
  return { ...tally, deckId, elsewhere };
}

/** The good news and the bad, in sentences. */
export function describeCollected(
  { added, repeated, elsewhere, cut, newer, foreign }: Collected,
  { collected }: FormStrings,
): { good: string; bad: string } {
  const good = [
    added && collected.added(added),
    repeated && collected.repeated(repeated),
    ...elsewhere.map(([title, count]) => collected.elsewhere(count, title)),
  ].filter(Boolean);
  const bad = [
    cut && collected.cut(cut),
    newer && collected.newer(newer),
    foreign && collected.foreign(foreign),
  ].filter(Boolean);
  return { good: good.join(' '), bad: good.length + bad.length ? bad.join(' ') : collected.none };
}
