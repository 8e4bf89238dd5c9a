import { html, type TemplateResult } from 'lit';
import type { FormStrings } from '../forms/strings.js';
import type { Word } from './summary.js';

type Worded = Pick<Word, 'words'>;

export const textOf = ({ words }: Worded, { report }: FormStrings): string =>
  words.join(' · ') || report.wordless;

/** The two sides may run in different directions. */
export const labelOf = ({ words }: Worded, { report }: FormStrings): unknown =>
  words.length
    ? words.map((word, at) => html`${at ? ' · ' : ''}<bdi>${word}</bdi>`)
    : report.wordless;

export const listOf = (pairs: readonly Worded[], strings: FormStrings): TemplateResult[] =>
  pairs.map((pair, at) => html`${at ? '; ' : ''}${labelOf(pair, strings)}`);
