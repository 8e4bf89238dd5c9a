import type { LogLine } from '../../src/rules/table/types.js';
import type { TableRequest } from './context.js';

export interface TableEventMap {
  'table-start': CustomEvent<{ readonly resumed: boolean }>;
  'table-change': CustomEvent<LogLine>;
  'table-error': CustomEvent<{ readonly message: string }>;
  'table-request': CustomEvent<TableRequest>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This merges the two maps.
  interface GlobalEventHandlersEventMap extends TableEventMap {}
}
