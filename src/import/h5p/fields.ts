import { cellOfHtml } from '../table/html.js';
import { textOf } from '../table/table.js';

/** H5P's JSON comes from many versions and editors, so no field is taken on trust. */
export type Fields = Partial<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value) || {};

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

export function pathOf(file: unknown): string | undefined {
  const { path } = fieldsOf(file);
  return (typeof path === 'string' && path.trim()) || undefined;
}

/** H5P stores text as HTML. */
export function linesOf(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return textOf(cellOfHtml(String(value))).trim() || undefined;
}

export const plainText = (value: unknown): string | undefined =>
  linesOf(value)?.replace(/\s+/g, ' ');

/** H5P's code for a licence that was not stated. */
const UNDISCLOSED = 'U';

export function creditOf(file: unknown): string {
  const { title, author, license, version, source } = fieldsOf(fieldsOf(file).copyright);
  const join = (parts: unknown[], glue: string) => parts.filter(Boolean).join(glue);
  const code = plainText(license);
  const terms =
    code && code !== UNDISCLOSED && join([code === 'C' ? '©' : code, plainText(version)], ' ');
  return join([plainText(title), plainText(author), terms, plainText(source)], ', ');
}
