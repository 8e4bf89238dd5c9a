import { Problem } from '../../deck/problem.js';
import type { Input, Skipped, Source } from '../source.js';
import type { About } from './about.js';
import { readTable } from './table/read.js';
import type { Row } from './table/table.js';
import { readContents, type Sheet } from './xlsx/contents.js';
import { readFormats } from './xlsx/formats.js';
import { readSheet } from './xlsx/sheet.js';
import { readStrings } from './xlsx/strings.js';
import { visitorOf, type Visit } from './xlsx/xml.js';

async function readSheets(visit: Visit) {
  const { sheets, strings, styles, from1904 } = await readContents(visit);
  const shared = {
    strings: strings ? await readStrings(visit, strings) : [],
    formats: styles ? await readFormats(visit, styles) : [],
    from1904,
  };
  const read: (Sheet & { rows: Row[] })[] = [];
  for (const sheet of sheets)
    read.push({ ...sheet, rows: await readSheet(visit, sheet.path, shared) });
  return read;
}

/** Opens the entries of an xlsx archive. */
export async function openWorkbook(entries: readonly Input[], about: About = {}): Promise<Source> {
  const { name = '' } = about;
  const sheets = await readSheets(visitorOf(entries, name));
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const first = filled.find(({ isHidden }) => !isHidden) ?? filled[0];
  if (!first) throw new Problem('listEmpty', name);

  return {
    read(choices = {}) {
      const sheet = sheets[choices.sheet ?? -1] ?? first;
      const reading = readTable({ rows: sheet.rows }, about, choices);
      const others = filled
        .filter((other) => other !== sheet)
        .map((other): Skipped => ({ place: other.name, cause: ['sheetUnused', other.name] }));
      return {
        ...reading,
        skipped: [...reading.skipped, ...others],
        choices: { ...reading.choices, sheet: sheets.indexOf(sheet) },
        sheetNames: sheets.map((each) => each.name),
      };
    },
  };
}
