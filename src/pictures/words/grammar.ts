/**
 * What a word list adds to a word. Each field is a list with spaces between. A stemmer would also
 * join words that only look alike, such as "libre" and "libro", and so give one the other's picture.
 */
export interface Grammar {
  /** Words that stand before a noun. One that ends in `'` or `-` is joined to it. */
  readonly articles?: string;
  /** The word that marks an infinitive. */
  readonly infinitive?: string;
  /** Regular endings, as `plural>singular`, or only the ending if it is added. */
  readonly endings?: string;
  /** Whether a plural may add an umlaut, and "ae" may stand for one. */
  readonly hasUmlauts?: boolean;
}

const SLAVIC = 'y i e y>a i>a e>a a>o';
const CYRILLIC = 'ы и ы>а и>а и>я и>ь а>о';

export const GRAMMAR: Partial<Record<string, Grammar>> = {
  af: { articles: "die 'n", endings: 'e s' },
  ar: { articles: 'ال-', endings: 'ات ات>ة ون' },
  bg: { endings: 'и ове и>а а>о та то ът' },
  bn: { endings: 'গুলো গুলি টি টা' },
  ca: { articles: "el la els les l' un una", endings: 's es>a ns os' },
  cs: { endings: SLAVIC },
  cy: { articles: 'y yr', endings: 'au iau od oedd' },
  da: { articles: 'en et', infinitive: 'at', endings: 'e er r en et n' },
  de: { articles: 'der die das ein eine r e s', endings: 'e en n er s nen', hasUmlauts: true },
  el: { articles: 'ο η το οι τα ένας μια μία ένα', endings: 'οι>ος ες>α ες>η α>ο ια>ι' },
  en: { articles: 'the a an some', infinitive: 'to', endings: 's es ies>y ves>f ves>fe men>man' },
  es: { articles: 'el la los las un una unos unas', endings: 's es ces>z' },
  et: { endings: 'd id ad ud ed' },
  eu: { endings: 'a ak k' },
  fa: { endings: 'ها ان' },
  fi: { endings: 't it' },
  fr: { articles: "le la les l' un une des du de", endings: 's x aux>al' },
  ga: { articles: 'an na', endings: 'a í anna' },
  gl: { articles: 'o a os as un unha', endings: 's es' },
  he: { articles: 'ה-', endings: 'ים ות ות>ה' },
  hi: { endings: 'ें े>ा ियाँ>ी ियां>ी' },
  hr: { endings: `${SLAVIC} ovi` },
  hu: { articles: 'a az egy', endings: 'k ok ek ak ök' },
  is: { infinitive: 'að', endings: 'ar>ur ar ir' },
  it: { articles: "il lo la i gli le l' un uno una un'", endings: 'i>o i>e e>a he>a hi>o i>io' },
  ja: { articles: 'お-', endings: 'たち さん' },
  ka: { endings: 'ები>ი ები>ა ები' },
  ko: { endings: '들 님' },
  lt: { endings: 'ai>as iai>is os>a ės>ė' },
  lv: { endings: 'i>s i>is s' },
  nb: { articles: 'en ei et', infinitive: 'å', endings: 'er r en et n' },
  nl: { articles: "de het een 't", endings: "en s 's eren ven>f zen>s" },
  pl: { endings: SLAVIC },
  pt: { articles: 'o a os as um uma', endings: 's es ões>ão ães>ão ns>m is>l' },
  ro: { articles: 'un o niște', infinitive: 'a', endings: 'i e uri e>ă i>ă i>e ul' },
  ru: { endings: CYRILLIC },
  sk: { endings: SLAVIC },
  sl: { endings: SLAVIC },
  sq: { articles: 'një', endings: 'i u a>ë' },
  sr: { endings: 'и ови е>а а>о' },
  'sr-Latn': { endings: `${SLAVIC} ovi` },
  sv: { articles: 'en ett', infinitive: 'att', endings: 'ar er or>a ar>e r n en et' },
  ta: { endings: 'கள் ங்கள்>ம்' },
  tr: { articles: 'bir', endings: 'lar ler' },
  uk: { endings: `${CYRILLIC} і і>я` },
  ur: { endings: 'یں ے>ا یاں>ی' },
  vi: { articles: 'con cái quả trái chiếc cây' },
  zh: { endings: '们 子 儿' },
  'zh-TW': { endings: '們 子 兒' },
};
