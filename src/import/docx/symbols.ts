/** For each font of symbols, the codes of its usual signs, and those signs in the same order. */
const FONTS = new Map<string, readonly [codes: string, signs: string]>([
  [
    'Symbol',
    [
      'abcdefghijklmnopqrstuvwxyzCDFGJLPQSVWXY-£¥«¬®°±³´¸¹»Ö×ÛÞ',
      'αβχδεφγηιϕκλμνοπθρστυϖωξψζΧΔΦΓϑΛΠΘΣςΩΞΨ−≤∞↔←→°±≥×÷≠≈√⋅⇔⇒',
    ],
  ],
  ['Wingdings', ['JLßàçèóûü', '☺☹←→⇐⇒⇔✗✓']],
]);

/** Word stores an inserted symbol, and the arrow that it makes of `-->`, as a code in a font. */
export function symbolOf(font = '', hex = ''): string {
  const [codes = '', signs = ''] = FONTS.get(font) ?? [];
  return signs.charAt(codes.indexOf(String.fromCharCode(parseInt(hex, 16) & 0xff)));
}
