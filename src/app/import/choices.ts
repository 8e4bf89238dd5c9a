import { html } from 'lit';
import { ENCODINGS } from '../../import/text/encodings.js';
import type { Choices, Columns, Layout, Reading } from '../../import/source.js';
import { choice, toggle } from '../parts/settings.js';
import { valueOf } from '../forms/controls.js';
import type { FormStrings } from '../forms/strings.js';

type Choose = (change: Choices) => void;

const SEPARATORS = ['\t', ',', ';', '|', ' - ', '=', ':', '-', ' ', ''];

function columnRows(
  columns: Columns,
  names: readonly string[],
  strings: FormStrings,
  choose: Choose,
) {
  const all = names.map((name, index) => [index, `${index + 1}: ${name.slice(0, 30)}`] as const);
  const row = (role: keyof Columns, label: string, none?: string) =>
    choice<number | undefined>(
      label,
      none ? [...all, [undefined, none]] : all,
      columns[role],
      (column) => {
        // Taking the column of the other side swaps the two.
        const other = role === 'face' ? 'match' : 'face';
        const isSide = role === 'face' || role === 'match';
        const isSwap = isSide && column === columns[other] && columns[role] !== undefined;
        choose({
          columns: { ...columns, ...(isSwap && { [other]: columns[role] }), [role]: column },
        });
      },
    );
  return [
    row('face', strings.sides.face),
    row('match', strings.sides.match, strings.twin),
    row('note', strings.note, strings.noColumn),
    row('copies', strings.copies, strings.noColumn),
  ];
}

function separatorRows(separator: string, strings: FormStrings, choose: Choose) {
  const name = (one: string) =>
    ({ '\t': strings.tab, ' ': strings.gaps, '': strings.noSeparator })[one] ?? `“${one}”`;
  const options = [...new Set([...SEPARATORS, separator])].map((one) => [one, name(one)] as const);
  const onOther = (event: Event) => valueOf(event) && choose({ separator: valueOf(event) });
  return [
    choice(strings.separator, options, separator, (one) => choose({ separator: one })),
    html`<label class="setting">
      <span>${strings.otherSeparator}</span>
      <input class="short" autocomplete="off" autocapitalize="off" @input=${onOther} />
    </label>`,
  ];
}

export function encodingRow(encoding: string, strings: FormStrings, choose: Choose) {
  const options = Object.entries({ [encoding]: encoding, ...ENCODINGS });
  return choice(strings.encoding, options, encoding, (one) => choose({ encoding: one }));
}

/** A way to read typed text, in plain words. */
export function wayOf({ layout = 'words', separator }: Choices, strings: FormStrings): string {
  if (!separator) return strings.layouts[layout];
  // Without its spaces, a dash would look like the hyphen that is offered in its place.
  const sign =
    { '\t': strings.tabs, ' ': strings.gaps }[separator] ??
    `“${separator.replaceAll(' ', '\u00A0')}”`;
  return strings.splitAt(strings.layouts[layout], sign);
}

/** Which of its sheets, tables or decks a file is read from. */
export function sheetRow(reading: Reading, strings: FormStrings, choose: Choose): unknown {
  const { sheetNames = [], tableKind = 'sheet', choices } = reading;
  if (sheetNames.length < 2) return undefined;
  return choice(
    strings.tableKinds[tableKind],
    [...sheetNames.entries()],
    choices.sheet ?? 0,
    (sheet) => choose({ sheet }),
  );
}

function layoutRow(layout: Layout, strings: FormStrings, choose: Choose) {
  const options = Object.entries(strings.layouts) as [Layout, string][];
  return choice(strings.layout, options, layout, (one) => choose({ layout: one }));
}

/** A row for each of the finer choices that this list allows. */
export function listChoices(reading: Reading, strings: FormStrings, choose: Choose): unknown[] {
  const { columns, header, layout, separator } = reading.choices;
  const hasSeparator = layout !== undefined || separator !== undefined;
  return [
    layout && layoutRow(layout, strings, choose),
    columns && columnRows(columns, reading.columnNames ?? [], strings, choose),
    header !== undefined && toggle(strings.header, header, (isOn) => choose({ header: isOn })),
    hasSeparator && separatorRows(separator ?? '', strings, choose),
  ].filter(Boolean);
}
