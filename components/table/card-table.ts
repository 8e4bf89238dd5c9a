import { define } from '../common/define.js';
import '../common/face.define.js';
import { TableBoard } from './board.js';
import { TableCard } from './card.js';
import { CardTable } from './game.js';

export { tableViewContext } from './context.js';
export type * from './events.js';
export { CardTable };

define({
  'card-table': CardTable,
  'table-board': TableBoard,
  'table-card': TableCard,
});

declare global {
  interface HTMLElementTagNameMap {
    'card-table': CardTable;
    'table-board': TableBoard;
    'table-card': TableCard;
  }
}
