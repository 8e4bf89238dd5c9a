import { Problem } from '../../deck/problem.js';
import type { Medium } from '../../media/bundle.js';
import { finderOf } from './finder.js';
import { folderOf } from './path.js';
import { prepareAll } from './prepare.js';
import { skip, unused } from './report.js';
import type { Input, Job, Source } from '../source.js';

type OpenList = (findMedium?: (fileName: string) => Medium | undefined) => Promise<Source>;

/** Opens a list with the media beside it. All are prepared, since any column may be chosen. */
export async function openWithMedia(
  openList: OpenList,
  { path }: Input,
  files: readonly Input[],
  job: Job,
): Promise<Source> {
  if (files.length === 0) return openList();
  const prepared = await prepareAll(files, job);
  const find = finderOf(files, folderOf(path));
  const list = await openList((fileName) => {
    const file = find(fileName);
    const outcome = file && prepared.get(file);
    return outcome instanceof Problem ? undefined : outcome;
  });

  return {
    read(choices) {
      const reading = list.read(choices);
      const leftOut = [...prepared].flatMap(([file, outcome]) => {
        if (outcome instanceof Problem) return skip(file, outcome.cause);
        return reading.media.has(outcome.address) ? [] : unused(file);
      });
      return { ...reading, skipped: [...reading.skipped, ...leftOut] };
    },
  };
}
