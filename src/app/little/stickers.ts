/** The album, in the order in which it fills. Only the count of wins is stored, so add at the end. */
export const STICKERS = [
  '🦄 🚀 🦊 🌈 🦕 🍦 🧸 🚒 🦋 🍓 🐼 👑 🐳 🎈 🦁 🚂 🌻 🐧 🎁 🐸 🚁 🍉 🐱 ☃️',
  '🐙 🚜 🐞 🪐 🐶 🍒 🦒 ⛵ 🦉 🍄 🐬 🛸 🐰 ☀️ 🐢 🚓 🦩 🍍 🐘 🌋 🐝 ✈️ 🐨 ⭐',
].flatMap((page) => page.split(' '));

/** The sticker of a win, counted from 1. A full album begins again. */
export const stickerOf = (win: number): string => STICKERS[(win - 1) % STICKERS.length] ?? '';

/** How many of the sticker at this place the wins have earned. */
export const copiesAt = (place: number, wins: number): number =>
  Math.max(0, Math.ceil((wins - place) / STICKERS.length));
