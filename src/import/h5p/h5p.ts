import { Problem } from '../../deck/problem.js';
import { attachMedia } from '../files/attach.js';
import { finderOf } from '../files/finder.js';
import { paceOf } from '../files/pace.js';
import { readText } from '../files/read.js';
import { reporting } from '../files/report.js';
import type { Found } from '../formats.js';
import type { Job, Skipped, Source } from '../source.js';
import { activityOf } from './activities.js';
import { fieldsOf, plainText, type Fields } from './fields.js';
import { mergeGames, type Game } from './merge.js';

const FOLDER = 'content/';

/** Opens an H5P package. Only the manifest, the content and the media that it names are read. */
export async function openH5p({ parts, about: { name } }: Found, job: Job): Promise<Source> {
  async function readJson(path: string): Promise<unknown> {
    const part = parts.find((one) => one.path === path);
    const text = part ? await readText(part) : '';
    try {
      return JSON.parse(text);
    } catch {
      throw new Problem('brokenArchive', name);
    }
  }

  const { mainLibrary, title } = fieldsOf(await readJson('h5p.json'));
  const games = gamesIn({ library: mainLibrary, params: await readJson(`${FOLDER}content.json`) });
  const type = plainText(mainLibrary)?.slice(0, 80) ?? '?';
  if (games.length === 0) throw new Problem('otherH5p', name, type);
  const rest: Skipped[] = activityOf(type) ? [] : [{ place: name, cause: ['restOfH5p', type] }];

  const { deck, alternatives, shortened } = await mergeGames(games, title, paceOf(job));
  const contents = parts.filter(({ path }) => path.startsWith(FOLDER));
  const find = finderOf(contents, FOLDER);
  const locate = (path: string) =>
    (alternatives.get(path) ?? [path]).flatMap((to) => find(to) ?? []);
  const reading = await attachMedia(deck, locate, job);
  return reporting({ read: () => reading }, [...shortened, ...rest]);
}

/** Every activity that has cards, in reading order. Content may nest deeper than the stack. */
function gamesIn(content: Fields): Game[] {
  const games: Game[] = [];
  const pending: unknown[] = [content];
  while (pending.length > 0) {
    const fields = fieldsOf(pending.pop());
    const activity = activityOf(fields.library);
    if (activity) games.push({ activity, params: fieldsOf(fields.params) });
    else for (const value of Object.values(fields).reverse()) pending.push(value);
  }
  return games;
}
