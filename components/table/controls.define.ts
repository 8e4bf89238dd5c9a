import type { ReactiveElement } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { define } from '../common/define.js';
import { listenToArrows } from './arrows.js';
import { TableAside } from './aside.js';
import { TableBar } from './bar.js';
import { TableLine } from './line.js';
import { TableLog } from './log.js';
import { TableLoupe } from './loupe.js';
import { TableMenu } from './menu.js';
import { TableSheet } from './sheet.js';
import { TableSideboard } from './sideboard.js';
import { Travel } from './travel.js';

export { Announcer } from './announcer.js';
export { shortcut } from './shortcuts.js';
export { turnButton } from './turn-button.js';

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
  'table-line': TableLine,
  'table-aside': TableAside,
  'table-loupe': TableLoupe,
  'table-sideboard': TableSideboard,
});

declare global {
  interface HTMLElementTagNameMap {
    'table-sheet': TableSheet;
    'table-log': TableLog;
    'table-menu': TableMenu;
    'table-bar': TableBar;
    'table-line': TableLine;
    'table-aside': TableAside;
    'table-loupe': TableLoupe;
    'table-sideboard': TableSideboard;
  }
}
