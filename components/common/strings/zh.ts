import type { CommonStrings } from './en.js';

export const common: CommonStrings = {
  lang: 'zh-Hans',
  loading: '正在加载…',
  failed: '游戏无法开始',
  pause: '暂停',
  paused: '已暂停',
  resume: '继续',
  restart: '重新开始',
  undo: '撤销',
  time: '用时',
  moves: '步数',
  score: '得分',
  place: (row, column) => `第 ${row} 行第 ${column} 列`,
  unsaved: '此浏览器无法保存游戏。',
};
