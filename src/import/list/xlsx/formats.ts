import { format, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt';
import type { Visit } from './xml.js';

const DAYS_FROM_1900_TO_1904 = 1_462;

/** The number format of each cell style. */
export async function readFormats(visit: Visit, path: string): Promise<string[]> {
  const custom = new Map<number, string | undefined>();
  const formats: string[] = [];
  let list = '';
  await visit(path, {
    open(tag, attribute) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) list = tag;
      const id = Number(attribute('numFmtId') ?? 0);
      if (list === 'numFmts' && tag === 'numFmt') custom.set(id, attribute('formatCode'));
      if (list !== 'cellXfs' || tag !== 'xf') return;
      const pattern = custom.get(id) ?? getFormatFromId(id);
      formats.push(pattern && isValidFormat(pattern) ? pattern : 'General');
    },
  });
  return formats;
}

/** A number as its cell shows it. */
export function show(number: number, pattern = 'General', from1904 = false): string {
  // Excel shortens a plain number only to fit its column, and keeps 15 digits of it.
  if (pattern === 'General') return String(Number(number.toPrecision(15)));
  const isDate = from1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern);
  return format(pattern, isDate ? number + DAYS_FROM_1900_TO_1904 : number, { throws: false });
}
