import { html, nothing } from 'lit';
import { choice, toggle } from '../parts/settings.js';
import type { AppStrings } from '../strings.js';
import type { Level } from '../games/definition.js';

/** The attributes that say who plays and how, whatever the size. */
export const MODES = ['players', 'opponent', 'assignment', 'practice', 'face-up', 'sides'];

export const ALONE = { players: '0', opponent: '0', assignment: '0', practice: '0' };
export const PLAIN_CARDS = { 'face-up': '0', sides: '0' };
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

/** Where misses count, the deck decides whether its cards are face up. */
const isMarked = ({ assignment, practice }: Level) => !!(assignment ?? practice);

/** Every way to play, as the attributes that choose it and its name. */
const waysIn = (strings: AppStrings): [Level, string][] => [
  [{}, strings.alone],
  [{ practice: '1' }, strings.practice],
  [{ assignment: '1' }, strings.assignment],
  ...[2, 3, 4].map((count): [Level, string] => [
    { players: String(count) },
    strings.players(count),
  ]),
  ...OPPONENTS.map((opponent): [Level, string] => [{ opponent }, strings.opponents[opponent]]),
];

function wayOf(level: Level, ways: [Level, string][]) {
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

/** The `players` attribute. The element skips a blank name, so a seat without one gets its number. */
export function seating(count: number, names: readonly string[], strings: AppStrings): Level {
  const seats = Array.from({ length: count }, (_, seat) => names[seat] ?? '');
  const named = seats.map((name, seat) => name || strings.player(seat + 1));
  return { players: seats.some(Boolean) ? named.join() : String(count) };
}

export function nameFields(
  level: Level,
  strings: AppStrings,
  set: (change: Level) => void,
): unknown {
  const names = namesIn(level, strings);
  const rename = (seat: number, { target }: Event) => {
    const typed = (target as HTMLInputElement).value.replace(/[,，、]/g, ' ').trim();
    set(seating(names.length, names.with(seat, typed), strings));
  };
  // As an attribute, the value leaves alone what is being typed.
  return names.map(
    (name, seat) => html`
      <label class="setting">
        <span>${strings.player(seat + 1)}</span>
        <input
          class="name"
          maxlength="20"
          autocomplete="off"
          dir="auto"
          placeholder=${strings.name}
          value=${name}
          @input=${(event: Event) => rename(seat, event)}
        />
      </label>
    `,
  );
}

export function cardFields(
  level: Level,
  strings: AppStrings,
  set: (change: Level) => void,
): unknown {
  if (isMarked(level)) return nothing;
  const flag = (name: string, label: string) =>
    toggle(label, !!level[name], (isOn) => set({ [name]: String(isOn) }));
  return [
    flag('face-up', strings.faceUp),
    level['face-up'] ? nothing : flag('sides', strings.twoBacks),
  ];
}

export function modeFields(
  level: Level,
  strings: AppStrings,
  set: (change: Level) => void,
): unknown {
  const ways = waysIn(strings);
  const choose = (way: Level) =>
    set({
      ...ALONE,
      ...way,
      ...(way.players && seating(Number(way.players), namesIn(level, strings), strings)),
      ...(isMarked(way) && PLAIN_CARDS),
    });
  return [
    choice(strings.mode, ways, wayOf(level, ways)?.[0] ?? {}, choose),
    level.players ? nameFields(level, strings, set) : nothing,
    cardFields(level, strings, set),
  ];
}
