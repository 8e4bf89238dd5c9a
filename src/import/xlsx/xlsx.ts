import type { Found } from '../formats.js';
import { visitorOf } from '../office/xml.js';
import type { Job, Source } from '../source.js';
import { openTables } from '../table/source.js';
import type { Table } from '../table/table.js';
import { readContents } from './contents.js';
import { readFormats } from './number-formats.js';
import { readSheet } from './sheet.js';
import { readStrings } from './strings.js';

export async function openXlsx({ parts, about }: Found, job: Job): Promise<Source> {
  const visit = visitorOf(parts, about.name, job);
  const { sheets, strings, styles, from1904 } = await readContents(visit);
  const shared = {
    strings: strings ? await readStrings(visit, strings) : [],
    formats: styles ? await readFormats(visit, styles) : [],
    from1904,
  };
  const tables: Table[] = [];
  for (const { name, path, isHidden } of sheets) {
    tables.push({ name, isHidden, rows: await readSheet(visit, path, shared) });
  }
  return openTables(tables, about, 'sheet');
}
