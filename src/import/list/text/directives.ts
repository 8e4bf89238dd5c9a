import { shareOf } from '../evidence.js';
import type { Line } from './lines.js';

/** What the first lines of a file from Anki, or for Excel, say about the rest. */
export interface Directives {
  readonly lines: readonly Line[];
  readonly separator?: string;
  readonly html?: boolean;
  /** The columns that hold Anki's own records. */
  readonly metadata: readonly number[];
  readonly title?: string;
  /** The columns' names, with the separator between them. */
  readonly columns?: string;
}

const DIRECTIVE =
  /^(?:"?(sep)=|#(separator|html|tags|deck|notetype|columns|if matches|\w+ column):)(.*)/i;

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export function directivesOf(all: readonly Line[]): Directives {
  const lines: Line[] = [];
  const values = new Map<string, string>();
  for (const line of all) {
    const [, excel, key = excel, value = ''] = DIRECTIVE.exec(line.text) ?? [];
    if (!key && !line.text.startsWith('```')) break;
    lines.push(line);
    if (key) values.set(key.toLowerCase(), value);
  }
  // A spreadsheet pads these lines with separators, as it does any other.
  const word = (key: string) => /^\w+/.exec(values.get(key)?.trim() ?? '')?.[0].toLowerCase();
  const recordKeys = [...values.keys()].filter((key) => key.endsWith(' column'));
  const written = values.get('sep') ?? values.get('separator');
  const separator = SEPARATORS.get(word('separator') ?? '') ?? written?.[0];
  // A spreadsheet keeps the directive even when it saves with another separator.
  const holds = (line: Line) => separator && line.text.includes(separator);
  return {
    lines,
    separator: all.slice(lines.length).some(holds) ? separator : undefined,
    html: values.has('html') ? word('html') === 'true' : undefined,
    metadata: recordKeys.map((key) => Number(word(key)) - 1),
    title: values.get('deck'),
    columns: values.get('columns'),
  };
}

/** Older versions of Anki write HTML without saying so. A list about HTML has tags too, but alone. */
export function isAnkiHtml(lines: readonly Line[]): boolean {
  const marked = /\[sound:|[^\t]&nbsp;|[^\s>]<br ?\/?>[^\t]|[^\s>]<\/div>|<img src="/;
  return lines.length > 1 && shareOf(lines, ({ text }) => marked.test(text)) >= 0.5;
}
