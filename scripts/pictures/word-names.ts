import { customPinyin, pinyin } from 'pinyin-pro';
import type { Names } from '../../src/app/words/languages.js';
import { picturesOf, TOPICS } from '../../src/app/words/topics.js';
import { namesOf } from './names.js';

// The library gives these a full tone where they are spoken without one.
customPinyin({
  月亮: 'yuè liang',
  星星: 'xīng xing',
  眼睛: 'yǎn jing',
  窗户: 'chuāng hu',
  葡萄: 'pú tao',
  戒指: 'jiè zhi',
  苍蝇: 'cāng ying',
  玫瑰: 'méi gui',
  帐篷: 'zhàng peng',
  斧头: 'fǔ tou',
  算盘: 'suàn pan',
  扳手: 'bān shou',
  煎饼: 'jiān bing',
});

/** A noun's pinyin, as one word. */
export function pinyinOf(noun: string): string {
  const syllables = pinyin(noun, { type: 'array', nonZh: 'consecutive' });
  if (noun.endsWith('子')) syllables.splice(-1, 1, 'zi');
  // An apostrophe shows where a syllable begins with a vowel.
  return syllables
    .map((one, place) => (place && /^[aeo]/.test(one.normalize('NFD')) ? `’${one}` : one))
    .join('');
}

/** The file of one language for the word decks. */
export function wordNames(language: string): Names {
  const nameOf = namesOf(language);
  return Object.fromEntries(
    TOPICS.flatMap(picturesOf).flatMap((emoji) => {
      const { text, isWord } = nameOf(emoji) ?? {};
      if (!text || !isWord) return [];
      return [[emoji, language === 'zh' ? [text, pinyinOf(text)] : [text]]];
    }),
  );
}
