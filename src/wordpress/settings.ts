import type { Attributes } from '../export/markup.js';

/** As an author wrote them. A shortcode's word without a value comes under a number. */
export type Options = Readonly<Partial<Record<string, string>>>;

export interface Picture {
  readonly image: string;
  readonly alt: string;
  readonly caption: string;
}

/** What `flipdeck.php` writes into a page. With none of the four sources, the game has its own deck. */
export interface Settings {
  readonly text?: string;
  readonly pictures?: readonly Picture[];
  /** Its address. */
  readonly file?: string;
  readonly link?: string;
  readonly options: Options;
}

/** Only these reach a game. Any other attribute, such as `onclick`, could run an author's script. */
const VALUES = [
  ...['pairs', 'preview', 'mismatch-time', 'matched', 'time-limit', 'seed', 'layout'],
  ...['players', 'opponent', 'mode', 'rows', 'cols', 'persist', 'lang'],
];
const FLAGS = ['face-up', 'sides', 'numbered', 'relaxed', 'assignment', 'sound', 'speak'];

export function attributesIn(options: Options): Partial<Attributes> {
  const entries = Object.entries(options).flatMap(([key, written = '']) => {
    const [name, value] = /^\d+$/.test(key) ? [written, ''] : [key, written];
    if (FLAGS.includes(name)) return [[name, /^(0|false|no)$/i.test(value) ? undefined : '']];
    return VALUES.includes(name) && value ? [[name, value]] : [];
  });
  return Object.fromEntries(entries) as Partial<Attributes>;
}
