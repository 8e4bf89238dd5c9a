import { html, nothing } from 'lit';
import type { Level } from '../games/definition.js';
import { duration } from '../games/memory.js';
import type { Choice } from '../games/menu.js';
import { choice, toggle } from '../parts/settings.js';
import type { AppStrings } from '../strings.js';
import { ALONE, namesIn, wayOf, waysIn } from './modes.js';

const PREVIEWS = [0, 2, 3, 5, 10, 20];
const TIME_LIMITS = [0, 30, 60, 90, 120, 180, 300, 600];
const MOST_PAIRS = 100;

export const PLAIN_CARDS = { 'face-up': '0', sides: '0' };

/** Where misses count, the deck decides whether its cards are face up. */
const isMarked = ({ assignment, practice }: Level) => !!(assignment ?? practice);

/** The `players` attribute. The element skips a blank name, so a seat without one gets its number. */
export function seating(count: number, names: readonly string[], strings: AppStrings): Level {
  const seats = Array.from({ length: count }, (_, seat) => names[seat] ?? '');
  const named = seats.map((name, seat) => name || strings.player(seat + 1));
  return { players: seats.some(Boolean) ? named.join() : String(count) };
}

export function nameFields({ level, strings, set }: Choice): unknown {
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

export function modeFields(chosen: Choice): unknown {
  const { level, strings, set } = chosen;
  const ways = waysIn(strings).filter(([way]) => !(chosen.isOutsideApp && way.practice));
  const choose = (way: Level) =>
    set({
      ...ALONE,
      ...way,
      ...(way.players && seating(Number(way.players), namesIn(level, strings), strings)),
      ...(isMarked(way) && PLAIN_CARDS),
    });
  return [choice(strings.mode, ways, wayOf(level, ways)?.[0] ?? {}, choose), nameFields(chosen)];
}

export function fields({ level, deck, strings, isCalm, set }: Choice): unknown {
  const sizes = Array.from({ length: Math.min(deck.pairs, MOST_PAIRS) - 1 }, (_, one) => one + 2);
  const time = (seconds: number) => (seconds ? duration(seconds, strings) : strings.none);
  const menu = (name: string, label: string, values: number[], text = time) =>
    choice(
      label,
      values.map((value) => [String(value), text(value)]),
      level[name] ?? '0',
      (value) => set({ [name]: value }),
    );
  const flag = (name: string, label: string) =>
    toggle(label, !!level[name], (isOn) => set({ [name]: String(isOn) }));
  const clockFields = [
    flag('relaxed', strings.relaxedPlay),
    level.relaxed ? nothing : menu('time-limit', strings.timeLimit, TIME_LIMITS),
  ];
  const cardFields = [
    flag('face-up', strings.faceUp),
    level['face-up'] ? nothing : flag('sides', strings.twoBacks),
  ];
  return [
    menu('pairs', strings.pairCount, sizes, String),
    menu('preview', strings.preview, PREVIEWS),
    isCalm && !level.assignment ? nothing : clockFields,
    toggle(strings.removeFound, !!level.matched, (isOn) =>
      set({ matched: isOn ? 'remove' : 'keep' }),
    ),
    isMarked(level) ? nothing : cardFields,
  ];
}
