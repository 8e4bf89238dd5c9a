import type { Face } from '../../deck/deck.js';
import { emojiAddress } from '../../deck/emoji-address.js';

const list = (emoji: string) => emoji.split(' ');

/** The pictures that come with the install. Links and stored games know a card by its place. */
export const PICTURES = {
  animals: list(
    '🦊 🐼 🐸 🐙 🦁 🐢 🦋 🐝 🐳 🦉 🐧 🐘 🦒 🦓 🐷 🐮 🐵 🐰 🐶 🐱 🐔 🦆 🦜 🦀 🐌 🐞 🐍 🐬 🐠 🦔 🐪 🐴 🐨 🐯 🐻 🦩',
  ),
  fruit: list('🍎 🍌 🍇 🍓 🍉 🍍 🍒 🥝 🍋 🥑 🍑 🍐 🍊 🥭 🥥 🫐 🍈 🍅'),
  vehicles: list('🚗 🚌 🚂 🚀 🚁 🚜 🚲 ⛵ 🚒 ✈️ 🚑 🚓 🚕 🚚 🏍️ 🚢 🛴 🛶 🚄 🛸'),
  nature: list('🌈 🌻 🌵 🍁 🍀 🍄 ❄️ 🌋 🌴 🌲 🌊 ⚡ 🪐 🐚 🌹 🌍 🌙 ☃️'),
  words: list(
    '🐶 🐱 🐟 🐦 🐴 🍎 🍞 🥚 🥛 🏠 🚪 🪑 🛏️ 📖 ✏️ 🔑 ✂️ ☂️ ⏰ ☀️ 🌙 ⭐ 🌳 🌷 🔥 ⛰️ 🚗 🧢 👟 🎈',
  ),
  stickers: list('🦄 🧸 🦕 🍦 👑 🎁'),
};

/** The `words` in Chinese, and their pinyin. A test keeps them the same as the word decks' names. */
export const CHINESE = {
  words: list(
    '狗 猫 鱼 鸟 马 苹果 面包 鸡蛋 牛奶 房子 门 椅子 床 书 铅笔 钥匙 剪刀 雨伞 闹钟 太阳 月亮 星星 树 花 火 山 汽车 帽子 鞋 气球',
  ),
  pinyin: list(
    'gǒu māo yú niǎo mǎ píngguǒ miànbāo jīdàn niúnǎi fángzi mén yǐzi chuáng shū qiānbǐ yàoshi jiǎndāo yǔsǎn nàozhōng tàiyáng yuèliang xīngxing shù huā huǒ shān qìchē màozi xié qìqiú',
  ),
};

interface Named {
  readonly lang: string;
  readonly pictureNames: Partial<Record<string, string>>;
}

/** One of `PICTURES`, with its name in the app's language. */
export const pictureFace = (emoji: string, { lang, pictureNames }: Named): Face => ({
  lang,
  image: emojiAddress(emoji),
  alt: pictureNames[emoji],
});
