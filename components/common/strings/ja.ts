import { grammar } from '../../../src/deck/grammar.js';
import type { ResultStrings } from './result.js';

const { say, tenths } = grammar('ja');

export const common: ResultStrings = {
  lang: 'ja',
  loading: '読み込み中…',
  failed: 'ゲームを開始できません',
  pause: '一時停止',
  paused: '一時停止中',
  resume: '再開',
  restart: 'やり直す',
  undo: '元に戻す',
  time: '時間',
  moves: '手数',
  score: 'スコア',
  place: (row, column) => say`${row}行${column}列`,
  unsaved: 'このブラウザではゲームを保存できません。',

  par: '目安',
  record: '新記録',
  best: (score) => say`ベスト ${score}`,
  stars: (number) => say`星3つ中${number}つ`,
  seconds: (seconds) => say`${tenths(seconds)}秒`,
};
