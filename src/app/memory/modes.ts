import type { AppStrings } from '../strings.js';
import type { Level } from '../games/definition.js';

/** The attributes that say who plays and how, whatever the size. */
export const MODES = ['players', 'opponent', 'assignment', 'practice', 'face-up', 'sides'];

export const ALONE = { players: '0', opponent: '0', assignment: '0', practice: '0' };
export const OPPONENTS = ['easy', 'normal', 'hard'] as const;

/** `players` is a count, until the players have names. */
const seatsIn = ({ players }: Level) =>
  /^\d$/.test(players ?? '')
    ? Array<string>(Number(players)).fill('')
    : (players?.split(',') ?? []);

/** The name that was typed for each seat, which may be none. */
export const namesIn = (level: Level, strings: AppStrings): string[] =>
  seatsIn(level).map((name, seat) => (name === strings.player(seat + 1) ? '' : name));

export function playersOf(level: Level, strings: AppStrings): string[] {
  const names = seatsIn(level).map((name, seat) => name || strings.player(seat + 1));
  return level.opponent ? [names[0] ?? strings.you, strings.computer] : names;
}

/** Every way to play, as the attributes that choose it and its name. */
export const waysIn = (strings: AppStrings): [Level, string][] => [
  [{}, strings.alone],
  [{ practice: '1' }, strings.practice],
  [{ assignment: '1' }, strings.assignment],
  ...[2, 3, 4].map((count): [Level, string] => [
    { players: String(count) },
    strings.players(count),
  ]),
  ...OPPONENTS.map((opponent): [Level, string] => [{ opponent }, strings.opponents[opponent]]),
];

export function wayOf(level: Level, ways: [Level, string][]): [Level, string] | undefined {
  const chosen: Level = { ...level, players: level.players && String(seatsIn(level).length) };
  return ways.findLast(([way]) =>
    Object.entries(way).every(([name, value]) => chosen[name] === value),
  );
}

export function describeModes(level: Level, strings: AppStrings): unknown[] {
  const ways = waysIn(strings);
  const way = wayOf(level, ways);
  const isNamed = !level.opponent && seatsIn(level).some(Boolean);
  return [
    isNamed ? playersOf(level, strings).join(', ') : way !== ways[0] && way?.[1],
    level['face-up'] && strings.withFacesUp,
    level.sides && strings.withSides,
  ];
}
