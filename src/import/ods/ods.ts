import { Problem } from '../../deck/problem.js';
import { openWithCarried } from '../files/carried.js';
import type { Found } from '../formats.js';
import { visitorOf } from '../office/xml.js';
import type { Job, Source } from '../source.js';
import { openTables } from '../table/source.js';
import { Sheets } from './sheets.js';

/** Opens an OpenDocument spreadsheet. */
export async function openOds({ parts, about }: Found, job: Job): Promise<Source> {
  const { name } = about;
  const visit = visitorOf(parts, name, job);
  await visit('META-INF/manifest.xml', {
    open(tag) {
      if (tag === 'encryption-data') throw new Problem('lockedFile', name);
    },
  });

  const sheets = new Sheets(name);
  await visit('content.xml', sheets);
  const { tables } = sheets;
  const rows = tables.flatMap((table) => table.rows);
  return openWithCarried((all) => openTables(tables, all), rows, { files: parts }, about, job);
}
