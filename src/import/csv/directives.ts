import type { Skipped } from '../source.js';
import type { Table } from '../table/table.js';
import { isFilled } from './split.js';

/** What the first lines of a file from Anki, or for Excel, say about the rest. */
export interface Directives extends Pick<Table, 'title' | 'metadata' | 'skipped'> {
  /** The text with empty lines in their place, so that its rows keep their numbers. */
  readonly body: string;
  readonly separator?: string;
  readonly isAnki: boolean;
  readonly isHtml: boolean;
  /** The columns' names, with the separator between them. */
  readonly columns?: string;
}

const DIRECTIVE =
  /^"?(?:(sep)=|#(separator|html|tags|deck|notetype|columns|if matches|\w+ column):)(.*)/i;

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export const hasDirectives = (text: string): boolean => DIRECTIVE.test(text.trimStart());

export function directivesOf(text: string): Directives {
  const values = new Map<string, string>();
  const skipped: Skipped[] = [];
  let [row, end] = [0, 0];
  for (const { 0: whole, 1: line = '' } of text.matchAll(/(.*)(?:\r\n?|\n)/gy)) {
    const [, excel, key = excel, value = ''] = DIRECTIVE.exec(line) ?? [];
    if (!key && isFilled(line)) break;
    [row, end] = [row + 1, end + whole.length];
    if (!key) continue;
    values.set(key.toLowerCase(), value);
    skipped.push({ place: row, text: line.trim(), cause: ['rowPreamble', row] });
  }
  const body = '\n'.repeat(row) + text.slice(end);

  // A spreadsheet pads these lines with separators, and keeps them when it saves with another one.
  const word = (key: string) => /^\w+/.exec(values.get(key)?.trim() ?? '')?.[0].toLowerCase();
  const written = values.get('sep') ?? values.get('separator');
  const separator = SEPARATORS.get(word('separator') ?? '') ?? written?.[0];
  const keys = [...values.keys()];
  return {
    body,
    skipped,
    separator: separator && body.includes(separator) ? separator : undefined,
    isAnki: keys.some((key) => key !== 'sep'),
    isHtml: word('html') === 'true',
    metadata: keys.filter((key) => key.endsWith(' column')).map((key) => Number(word(key)) - 1),
    title: values.get('deck'),
    columns: values.get('columns'),
  };
}
