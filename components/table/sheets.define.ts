import { define } from '../common/define.js';
import { TableLog } from './log.js';
import { TableMenu } from './menu.js';
import { TableSheet } from './sheet.js';

export { shortcut } from './shortcuts.js';
export { Travel } from './travel.js';

define({ 'table-sheet': TableSheet, 'table-log': TableLog, 'table-menu': TableMenu });

declare global {
  interface HTMLElementTagNameMap {
    'table-sheet': TableSheet;
    'table-log': TableLog;
    'table-menu': TableMenu;
  }
}
