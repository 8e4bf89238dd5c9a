import { Problem, type Cause } from '../../deck/problem.js';
import type { Input, Job, Skipped, Source } from '../source.js';
import { filesOf, type About, type Row } from '../table/table.js';
import { finderOf } from './finder.js';
import { prepareAll } from './prepare.js';

/** The pictures and sounds inside a package. */
export interface Carried {
  readonly files: readonly Input[];
  /** Why a row lacks a file that the package should have held. */
  readonly absent?: (name: string) => Cause;
}

/**
 * Opens tables whose cells show media from their own package. Only what `rows` name is unpacked:
 * the rest is fonts, logos and leftovers, which are no news.
 */
export async function openWithCarried(
  open: (about: About) => Source,
  rows: readonly Pick<Row, 'cells'>[],
  { files, absent }: Carried,
  about: About,
  job: Job,
): Promise<Source> {
  const find = finderOf(files);
  const names = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => filesOf(cell))));
  const prepared = await prepareAll([...new Set([...names].flatMap((to) => find(to) ?? []))], job);
  for (const outcome of prepared.values()) {
    if (outcome instanceof Problem && outcome.cause[0] === 'archiveTooLarge') throw outcome;
  }
  function outcomeOf(name: string) {
    const file = find(name);
    return file && prepared.get(file);
  }

  function explain(skipped: Skipped): Skipped {
    if (skipped.cause[0] !== 'rowLacksMedium') return skipped;
    const name = skipped.cause[2];
    const outcome = outcomeOf(name);
    const cause = outcome instanceof Problem ? outcome.cause : absent?.(name);
    return cause ? { ...skipped, cause } : skipped;
  }

  const source = open({
    ...about,
    findMedium(name) {
      const outcome = outcomeOf(name);
      return outcome instanceof Problem ? undefined : (outcome ?? about.findMedium?.(name));
    },
  });
  return {
    read(choices) {
      const reading = source.read(choices);
      return { ...reading, skipped: reading.skipped.map(explain) };
    },
  };
}
