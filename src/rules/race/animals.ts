/** Each has a name of its own in every language. None is a common taunt, as a pig or a snail is. */
export const ANIMALS: readonly string[] = (
  '🦊 🦉 🐼 🐸 🐨 🦁 🐰 🐧 🐬 🦒 🦓 🦔 🦦 🦜 🦙 🐝 🦋 🐙 ' +
  '🦀 🦘 🦩 🦚 🦢 🦅 🦌 🐴 🐱 🦈 🦭 🦫 🐉 🦕 🐠 🐆 🐊 🐞'
).split(' ');
