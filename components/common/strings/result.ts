import type { CommonStrings } from './en.js';

const en = {
  par: 'Par',
  record: 'New best',
  best: (score: number) => `Best ${score}`,
  stars: (count: number) => `${count} of 3 stars`,
  seconds: (seconds: string) => `${seconds} s`,
};

const zh: typeof en = {
  par: '标准步数',
  record: '新纪录',
  best: (score) => `最高 ${score} 分`,
  stars: (count) => `${count} 颗星，满分 3 颗`,
  seconds: (seconds) => `${seconds} 秒`,
};

/** A game's strings, with those that only its result needs and that load with it. */
export const withResultStrings = <Strings extends CommonStrings>(
  strings: Strings,
): Strings & typeof en => ({ ...strings, ...(strings.lang === 'en' ? en : zh) });

export type ResultStrings = CommonStrings & typeof en;
