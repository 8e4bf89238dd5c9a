const PLAIN = '0123456789+-−=()';
const SMALL = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎' };
const ORDINAL_ENDING = /^(st|nd|rd|th|e|er|re|ère|ème|o|a|\W*)$/;

/** Text above or below the line, as plain text: a raised 3 after 10 must not read as 103. */
export function inPosition(text: string, position?: string): string {
  if (position !== 'superscript' && position !== 'subscript') return text;
  if (/^[\d\s+\-−=()]+$/.test(text)) {
    return text.replace(/\S/g, (sign) => SMALL[position].charAt(PLAIN.indexOf(sign)));
  }
  return position === 'subscript' || ORDINAL_ENDING.test(text.trim()) ? text : `^${text}`;
}
