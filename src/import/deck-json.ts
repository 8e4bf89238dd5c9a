import { parseDeck } from '../deck/parse.js';
import { Problem } from '../deck/problem.js';
import { attachMedia } from './files/attach.js';
import { inputOfData } from './files/data-address.js';
import { finderOf } from './files/finder.js';
import { folderOf } from './files/path.js';
import { parseJson, readText } from './files/read.js';
import { reporting, unused } from './files/report.js';
import type { Found } from './formats.js';
import type { Input, Job, Source } from './source.js';

/** Opens a deck in JSON, with the media that came along. */
export const openDeckJson = async (found: Found, job: Job): Promise<Source> =>
  open(await readText(found.file), found, job);

/** Opens the deck inside an exported page. */
export const openDeckPage = async (found: Found, job: Job): Promise<Source> =>
  open(jsonOfPage(await readText(found.file), found.about.name), found, job);

async function open(json: string, { file, media, about }: Found, job: Job): Promise<Source> {
  const draft = parseDeck(parseJson(json, about.name));
  const find = finderOf(media, folderOf(file.path));
  const spare = new Set(media);
  function locate(address: string): Input[] {
    const found = inputOfData(address) ?? find(address);
    if (found) spare.delete(found);
    return found ? [found] : [];
  }
  const reading = await attachMedia(draft, locate, job);
  return reporting({ read: () => reading }, [...spare].map(unused));
}

/** The page is searched and not parsed, so that nothing in it can run or load. */
function jsonOfPage(page: string, name: string): string {
  const opening = /<script\s[^<>]{0,80}\bid="flipdeck-deck"[^<>]{0,80}>(?=\s*\{)/.exec(page);
  if (!opening) throw new Problem('isWebPage', name);
  const start = opening.index + opening[0].length;
  const end = page.indexOf('</script', start);
  return page.slice(start, end < 0 ? undefined : end);
}
