import type { Cause } from '../deck/problem.js';
import { MEDIA_EXTENSIONS } from './kind.js';
import { extensionOf, fold, folderOf, nameOf } from './path.js';
import { readText } from './read.js';
import { skip } from './report.js';
import type { Skipped } from './source.js';
import type { Candidate, Survey } from './survey.js';

/** What a file is to those that came with it. The first four may lead, in this order. */
const ROLES = ['deck', 'page', 'list', 'package', 'stray'] as const;
type Role = (typeof ROLES)[number];

const ABOUT_THE_FILES =
  /^(read.?me|licen[cs]e|copying|copyright|credits?|attributions?|notices?|sources|说明|liesmich)(?![a-z])/i;

/** What lies beside `deck.json` in the ready-to-upload folder. */
const SITE_FILE = /^(index\.html|notices\.txt|.*\.js)$/i;

/** Picks the file that says what the cards are. With none, the pictures and sounds do. */
export async function chooseLead(
  { candidates, media, unreadable }: Survey,
  zipped: boolean,
): Promise<{ lead?: Candidate; passedOver: Skipped[] }> {
  const roles = new Map<Candidate, Role>();
  const alone = candidates.length === 1 && media.length + unreadable.length === 0;
  const sealed = zipped || media.length > 0;
  for (const candidate of candidates) {
    const role = await roleOf(candidate, media.length > 0);
    roles.set(candidate, role === 'stray' && alone ? 'deck' : role);
  }

  const leaders = ROLES.filter((role) => role !== 'stray' && !(role === 'package' && sealed));
  const [lead] = leaders.flatMap((role) => candidates.filter((one) => roles.get(one) === role));

  const isSiteFile = ({ file: { path } }: Candidate) =>
    lead?.kind === 'json' &&
    folderOf(path) === folderOf(lead.file.path) &&
    SITE_FILE.test(nameOf(path));
  const passedOver = [...roles]
    .filter(([candidate]) => candidate !== lead && !isSiteFile(candidate))
    .map(([{ file }, role]) =>
      skip(file, whyNot(role, nameOf(file.path), sealed, !!lead || media.length > 0)),
    );
  return { lead, passedOver };
}

function whyNot(role: Role, name: string, sealed: boolean, hasCards: boolean): Cause {
  if (role === 'stray') return [hasCards ? 'unusedFile' : 'unknownFile', name];
  return [role === 'package' && sealed ? 'innerArchive' : 'otherDeck', name];
}

async function roleOf({ file, kind }: Candidate, besideMedia: boolean): Promise<Role> {
  const name = fold(nameOf(file.path));
  const extension = extensionOf(name);
  const holds = async (...patterns: RegExp[]) => {
    const text = await readText(file);
    return patterns.some((pattern) => pattern.test(text));
  };
  switch (kind) {
    case 'archive':
      return /^xls[xm]$/.test(extension) ? 'list' : 'package';
    case 'json':
      return name === 'deck.json' || (await holds(/"cards"\s*:/)) ? 'deck' : 'stray';
    case 'page':
      return (await holds(/id="flipdeck-deck"/)) ? 'page' : 'stray';
    case 'text':
      if (ABOUT_THE_FILES.test(name)) return 'stray';
      if (extension === 'csv' || extension === 'tsv') return 'list';
      if (extension !== 'txt') return 'stray';
      // Among photos, plain text is more often a note about them, unless it names them.
      return !besideMedia || (await holds(...Object.values(MEDIA_EXTENSIONS))) ? 'list' : 'stray';
  }
}
