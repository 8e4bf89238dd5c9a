import { define } from '../common/define.js';
import { TableLog } from './log.js';
import { TableSheet } from './sheet.js';

define({ 'table-sheet': TableSheet, 'table-log': TableLog });

declare global {
  interface HTMLElementTagNameMap {
    'table-sheet': TableSheet;
    'table-log': TableLog;
  }
}
