import { Problem } from '../../deck/problem.js';
import { attachMedia } from '../files/attach.js';
import { finderOf } from '../files/finder.js';
import { folderOf } from '../files/path.js';
import { parseJson, readText } from '../files/read.js';
import { reporting } from '../files/report.js';
import type { Input, Job, Skipped, Source } from '../source.js';
import { mergeGames } from './games.js';
import { fieldsOf, plainText, type Fields } from './fields.js';

const MEMORY_GAME = /^H5P\.MemoryGame\b/;

/** Opens an H5P package. Only the manifest, the content and the media that it names are read. */
export async function openH5p(
  manifestFile: Input,
  files: readonly Input[],
  packageName: string,
  job: Job,
): Promise<Source> {
  const name = packageName || manifestFile.path;
  const folder = `${folderOf(manifestFile.path)}content/`;
  const contents = files.filter(({ path }) => path.startsWith(folder));
  const contentFile = contents.find(({ path }) => path === `${folder}content.json`);
  if (!contentFile) throw new Problem('brokenArchive', name);

  const manifest = fieldsOf(parseJson(await readText(manifestFile), name));
  const params = parseJson(await readText(contentFile), name);
  const games = gamesIn({ library: manifest.mainLibrary, params });
  const type = plainText(manifest.mainLibrary)?.slice(0, 80) ?? '?';
  if (games.length === 0) throw new Problem('otherH5p', name, type);
  const rest: Skipped[] = MEMORY_GAME.test(type)
    ? []
    : [{ place: name, cause: ['restOfH5p', type] }];

  const { deck, alternatives, shortened } = mergeGames(games, manifest.title);
  const find = finderOf(contents, folder);
  const locate = (path: string) =>
    (alternatives.get(path) ?? [path]).flatMap((to) => find(to) ?? []);
  const reading = await attachMedia(deck, locate, job);
  return reporting({ read: () => reading }, [...shortened, ...rest]);
}

/** The parameters of every Memory Game, in reading order. Content may nest deeper than the stack. */
function gamesIn(content: Fields): Fields[] {
  const games: Fields[] = [];
  const pending: unknown[] = [content];
  while (pending.length > 0) {
    const fields = fieldsOf(pending.pop());
    const { library, params } = fields;
    if (typeof library === 'string' && MEMORY_GAME.test(library)) games.push(fieldsOf(params));
    else for (const value of Object.values(fields).reverse()) pending.push(value);
  }
  return games;
}
