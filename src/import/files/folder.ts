import { Problem } from '../../deck/problem.js';
import { formatOf, namedFormat, openWith, type Format, type Found } from '../formats.js';
import { openWithMedia } from './illustrated.js';
import { chooseMainFile } from './main-file.js';
import { packageOf } from './package.js';
import { extensionOf, isLitter, nameOf, stemOf } from './path.js';
import { reporting } from './report.js';
import type { Input, Job, Source } from '../source.js';
import { survey, type Candidate } from './survey.js';

/** Files that came together: a selection, a folder or the contents of a zip. */
export interface Folder {
  readonly files: readonly Input[];
  /** The folder's or the zip's own name. */
  readonly name?: string;
  readonly zipped?: boolean;
}

/** Reads the one deck that the files make, and reports those that have no part in it. */
export async function openFolder(folder: Folder, job: Job): Promise<Source> {
  const { files, name = '', zipped = false } = folder;
  const unpacked = packageOf(files, name);
  if (unpacked) {
    const { format, file, parts } = unpacked;
    return openWith(format, { file, parts, media: [], about: { name: name || file.path } }, job);
  }

  const found = await survey(files, job);
  const { mainFile, skipped } = await chooseMainFile(found, zipped);
  if (mainFile) return reporting(await openMainFile(mainFile, found.media, zipped, job), skipped);

  if (found.media.length > 0) {
    const { openPictures } = await import('../pictures/pictures.js');
    return reporting(await openPictures(found.media, zipped ? stemOf(name) : name, job), skipped);
  }
  const [first] = skipped;
  throw first ? new Problem(...first.cause) : new Problem('emptyArchive', name);
}

async function openMainFile(
  { file, kind }: Candidate,
  media: readonly Input[],
  zipped: boolean,
  job: Job,
): Promise<Source> {
  const name = nameOf(file.path);
  const extension = extensionOf(name);
  const found = { file, parts: [], media, about: { name } };
  if (kind !== 'archive') return openAs(formatOf(kind, extension), found, job);

  const { openArchive } = await import('../zip/archive.js');
  const files = (await openArchive(file, job)).filter((entry) => !isLitter(entry));
  const packed = packageOf(files, name);
  if (packed) return openAs(packed.format, { ...found, parts: packed.parts }, job);
  // Its pictures alone would make a deck that is not the one it held.
  if (namedFormat(kind, extension)) throw new Problem('brokenArchive', name);
  // Otherwise a zip could hold another, without end.
  if (zipped) throw new Problem('innerArchive', name);
  return openFolder({ files, name, zipped: true }, job);
}

async function openAs(format: Format, found: Found, job: Job): Promise<Source> {
  const { file, media, about } = found;
  if (format.role !== 'list') return openWith(format, found, job);
  return openWithMedia(
    (findMedium) => openWith(format, { ...found, about: { ...about, findMedium } }, job),
    file,
    media,
    job,
  );
}
