import { grammar } from '../../../src/deck/grammar.js';
import type { ResultStrings } from './result.js';

const { say, tenths } = grammar('zh');

export const common: ResultStrings = {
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
  place: (row, column) => say`第 ${row} 行第 ${column} 列`,
  unsaved: '此浏览器无法保存游戏。',

  par: '标准步数',
  record: '新纪录',
  best: (score) => say`最高 ${score} 分`,
  stars: (count) => say`${count} 颗星，满分 3 颗`,
  seconds: (seconds) => say`${tenths(seconds)} 秒`,
};
