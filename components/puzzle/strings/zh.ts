import { grammar } from '../../../src/deck/grammar.js';
import { common } from '../../common/strings/zh.js';
import type { PuzzleStrings } from './translations.js';

const { say } = grammar('zh');

export const strings: PuzzleStrings = {
  ...common,
  game: '拼图',
  placed: '已归位',
  peeking: '查看原图',
  numbered: '显示编号',
  back: '撤销上一步',
  advise: '提示',
  choosing: '选择图片',
  won: '拼图完成',
  waiting: '正在加载…',
  playing: '把图片拼好',
  gap: '空位',
  tile: (number) => say`${number} 号图块`,
  fromTo: (from, to) => say`从${from}移到${to}。`,

  hints: '提示',
  photo: '我的照片',
  earlierPhoto: '已选的照片',
  close: '关闭',
  review: '查看图片',
  again: '再玩一次',
  picture: '图片',
  'scene:balloons': '热气球',
  'scene:reef': '珊瑚礁',
  'scene:space': '太空',
  'scene:town': '小镇',
  'scene:garden': '花园',
  'scene:regatta': '帆船赛',
};
