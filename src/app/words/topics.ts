/**
 * The pictures of each word deck, chosen for names that are plain words in most languages. Links and
 * stored games know a topic by its key and a card by its place, so add pictures only at the end.
 */
const LISTS = {
  farm: '🐄 🐖 🐓 🐕 🐈 🐎 🐑 🐐 🐔 🦆 🐇 🐁 🫏 🦃 🪿',
  animals: '🦁 🐘 🦒 🐅 🦓 🐒 🐻 🐺 🦊 🦌 🐼 🦘 🐊 🐍 🦔 🦛 🦏 🦍 🦇 🐸',
  sea: '🐙 🐟 🐬 🐋 🦈 🦀 🦞 🦐 🦑 🦭 🐢 🪼 🪸 🦪',
  birds: '🦜 🦉 🐧 🐦 🦅 🦢 🦩 🦚 🕊️ 🦆 🪿 🪶',
  insects: '🐝 🦋 🐞 🐜 🕷️ 🐌 🦟 🪰 🪱 🦂 🪳 🪲',
  fruit: '🍎 🍌 🍇 🍓 🍉 🍍 🍒 🥝 🍋 🍑 🍐 🍊 🥭 🥥 🫐 🍈',
  vegetables: '🥕 🥦 🍅 🥔 🥒 🧅 🧄 🍆 🌽 🫑 🍄 🫘 🫒 🥑',
  food: '🍞 🧀 🍕 🥚 🧈 🍔 🍟 🥪 🍝 🧂 🥓 🌭 🍣 🥗 🥄 🫖',
  sweets: '🍩 🍭 🧁 🍨 🍪 🍬 🍫 🥧 🥞 🧇 🍿 🥐',
  home: '🏠 🪑 🔑 🚪 🪟 🛏️ 🛁 🚿 🚽 🪞 🧹 🧼 🧽 🪥 🕯️ 💡 📺 🧺 🪣 ☎️',
  clothes: '👕 👗 🧦 👖 🧥 🧤 🧣 👔 👓 🕶️ 🩳 👑 💍 👜 🎒 ☂️',
  body: '👂 👁️ 🦷 👃 👄 👅 🦵 🦶 🧠 🦴 🫁 💀',
  school: '✏️ 📖 ✂️ 🖊️ 📏 📎 📓 🏫 🧮 🔬 🔭 🧪 🧲 📅 ✉️ 💻 ⌨️ 🖨️',
  vehicles: '🚗 🚲 🚁 🚌 🚆 🚕 🏍️ 🚜 ✈️ 🚀 🚢 ⛵ 🛶 🚊 🚇 🚑 🚒 🚓',
  travel: '🧳 ⛺ 🧭 🎫 🏨 📷 🏜️ ⛰️ 🌋 ⚓ 🗺️ 🛟 🌴',
  town: '🏥 ⛲ 🚏 🏫 🏦 ⛪ 🕌 🕍 🏭 🏟️ 🚉 🏬 🛣️ 🎡',
  nature: '🌈 🌳 🌻 ☀️ ☁️ ❄️ 🌪️ 🌫️ 🔥 💧 ☄️ 🌵 🌹 🪨 🪵 🍁',
  sport: '⚽ 🏆 🏓 🏀 🏐 🎾 ⚾ 🏸 🎳 🎿 ⛸️ 🛹 🛷 🪁',
  music: '🎸 🥁 🎺 🎻 🎷 🪗 🪈 🪕 🎤 🎧 📻 🔔 🎵 🪇',
  tools: '🔨 🪜 🔦 🪛 🔧 🪓 🪚 🧰 🔋 ⚙️ 🧵 🪝 🧱 🧯',
};

export type Topic = keyof typeof LISTS;

export const TOPICS = Object.keys(LISTS) as Topic[];

export const picturesOf = (topic: Topic): string[] => LISTS[topic].split(' ');
