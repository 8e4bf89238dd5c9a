import { common } from '../../common/strings/zh.js';
import type { Strings } from './en.js';

export const strings: Strings = {
  ...common,
  again: '再玩一次',
  picture: '图片',
  credits: '图片来源',
  game: '记忆翻牌',
  start: '开始',
  timeLeft: '剩余时间',
  pairs: '配对',
  won: '全部配对成功',
  lost: '时间到',
  waiting: '准备好了吗？',
  preview: '记住这些卡片',
  playing: '找出配对的卡片',
  match: (found, pairs) => `配对成功！已找到 ${found} 对，共 ${pairs} 对。`,
  mismatch: '不是一对。',
  down: '未翻开',
  up: '已翻开',
  matched: '已配对',
  sound: '声音',
};
