import { define } from '../common/define.js';
import { MemoryBoard } from './board.js';
import { MemoryCard } from './card.js';
import { MemoryGame } from './game.js';
import { MemoryStatus } from './status.js';

export { settingsContext } from './settings.js';
export { memoryViewContext } from './context.js';
export type * from './events.js';
export { MemoryCard, MemoryGame };

define({
  'memory-game': MemoryGame,
  'memory-status': MemoryStatus,
  'memory-board': MemoryBoard,
  'memory-card': MemoryCard,
});

declare global {
  interface HTMLElementTagNameMap {
    'memory-game': MemoryGame;
    'memory-status': MemoryStatus;
    'memory-board': MemoryBoard;
    'memory-card': MemoryCard;
  }
}
