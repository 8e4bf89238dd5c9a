import { PICTURES } from '../../src/app/decks/pictures.js';

/** The pictures that the app's own screens draw. */
const INTERFACE = '🧠 🔗 🌱 📝 🤝 📸 🧩 🃏 🧸 📤 🌐 📊 🖨️ 💬'.split(' ');

/** The pictures that come with the app's install. Any other is kept once it is used. */
export const INSTALLED = [...new Set([...Object.values(PICTURES).flat(), ...INTERFACE])];
