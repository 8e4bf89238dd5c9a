// The game as exports carry it. Its exports are the global `Flipdeck`.
import './memory-game.js';

export { reportToLms } from './scorm.js';
