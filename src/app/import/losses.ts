import { isDecklist, pileSizes } from '../../deck/decklist.js';
import type { Cause } from '../../deck/problem.js';
import type { Reading, Skipped } from '../../import/source.js';
import type { FormStrings } from '../forms/strings.js';

/** What is worth a mention, but costs no card. */
const REMARKS = new Set<Cause[0]>([
  'rowTitle',
  'rowPreamble',
  'rowHeader',
  'rowSection',
  'rowValue',
  'rowLacksMedium',
  'rowExtraMedium',
  'columnUnused',
  'sheetUnused',
  'partUnused',
  'ankiLacksMedium',
  'restOfH5p',
  'absentMedium',
  'remoteMedium',
  'repeatedMedium',
  'shortenedText',
  'unusedFile',
]);

const isRemark = ({ cause: [code] }: Skipped) => REMARKS.has(code);

/** The rows and files that could have been cards. */
export const lossesOf = ({ skipped }: Reading): Skipped[] =>
  skipped.filter((one) => !isRemark(one));

export const remarksOf = ({ skipped }: Reading): Skipped[] => skipped.filter(isRemark);

/** How much was read and lost: in cards for a decklist, and otherwise in pairs. */
export function tallyOf(reading: Reading, strings: FormStrings): string {
  const { deck } = reading;
  const lost = lossesOf(reading).length;
  if (!isDecklist(deck)) return strings.found(deck.cards.length, lost);
  return strings.foundCards(
    pileSizes(deck).reduce((sum, size) => sum + size),
    lost,
  );
}
