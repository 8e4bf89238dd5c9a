import { common } from '../../common/strings/zh.js';
import type { Strings } from './en.js';

export const strings: Strings = {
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
  tile: (number) => `${number} 号图块`,
  fromTo: (from, to) => `从${from}移到${to}。`,
};
