import { nothing } from 'lit';
import { duration, readLevel, type Level } from '../level.js';
import type { AppStrings } from '../strings/en.js';
import { choice, toggle } from './settings.js';

const PREVIEWS = [0, 2, 3, 5, 10, 20];
const TIME_LIMITS = [0, 30, 60, 90, 120, 180, 300, 600];
const MOST_PAIRS = 100;

/** The rows that set a level, for a deck with this many pairs. */
export function levelFields(
  level: Level,
  pairs: number,
  strings: AppStrings,
  onChange: (level: Level) => void,
): unknown {
  const sizes = Array.from({ length: Math.min(pairs, MOST_PAIRS) - 1 }, (_, index) => index + 2);
  const time = (seconds: number) => (seconds ? duration(seconds, strings) : strings.none);
  const set = (name: keyof Level, value: string) =>
    onChange(readLevel(new URLSearchParams({ ...level, [name]: value })));

  const menu = (name: keyof Level, label: string, values: number[], text = time) =>
    choice(
      label,
      values.map((value) => [String(value), text(value)]),
      level[name] ?? '0',
      (value) => set(name, value),
    );

  return [
    menu('pairs', strings.pairCount, sizes, String),
    menu('preview', strings.preview, PREVIEWS),
    toggle(strings.removeFound, !!level.matched, (isOn) =>
      set('matched', isOn ? 'remove' : 'keep'),
    ),
    toggle(strings.relaxedPlay, !!level.relaxed, (isOn) => set('relaxed', String(isOn))),
    level.relaxed ? nothing : menu('time-limit', strings.timeLimit, TIME_LIMITS),
  ];
}
