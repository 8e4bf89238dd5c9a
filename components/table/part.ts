import { ContextConsumer } from '@lit/context';
import { LitElement } from 'lit';
import { NO_TABLE, type TableSessionView } from '../../src/play/table.js';
import {
  DEFAULT_SETTINGS,
  request,
  tableSettingsContext,
  tableViewContext,
  type TableRequest,
  type TableSettings,
} from './context.js';

/** An element inside a table that renders anew whenever the view or the settings change. */
export class TablePart extends LitElement {
  readonly #view = new ContextConsumer(this, { context: tableViewContext, subscribe: true });
  readonly #settings = new ContextConsumer(this, {
    context: tableSettingsContext,
    subscribe: true,
  });

  protected get view(): TableSessionView {
    return this.#view.value ?? NO_TABLE;
  }

  protected get settings(): TableSettings {
    return this.#settings.value ?? DEFAULT_SETTINGS;
  }

  /** A listener that makes this request. */
  protected asks(detail: TableRequest): () => void {
    return () => request(this, detail);
  }
}
