import type { Source, TableKind } from '../source.js';

/** One of the things in a file that could be the deck. */
export interface Alternative {
  readonly name: string;
  readonly source: Source;
}

/** Reads the first, and offers the others as the choice of `sheet`. */
export const offering = (
  alternatives: readonly [Alternative, ...Alternative[]],
  tableKind: TableKind,
): Source => ({
  read({ sheet = 0, ...choices } = {}) {
    const chosen = alternatives[sheet] ?? alternatives[0];
    const reading = chosen.source.read(choices);
    return {
      ...reading,
      choices: { ...reading.choices, sheet: alternatives.indexOf(chosen) },
      sheetNames: alternatives.map(({ name }) => name),
      tableKind,
    };
  },
});
