import { grammar } from '../../../src/deck/grammar.js';
import { common } from '../../common/strings/ja.js';
import type { PuzzleStrings } from './translations.js';

const { say } = grammar('ja');

export const strings: PuzzleStrings = {
  ...common,
  game: '絵合わせパズル',
  placed: '正しい位置',
  peeking: '見本を見る',
  numbered: 'ピースの番号',
  back: '1手戻す',
  advise: 'ヒント',
  choosing: '絵を選ぶ',
  won: 'パズル完成',
  waiting: '読み込み中…',
  playing: '絵を完成させよう',
  gap: '空きマス',
  tile: (number) => say`ピース${number}`,
  fromTo: (from, to) => say`${from}から${to}へ。`,

  hints: 'ヒント',
  photo: '自分の写真',
  earlierPhoto: '選んだ写真',
  close: '閉じる',
  review: '絵を見る',
  again: 'もう一度',
  picture: '画像',
  'scene:balloons': '気球',
  'scene:reef': 'サンゴ礁',
  'scene:space': '宇宙',
  'scene:town': '町',
  'scene:garden': '庭',
  'scene:regatta': 'ヨットレース',
};
