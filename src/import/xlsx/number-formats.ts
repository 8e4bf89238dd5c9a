import { format, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt';
import type { Visit } from '../office/xml.js';

const DAYS_FROM_1900_TO_1904 = 1_462;

/** Formats 14 and 22 have no pattern of their own: they show the reader's short date. */
function builtIn(id: number): string | undefined {
  if (id !== 14 && id !== 22) return getFormatFromId(id);
  const date = new Intl.DateTimeFormat(navigator.language, {
    dateStyle: 'short',
    calendar: 'gregory',
    numberingSystem: 'latn',
  })
    .formatToParts(new Date(2001, 1, 3))
    .map(({ type, value }) => {
      // Spreadsheets write the year in full, where a short date may have two digits.
      if (type === 'year') return 'yyyy';
      if (type === 'month' || type === 'day') return type.charAt(0).repeat(value.length);
      return `"${value}"`;
    })
    .join('');
  return id === 14 ? date : `${date} h:mm`;
}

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
      const pattern = custom.get(id) ?? builtIn(id);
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
