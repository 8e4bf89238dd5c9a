import type { ReactiveElement } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { define } from '../common/define.js';
import { listenToArrows } from './arrows.js';
import { TableBar } from './bar.js';
import { TableLog } from './log.js';
import { TableLoupe } from './loupe.js';
import { TableMenu } from './menu.js';
import { TableSheet } from './sheet.js';
import { TableSideboard } from './sideboard.js';
import { Travel } from './travel.js';

export { Announcer } from './announcer.js';
export { narrate } from './narrate.js';
export { shortcut } from './shortcuts.js';

/** Gives a board its arrow keys and its moving cards. */
export function equip(board: ReactiveElement, view: () => TableSessionView): void {
  listenToArrows(board);
  new Travel(board, view);
}

define({
  'table-sheet': TableSheet,
  'table-log': TableLog,
  'table-menu': TableMenu,
  'table-bar': TableBar,
  'table-loupe': TableLoupe,
  'table-sideboard': TableSideboard,
});

declare global {
  interface HTMLElementTagNameMap {
    'table-sheet': TableSheet;
    'table-log': TableLog;
    'table-menu': TableMenu;
    'table-bar': TableBar;
    'table-loupe': TableLoupe;
    'table-sideboard': TableSideboard;
  }
}
