const en = {
  player: (number: number) => `Player ${number}`,
  you: 'You',
  computer: 'Computer',
  turn: (name: string) => `Turn: ${name}`,
  took: (name: string) => `The pair goes to ${name}.`,
  wait: 'Wait for your turn.',
  winner: (name: string) => `Winner: ${name}`,
  tie: (names: readonly string[]) => `A tie: ${new Intl.ListFormat('en').format(names)}`,
  standings: 'Pairs won',
  chosen: 'Chosen',
  penalty: (seconds: number) => `+${seconds} s`,
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  nextRound: 'Next round',
  complete: 'Assignment complete',
  grade: 'Grade',
  gradeMeans: 'of the pairs were never missed',
  review: 'See the cards',
  recap: 'Recap',
  missed: 'Missed',
  listen: (name: string) => `Listen: ${name}`,
};

const zh: typeof en = {
  player: (number) => `玩家 ${number}`,
  you: '你',
  computer: '电脑',
  turn: (name) => `轮到：${name}`,
  took: (name) => `这一对归${name}。`,
  wait: '请等轮到你。',
  winner: (name) => `获胜：${name}`,
  tie: (names) => `平局：${names.join('、')}`,
  standings: '赢得的对数',
  chosen: '已选',
  penalty: (seconds) => `+${seconds} 秒`,
  round: (round, rounds) => `第 ${round} 轮，共 ${rounds} 轮`,
  nextRound: '下一轮',
  complete: '作业完成',
  grade: '成绩',
  gradeMeans: '的配对从未出错',
  review: '查看卡片',
  recap: '回顾',
  missed: '出错',
  listen: (name) => `播放：${name}`,
};

export type Words = typeof en;

/** The words of the modes and the recap, which load with them. */
export const wordsFor = ({ lang }: { lang: string }): Words => (lang === 'en' ? en : zh);

/** Who won, or who tied. */
export function verdict(
  winners: readonly number[] | undefined,
  names: readonly string[],
  words: Words,
): string {
  const best = winners?.map((seat) => names[seat] ?? '') ?? [];
  return best.length > 1 ? words.tie(best) : words.winner(best.join());
}
