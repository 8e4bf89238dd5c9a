import type { Deck } from '../../deck/deck.js';
import { pictureFace } from '../decks/pictures.js';
import type { AppStrings } from '../strings.js';
import { dateOf, type Day } from './calendar.js';
import { themeOf, type Theme } from './themes.js';

// Two versions of the app must deal the same board on a date, so nothing in this file may change.

export const PAIRS = 8;

const EMOJI: Record<Theme, string> = {
  sea: '🐙 🐢 🐳 🦀 🐬 🐠 🐚 🌊 🐧 ⛵',
  farm: '🐮 🐷 🐔 🦆 🐴 🐰 🐶 🐱 🚜 🌻 🐝',
  road: '🚒 🚗 🚌 🚲 🚑 🚓 🚕 🚚 🏍️ 🛴',
  woods: '🦊 🦉 🦔 🐻 🐸 🍄 🌲 🍁 🐌 🐞 🦋',
  fruit: '🍓 🍎 🍌 🍇 🍉 🍍 🍒 🥝 🍋 🍑 🍐 🫐',
  sky: '🚀 🚁 ✈️ 🛸 🌈 🪐 🌙 ☀️ 🎈 ❄️ 🐦',
  wild: '🦁 🐘 🦒 🦓 🐵 🦜 🐍 🐯 🐼 🐨 🦩 🐪',
  home: '🏠 🚪 🪑 🛏️ 📖 ✏️ 🔑 ✂️ ☂️ ⏰ 🧢 👟',
};

export const seedOf = (day: Day): string => `today ${dateOf(day)}`;

export const deckOf = (day: Day, strings: AppStrings): Deck => ({
  version: 1,
  cards: EMOJI[themeOf(day)].split(' ').map((emoji) => ({ face: pictureFace(emoji, strings) })),
});
