import { withResultStrings, type ResultStrings } from '../../common/strings/result.js';
import type { Strings } from './en.js';

const en = {
  hints: 'Hints',
  photo: 'Your photo',
  earlierPhoto: 'The photo that you chose',
  close: 'Close',
  review: 'See the picture',
  again: 'Play again',
  picture: 'Picture',
};

const zh: typeof en = {
  hints: '提示',
  photo: '我的照片',
  earlierPhoto: '已选的照片',
  close: '关闭',
  review: '查看图片',
  again: '再玩一次',
  picture: '图片',
};

/** The puzzle's strings, with those of its gallery and result. */
export const withDialogStrings = (strings: Strings): Strings & ResultStrings & typeof en => ({
  ...withResultStrings(strings),
  ...(strings.lang === 'en' ? en : zh),
});
