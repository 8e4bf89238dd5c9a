import { shareOf } from '../evidence.js';

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';

/** Such as x-ray, well-known, check-in and 1914-1918. */
const COMPOUND = new RegExp(
  [
    String.raw`^(?:\p{L}|well|ill|self|non|ex|co|re|pre|post|anti|semi|half|part|full|long|short|high|low|\w+ty)-(?!\p{Lu}\p{Ll})`,
    String.raw`-(?:in|out|up|off|on|free|like|made|minded|looking|\w{3,}ed)$`,
    String.raw`\d-\d`,
    // A date, as a spreadsheet writes it.
    String.raw`^\d\d?-${MONTH}$|^${MONTH}-\d\d$`,
  ].join('|'),
  'u',
);

/** The share of the lines that a bare hyphen parts, or none in a list of hyphenated words. */
export function hyphenShare(lines: readonly string[]): number {
  const parted = lines.filter((line) => /^[^-,;]*[^-,;\s]-[^-\s][^-]*$/.test(line));
  const areWords = shareOf(parted, (line) => COMPOUND.test(line)) > 0.4;
  return parted.length < 2 || areWords ? 0 : parted.length / lines.length;
}
