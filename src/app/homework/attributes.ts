import type { Attributes } from '../../export/markup.js';
import type { HomeworkOptions } from '../../rules/homework.js';

/** The teacher's settings, as the game's attributes. */
export function attributesOf(options: HomeworkOptions): Partial<Attributes> {
  const flag = (isOn?: boolean) => (isOn ? '' : undefined);
  return {
    pairs: options.pairs?.toString(),
    preview: options.preview?.toString(),
    'mismatch-time': options.mismatchTime?.toString(),
    'time-limit': options.timeLimit?.toString(),
    matched: options.matched,
    lang: options.lang,
    relaxed: flag(options.relaxed),
    'face-up': flag(options.faceUp),
    sides: flag(options.sides),
    speak: flag(options.speak),
  };
}
