import { Problem } from '../../deck/problem.js';
import { namedKindOf } from '../../import/files/kind.js';
import { chooseMainFile } from '../../import/files/main-file.js';
import { packageOf } from '../../import/files/package.js';
import { isLitter, sharedFolder } from '../../import/files/path.js';
import { survey } from '../../import/files/survey.js';
import { openText } from '../../import/typed/typed.js';
import { openFiles } from '../../import/open.js';
import type { Input, Job, Source } from '../../import/source.js';
import type { FormStrings } from '../forms/strings.js';
import { Part } from './part.js';

interface Files {
  readonly files: readonly Input[];
  /** The file that says what the cards are. Without one, the files are loose. */
  readonly mainFile?: Input;
}

/** What one pick, drop or paste brought. */
export type Addition = { readonly text: string } | Files;

export function labelOf(addition: Addition, strings: FormStrings): string {
  if ('text' in addition) return strings.pasted(/\S.{0,29}/u.exec(addition.text)?.[0] ?? '');
  const { files, mainFile = files[0] } = addition;
  return strings.chosen(mainFile?.path ?? '', files.length - 1);
}

async function mainFileOf(files: readonly Input[], job: Job) {
  const unpacked = packageOf(files, sharedFolder(files) ?? '');
  return (unpacked ?? (await chooseMainFile(await survey(files, job), false)).mainFile)?.file;
}

/** Rejects with a `Problem` for files that could add nothing, such as a video by itself. */
export async function additionOf(inputs: readonly Input[], job: Job): Promise<Files> {
  const files = inputs.filter((input) => !isLitter(input));
  const mainFile = await mainFileOf(files, job);
  // The importer knows best what is wrong with them.
  if (!mainFile && !files.some(namedKindOf)) await openFiles(files, job);
  return { files, mainFile };
}

const isSame = (a: readonly Input[], b: readonly Input[]) =>
  a.length === b.length && a.every((file, index) => file === b[index]);

/** A decklist names no files, and finds its pictures by its cards' names. */
const lacksMedia = ({ reading }: Part) =>
  !!reading &&
  (reading.deck.cards.every(({ face, match }) => !match && !face.image) ||
    reading.skipped.some(
      ({ cause: [code] }) => code === 'rowLacksMedium' || code === 'absentMedium',
    ));

/** A list that names pictures or sounds finds them among the loose files too. */
async function listPart(origin: Files, loose: readonly Input[], job: Job, before?: Part) {
  async function open(beside: readonly Input[]) {
    const source = await openFiles([...origin.files, ...beside], job);
    return new Part(() => source, { origin, loose: beside, choices: before?.choices });
  }
  const media = loose.filter(namedKindOf);
  if (before && isSame(before.loose, media)) return before;
  const alone = before?.loose.length === 0 ? before : await open([]);
  if (!media.length || !lacksMedia(alone)) return alone;
  // Beside pictures, a zip would be passed over.
  return (await mainFileOf([...origin.files, ...media], job)) === origin.mainFile
    ? open(media)
    : alone;
}

/** All loose files are read as one, since their names can pair those of different picks. */
async function loosePart(loose: readonly Input[], job: Job, before?: Part) {
  if (before && isSame(before.loose, loose)) return before;
  const source = await openFiles(loose, job).catch((error: unknown): Source => {
    // Taking files out must work even if those that stay are all damaged.
    const isFewer = before && loose.length < before.loose.length;
    if (!(isFewer && error instanceof Problem)) throw error;
    return {
      read() {
        throw error;
      },
    };
  });
  return new Part(() => source, { loose, choices: before?.choices });
}

export const looseFilesOf = (additions: readonly Addition[]): Input[] =>
  additions.flatMap((one) => ('files' in one && !one.mainFile ? one.files : []));

/** A part for each list, and one for the loose files. The earlier parts lend their work and their choices. */
export async function partsOf(
  additions: readonly Addition[],
  earlier: readonly Part[],
  job: Job,
): Promise<Part[]> {
  const earlierOf = (addition?: Addition) => earlier.find(({ origin }) => origin === addition);
  const loose = looseFilesOf(additions);
  const parts: Part[] = [];
  for (const origin of additions) {
    if ('text' in origin)
      parts.push(earlierOf(origin) ?? new Part(() => openText(origin.text), { origin }));
    else if (origin.mainFile) parts.push(await listPart(origin, loose, job, earlierOf(origin)));
  }
  if (loose.length) parts.push(await loosePart(loose, job, earlierOf()));
  return parts;
}
