import { namedFormat } from '../formats.js';
import { MEDIA_EXTENSIONS } from './kind.js';
import { extensionOf, fold, nameOf } from './path.js';
import { readText } from './read.js';
import { skip } from './report.js';
import type { Skipped } from '../source.js';
import type { Candidate, Survey } from './survey.js';

/** The roles that a main file may have, strongest first. */
const MAIN_ROLES = ['deck', 'page', 'list', 'package', 'zip'] as const;

/** What a file is to those that came with it. An `inner` zip and a package `aside` are not opened. */
type Role = (typeof MAIN_ROLES)[number] | 'inner' | 'aside' | 'stray';

const ABOUT_THE_FILES =
  /^(read.?me|licen[cs]e|copying|copyright|credits?|attributions?|notices?|sources|说明|liesmich)(?![a-z])/i;

/** Two lines of a decklist. */
const COUNTED = /^\d{1,3}x? \S.*[\r\n]+\d{1,3}x? \S/m;

/** What lies beside `deck.json` in the ready-to-upload folder. */
const SITE_FILE = /((^|\/)(index\.html|imsmanifest\.xml|notices\.txt)|\.js)$/i;

/**
 * Picks the file that says what the cards are, and reports every other that is not a medium.
 * With no main file, the pictures and sounds say it.
 */
export async function chooseMainFile(
  { candidates, media, unreadable }: Survey,
  zipped: boolean,
): Promise<{ mainFile?: Candidate; skipped: Skipped[] }> {
  const [first] = candidates;
  const alone = candidates.length === 1 && media.length + unreadable.length === 0;
  if (alone && first?.kind !== 'archive') return { mainFile: first, skipped: [] };

  const roles = new Map<Candidate, Role>();
  for (const candidate of candidates) {
    roles.set(candidate, await roleOf(candidate, media.length > 0, zipped));
  }
  const [mainFile] = MAIN_ROLES.flatMap((role) =>
    candidates.filter((one) => roles.get(one) === role),
  );

  const reasons = {
    inner: 'innerArchive',
    stray: (mainFile ?? media[0]) ? 'unusedFile' : 'unknownFile',
  } as const;
  const passedOver = [...roles]
    .filter(([candidate]) => candidate !== mainFile)
    .map(([{ file }, role]) => {
      const code = role === 'inner' || role === 'stray' ? reasons[role] : 'otherDeck';
      return skip(file, [code, nameOf(file.path)]);
    });
  const isNews = ({ place }: Skipped) =>
    mainFile?.kind !== 'json' || !SITE_FILE.test(String(place));
  return { mainFile, skipped: [...passedOver, ...unreadable].filter(isNews) };
}

async function roleOf(
  { file, kind }: Candidate,
  besideMedia: boolean,
  zipped: boolean,
): Promise<Role> {
  const name = fold(nameOf(file.path));
  const extension = extensionOf(name);
  const format = namedFormat(kind, extension);
  const holds = async (...patterns: RegExp[]) => {
    const text = await readText(file);
    return patterns.some((pattern) => pattern.test(text));
  };
  switch (kind) {
    case 'archive':
      if (!format) return zipped || besideMedia ? 'inner' : 'zip';
      return format.role === 'package' && besideMedia ? 'aside' : format.role;
    case 'json':
      return name === 'deck.json' || (await holds(/"cards"\s*:/)) ? 'deck' : 'stray';
    case 'page':
      return (await holds(/id="flipdeck-deck"/)) ? 'page' : 'stray';
    case 'text':
      if (!format || ABOUT_THE_FILES.test(name)) return 'stray';
      if (!besideMedia || !format.extensions.includes('txt')) return 'list';
      // Among photos, plain text is more often a note about them, unless it names or counts them.
      return (await holds(...Object.values(MEDIA_EXTENSIONS), COUNTED)) ? 'list' : 'stray';
  }
}
