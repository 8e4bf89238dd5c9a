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
  again: '再玩一次',
  time: '用时',
  moves: '步数',
  par: '标准步数',
  score: '得分',
  record: '新纪录',
  best: (score) => `最高 ${score} 分`,
  stars: (count) => `${count} 颗星，满分 3 颗`,
  seconds: (seconds) => `${seconds} 秒`,
  place: (row, column) => `第 ${row} 行第 ${column} 列`,
  picture: '图片',
  unsaved: '此浏览器无法保存游戏。',
};
