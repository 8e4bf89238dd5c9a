import type { SavedMemory } from '../../play/memory-saver.js';
import { defaultPairs } from '../../rules/memory/memory.js';
import { deckName } from '../../rules/memory/modes/deck-name.js';
import type { Board } from '../../rules/memory/types.js';
import type { AppStrings } from '../strings.js';
import type { LevelGame } from './definition.js';
import { ALONE, describeModes, MODES, playersOf } from '../memory/modes.js';
import { FLAGS, levelAttributes, memoryStage } from '../memory/stage.js';

const ATTRIBUTES = [
  'pairs',
  'preview',
  'matched',
  'time-limit',
  'relaxed',
  ...MODES,
  'layout',
  'beat',
];
const SIZES = [2, 3, 4, 6, 8, 10, 12, 15, 18, 24, 32];
/** Twelve cards are large ones, even on a phone. */
const CALM_PAIRS = 6;

export const duration = (seconds: number, strings: AppStrings): string =>
  seconds >= 60 && seconds % 60 === 0 ? strings.minutes(seconds / 60) : strings.seconds(seconds);

/** How many of an assignment's pairs there are, and are done, once this round counts. */
function assignmentAfter({ state, pairs }: SavedMemory, { round }: Board) {
  if (!round) return undefined;
  const { size, left } = round.progress;
  const found = state.found.length / 2 === pairs ? Object.values(round.places).flat() : [];
  return { size, done: size - left.filter((place) => !found.includes(place)).length };
}

export const memoryGame: LevelGame = {
  id: 'memory',
  name: ({ gameNames }) => gameNames.memory,
  hint: ({ invitation }) => invitation.memory,
  emoji: '🧠',
  tag: 'memory-game',
  canPlay: ({ pairs }) => pairs > 1,
  canSpeak: true,
  loadRooms: () => import('../memory/rooms.js'),
  loadMenu: () => import('../memory/menu.js'),
  loadBackup: () => import('../memory/backup.js'),

  async prepare({ id, deck }, level) {
    if (!level.practice) return memoryStage;
    const { PracticeSession } = await import('../memory/practice.js');
    const practice = await PracticeSession.open(id, deck, Number(level.pairs));
    return (stage) => memoryStage(stage, practice);
  },

  read(query) {
    const entries = ATTRIBUTES.flatMap((name) => {
      const value = query.get(name);
      const isDefault = value === '0' || value === (name === 'matched' ? 'keep' : 'false');
      if (value === null || (isDefault && name !== 'pairs')) return [];
      return [[name, FLAGS.includes(name) ? '1' : value] as const];
    });
    const level: Record<string, string> = { pairs: '8', ...Object.fromEntries(entries) };
    if (level.relaxed) delete level['time-limit'];
    return level;
  },

  usual: ({ pairs }, isCalm) => ({
    pairs: String(isCalm ? Math.min(pairs, CALM_PAIRS) : defaultPairs(pairs)),
  }),

  // Speed is no part of a grade, and an assignment's progress is stored under its level.
  calm: ({ assignment }) => (assignment ? {} : { relaxed: '1', beat: '0' }),

  within: ({ pairs }, level) =>
    Number(level.pairs) > pairs ? { ...level, pairs: String(pairs) } : level,

  ladder: ({ pairs }) =>
    [...new Set([...SIZES, defaultPairs(pairs)])]
      .filter((size) => size <= pairs)
      .sort((a, b) => a - b)
      .map((size) => ({ pairs: String(size) })),

  size: ({ pairs }) => 2 * Number(pairs),

  describe(level, strings) {
    const [pairs, preview, limit] = [level.pairs, level.preview, level['time-limit']].map(Number);
    const traits = [
      pairs ? strings.pairs(pairs) : strings.level,
      ...describeModes(level, strings),
      level.layout && (Number(level.beat) ? strings.toBeat(Number(level.beat)) : strings.challenge),
      preview && strings.withPreview(duration(preview, strings)),
      limit && strings.withLimit(duration(limit, strings)),
      level.matched && strings.removed,
      level.relaxed && strings.relaxed,
    ];
    return traits.filter(Boolean).join(' · ');
  },

  progress(saved: SavedMemory, { progress }, board?: Board) {
    const whole = board && assignmentAfter(saved, board);
    return progress.memory(whole?.done ?? saved.state.found.length / 2, whole?.size ?? saved.pairs);
  },

  isBetweenRounds(saved: SavedMemory, board: Board) {
    const { done = 0, size = 0 } = assignmentAfter(saved, board) ?? {};
    return done < size && done + saved.state.flips > 0;
  },

  players: playersOf,

  scoring({ opponent, players, assignment, relaxed }) {
    if (opponent) return 'duel';
    if (players) return 'players';
    if (assignment) return 'grade';
    return relaxed ? 'moves' : 'score';
  },

  // An assignment is saved, or a reload would lose its rounds and wipe out its misses.
  // Under the deck's `id`, it also goes on in a page that is made again after an edit.
  attributes: (level, deck, id) => ({
    ...levelAttributes(level),
    ...(level.assignment && { persist: `assignment-${id ?? deckName(deck)}` }),
  }),

  // The room decides who plays.
  inRoom: { ...ALONE, layout: '0', beat: '0' },
  inScorm: { ...ALONE, layout: '0' },
};
