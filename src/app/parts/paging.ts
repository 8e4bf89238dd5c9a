import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { AppStrings } from '../strings.js';

const PAGE = 30;

/** Shows the first rows of a long list, and more of them at the press of a button. */
export class Paging {
  readonly #host: ReactiveControllerHost;
  #shown = PAGE;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  of<Row>(rows: readonly Row[]): Row[] {
    return rows.slice(0, this.#shown);
  }

  button({ length }: readonly unknown[], strings: AppStrings): unknown {
    const showMore = () => {
      this.#shown += PAGE;
      this.#host.requestUpdate();
    };
    return length > this.#shown
      ? html`<button class="button" @click=${showMore}>${strings.more}</button>`
      : nothing;
  }
}
