const GENERIC =
  'img|image|images|photo|picture|pic|pict|scan|untitled|unnamed|download|frame|slide|audio|' +
  'sound|track|rec|recording|new recording|voice|bild|foto|imagen|dsc[nf]?|图片|照片|未命名|录音';

const APPS =
  'screen ?shot|screen ?capture|whatsapp|wechat ?img|mmexport|snapchat|fb.img|bildschirmfoto|' +
  'capture d.écran|captura de|снимок экрана|スクリーンショット|微信图片|qq图片|屏幕截图|截屏|截图';

/** Names that a camera, an app or a counter gave, and which say nothing about the picture. */
const MACHINE_NAMES = [
  /^[\d\s\p{P}]*$/u,
  /^\d+[\s._-]*[a-c]$/i,
  new RegExp(`^_?(${GENERIC})([\\s\\p{P}]*e?\\d.*)?$`, 'iu'),
  new RegExp(`^(${APPS})(.*\\d|$)`, 'iu'),
  // A camera's prefix and counter, as in GOPR0042 or DJI_0042.
  /^[A-Z_]{1,5}\d{4}/,
  // A time stamp or a date.
  /\d{6}|\d{4}[-_.]\d\d[-_.]\d\d/,
  // A hash, or the end of a UUID.
  /(?=[a-f]*\d)[\da-f]{12}|^(?=.*\d)[\da-f]{8,}$/i,
  // A random token, as social networks give.
  /^(?=[\w-]{15,}$)(.*?\d[a-z]){3}/i,
];

const MAX_NAME_LENGTH = 255;
const COPY_MARK = /(\s*\(\d+\)|( -)? (copy|副本)( \d+)?)+$/i;
const NUMBER = /^\d+[\s._-]+(?![a-cA-C]$)(?=\p{L})/u;
/** A number that can only be there to sort the files. */
const ORDINAL = /^(0\d|\d+(\. | - ))/;

/**
 * What each name says in words. A number before a name is left out where it only sorts the files,
 * as in `01_cat`, or in `1_cat` beside `2_dog`. In `2_of_clubs` it is part of the name.
 */
export function captionsOf(names: readonly string[]): (string | undefined)[] {
  const numbered = names.filter((name) => NUMBER.test(name));
  const numbers = new Set(numbered.map((name) => parseInt(name)));
  const words = new Set(numbered.map((name) => name.replace(NUMBER, '')));
  const isRun = numbers.has(1) && numbers.has(2);
  const isCounter =
    numbered.some((name) => /^0\d/.test(name)) ||
    (isRun && numbers.size === numbered.length && numbered.every((name) => /^\d+_/.test(name)));
  // Where names differ only in their numbers, the numbers are what they say.
  const areAlike = words.size < numbered.length;
  const isSorting = (name: string) => !areAlike && (isCounter || ORDINAL.test(name));
  return names.map((name) => captionOf(isSorting(name) ? name.replace(NUMBER, '') : name));
}

/** What a name says in words, if a person chose it. */
export function captionOf(name: string): string | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const words = name.normalize().replace(COPY_MARK, '').trim();
  if (MACHINE_NAMES.some((pattern) => pattern.test(words))) return undefined;
  return words.replace(/[_\s]+/g, ' ').trim();
}
