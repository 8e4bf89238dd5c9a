import { GamePart } from '../common/part.js';
import { config, type TableTypes } from './config.js';
import { request, type TableRequest } from './context.js';

export class TablePart extends GamePart<TableTypes> {
  constructor() {
    super(config);
  }

  /** A listener that makes this request. */
  protected asks(detail: TableRequest): () => void {
    return () => request(this, detail);
  }
}
