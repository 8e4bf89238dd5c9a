const list = (names: readonly string[]) => new Intl.ListFormat('en').format(names);

const en = {
  connecting: 'Connecting…',
  reconnecting: 'Connection lost. Reconnecting…',
  players: 'Players',
  you: (name: string) => `${name} (you)`,
  awayMark: 'away',
  bringing: 'Sending your deck…',
  noDeck: 'Waiting for the deck…',
  alone: 'Waiting for another player…',
  forHost: (name: string) => `Waiting for ${name} to start…`,
  enough: 'Start now, or wait for more players.',
  start: 'Start',
  watching: 'You are watching.',
  yourTurn: 'Your turn',
  theirTurn: (name: string) => `${name} is playing.`,
  away: (names: readonly string[]) => `Away: ${list(names)}`,
  skip: 'Play on',
  asked: (names: readonly string[]) => `A rematch? Agreed: ${list(names)}`,
  agree: 'Agree',
  awaited: (names: readonly string[]) => `Waiting for ${list(names)} to agree to a rematch…`,
};

const zh: typeof en = {
  connecting: '正在连接…',
  reconnecting: '连接已断开，正在重连…',
  players: '玩家',
  you: (name) => `${name}（你）`,
  awayMark: '离线',
  bringing: '正在发送你的卡组…',
  noDeck: '正在等待卡组…',
  alone: '正在等待其他玩家…',
  forHost: (name) => `等待${name}开始…`,
  enough: '可以现在开始，也可以等更多玩家。',
  start: '开始',
  watching: '你正在观战。',
  yourTurn: '轮到你了',
  theirTurn: (name) => `${name}正在翻牌。`,
  away: (names) => `离线：${names.join('、')}`,
  skip: '继续',
  asked: (names) => `再来一局？已同意：${names.join('、')}`,
  agree: '同意',
  awaited: (names) => `等待${names.join('、')}同意再来一局…`,
};

export type RoomWords = typeof en;

export const roomWordsFor = ({ lang }: { lang: string }): RoomWords => (lang === 'en' ? en : zh);
