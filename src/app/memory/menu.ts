import { html, nothing } from 'lit';
import type { Level } from '../games/definition.js';
import { memoryGame } from '../games/memory.js';
import type { Choice, GameMenu, Way } from '../games/menu.js';
import { chips } from '../parts/chips.js';
import { prefer, preference } from '../preferences.js';
import { fields, modeFields, nameFields, PLAIN_CARDS, seating } from './fields.js';
import { ALONE, namesIn, OPPONENTS } from './modes.js';

const SIZES = [4, 6, 8, 12, 18];
const COUNTS = [2, 3, 4];

function companyOf({ level, isOnline }: Choice) {
  if (isOnline) return 'online';
  if (level.opponent) return 'computer';
  return level.players ? 'here' : undefined;
}

function wayOf(choice: Choice) {
  const { level } = choice;
  if (companyOf(choice)) return 'together';
  if (level.assignment) return 'assignment';
  if (level.practice) return 'practice';
  return level['face-up'] ? 'match' : 'memory';
}

/** The level's names, and after them those last typed for the other seats, in any deck. */
function knownNames(level: Level, { strings }: Choice) {
  const seated = level.opponent ? [] : namesIn(level, strings);
  return [...seated, ...(preference('players')?.split(',') ?? []).slice(seated.length)];
}

const seat = (count: number, choice: Choice): Level => ({
  ...ALONE,
  ...seating(count, knownNames(choice.level, choice), choice.strings),
});

function players(choice: Choice) {
  const { level, strings, set } = choice;
  const rename = (change: Level) => {
    prefer('players', knownNames(change, choice).join());
    set(change);
  };
  const counts = COUNTS.map((count) => [count, strings.players(count)] as const);
  const reseat = (count: number) => {
    prefer('players', knownNames(level, choice).join());
    set(seat(count, choice));
  };
  return html`
    ${chips(strings.here, counts, namesIn(level, strings).length, reseat)}
    <div class="panel">${nameFields({ ...choice, set: rename })}</div>
  `;
}

function strengths({ level, strings, set }: Choice) {
  const options = OPPONENTS.map((one) => [one, strings.strengths[one]] as const);
  return chips(strings.computer, options, level.opponent, (opponent) => set({ opponent }));
}

export const menu: GameMenu = {
  ways(choice) {
    const { strings, set } = choice;
    const { ways, wayHints } = strings;
    const way = (id: string, emoji: string, name: string, hint: string, change: Level): Way => ({
      name,
      hint,
      emoji,
      isChosen: id === wayOf(choice),
      choose: () => set({ ...ALONE, ...PLAIN_CARDS, ...change }, false),
    });
    return [
      way('memory', memoryGame.emoji, memoryGame.name(strings), memoryGame.hint(strings), {}),
      way('match', '🔗', ways.match, wayHints.match, { 'face-up': '1' }),
      way('practice', '🌱', strings.practice, wayHints.practice, { practice: '1' }),
      way('together', '🤝', ways.together, wayHints.together, seat(2, choice)),
      way('assignment', '📝', strings.assignment, wayHints.assignment, { assignment: '1' }),
    ];
  },

  questions(choice) {
    const { strings, set } = choice;
    const company = companyOf(choice);
    if (!company) return nothing;
    const changes = {
      here: seat(2, choice),
      online: ALONE,
      computer: { ...ALONE, opponent: 'normal' },
    };
    const options = (['here', 'online', 'computer'] as const).map(
      (one) => [one, strings[one]] as const,
    );
    return [
      chips(strings.ways.together, options, company, (one) => set(changes[one], one === 'online')),
      company === 'here' ? players(choice) : nothing,
      company === 'computer' ? strengths(choice) : nothing,
    ];
  },

  // A small deck is also offered whole, and smaller boards fill the row.
  sizes({ pairs }) {
    const sizes = [2, 3, ...SIZES].filter((size) => size < pairs);
    if (pairs <= Math.max(...SIZES)) sizes.push(pairs);
    return sizes.slice(-SIZES.length).map((size) => ({ pairs: String(size) }));
  },
  sizesName: ({ pairCount }) => pairCount,
  sizeLabel: ({ pairs = '' }) => pairs,

  fields,
  modeFields,
};
