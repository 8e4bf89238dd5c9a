import { Problem } from '../../deck/problem.js';
import { openWithMedia } from './illustrated.js';
import { h5pManifestOf, isWorkbook, refuseForeign } from './layout.js';
import { chooseMainFile } from './main-file.js';
import { isLitter, nameOf, stemOf } from './path.js';
import { reporting, unused } from './report.js';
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
  refuseForeign(files, name);
  const manifest = h5pManifestOf(files);
  if (manifest) return (await import('../h5p/h5p.js')).openH5p(manifest, files, name, job);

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
  mainFile: Candidate,
  media: readonly Input[],
  zipped: boolean,
  job: Job,
): Promise<Source> {
  const { file, kind } = mainFile;
  const name = nameOf(file.path);

  if (kind === 'text') {
    const { openTextFile } = await import('../text/file.js');
    return openWithMedia(
      (findMedium) => openTextFile(file, { name, findMedium }),
      file,
      media,
      job,
    );
  }
  if (kind === 'archive') {
    const { openArchive } = await import('../zip/archive.js');
    const files = (await openArchive(file, job)).filter((entry) => !isLitter(entry));
    if (isWorkbook(files)) {
      const { openWorkbook } = await import('../list/workbook.js');
      return openWithMedia(
        (findMedium) => openWorkbook(files, { name, findMedium }),
        file,
        media,
        job,
      );
    }
    // Otherwise a zip that names itself a workbook could hold another, without end.
    if (zipped) throw new Problem('innerArchive', name);
    return reporting(await openFolder({ files, name, zipped: true }, job), media.map(unused));
  }
  return (await import('../deck-json.js')).openDeckJson(mainFile, media, job);
}
