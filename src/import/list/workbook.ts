import type { Input, Source } from '../source.js';
import { openTables } from '../table/source.js';
import type { About, Row } from '../table/table.js';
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
  return openTables(sheets, about);
}
