import { MAX_CARDS, MAX_CHARACTERS, MAX_FILE_MEGABYTES } from '../../deck.js';
import type * as en from '../en/decks.js';

const OPTIONS: Record<en.Option, string> = {
  pairs: ' 2 到 100 的整数',
  preview: '秒数',
  'time-limit': '秒数',
  'mismatch-time': '秒数或“tap”',
  players: '用逗号分隔的两到四个名字；与电脑对战时只写一个名字',
  opponent: '“easy”、“normal”或“hard”',
  layout: '此卡组的一种牌面布局',
  room: '形如 wss://HOST/rooms/CODE 的地址，房间码最多 64 个字母、数字、- 或 _。安全页面不能使用 ws:',
  rows: ' 2 到 12 的整数',
  cols: ' 2 到 12 的整数',
  mode: '“swap”或“slide”',
  matched: '“keep”或“remove”',
};

const where = (card: number, field: string) => `${card ? `第 ${card} 张卡片` : '卡组'}的“${field}”`;

export const decks: typeof en.decks = {
  unreachable: (src, reason) => `无法加载“${src}”（${reason}）。`,
  fileTooLarge: (src) => `“${src}”超过了 ${MAX_FILE_MEGABYTES} MB 的上限。`,
  notJson: (src, reason) => `“${src}”不是有效的 JSON（${reason}）。`,
  notDeck: () => '卡组必须是带有“cards”列表的对象。',
  version: (version) => `卡组的版本是 ${version}，但只能读取版本 1。`,
  notContent: () => '子内容必须是 <dl> 列表、图片或声音。',
  empty: () => '卡组是空的。',
  noPictures: () => '卡组中没有可用于拼图的图片。',
  pictureFailed: (src) => `无法加载图片“${src}”。`,
  sharedAssignment: () => '作业只供一人完成，不能设置“players”或“opponent”。',
  onePair: () => '卡组只有一对卡片，游戏至少需要 2 对。',
  tooManyCards: (count) => `卡组有 ${count} 张卡片，上限是 ${MAX_CARDS} 张。`,
  blank: (card, field) => `${where(card, field)}需要文字、图片或声音。`,
  notText: (card, field) => `${where(card, field)}必须是文字。`,
  notAddress: (card, field) => `${where(card, field)}不是有效的地址。`,
  notCount: (card, field) => `${where(card, field)}必须是正整数。`,
  unknown: (card, field) => `无法识别${where(card, field)}。卡片应包含“face”和“match”。`,
  tooLong: (card, field) => `${where(card, field)}超过了 ${MAX_CHARACTERS} 个字符的上限。`,
  brokenLink: () => '此链接不完整或已损坏。请重新索取链接，或索取卡组文件。',
  linkWithMedia: () => '此链接指向别处的图片或声音，而链接不允许加载它们。',
  pageTooLarge: () => `单个文件将超过 ${MAX_FILE_MEGABYTES} MB，请改用文件夹。`,
  notBackup: (name) => `“${name}”不是 Flipdeck 备份。要添加卡组，请使用“新建卡组”。`,
  newerBackup: (name) => `“${name}”由更新版本的 Flipdeck 生成，请先更新应用。`,
  brokenBackup: (name, part) => `“${name}”已损坏（${part}），未恢复任何内容。`,
  option: (name, value) => `${name}="${value}" 必须是${OPTIONS[name]}。`,
};
