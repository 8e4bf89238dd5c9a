import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_CHAT } from '../../src/rules/table/limits.js';
import type { LogLine } from '../../src/rules/table/types.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { fields } from './fields.styles.js';
import { TablePart } from './part.js';
import { playerName } from './describe.js';
import { sentence } from './narrate.js';

/**
 * What has happened at a table, and the field to chat in.
 *
 * @tag table-log
 */
export class TableLog extends TablePart {
  static override styles = [
    base,
    controls,
    fields,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 8px;
        min-height: 0;
      }
      /* A reversed box stays scrolled to its end. */
      div {
        flex: 1 1 0;
        display: flex;
        flex-direction: column-reverse;
        overflow: auto;
      }
      ol {
        padding: 0;
        font-size: 0.875em;
        list-style: none;
        overflow-wrap: anywhere;
      }
      li {
        padding-block: 3px;
      }
      .say {
        color: var(--_link);
      }
      li button {
        display: inline;
        min-height: 24px;
        background: none;
        color: inherit;
        text-align: start;
        text-decoration-line: underline;
        text-decoration-style: dotted;
      }
    `,
  ];

  static override properties = { most: { attribute: false } };

  /** How many of the latest lines it shows. By default, all. */
  declare most?: number;

  #say(event: SubmitEvent) {
    event.preventDefault();
    const input = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    if (input.value.trim()) request(this, { type: 'say', text: input.value });
    if (this.view.room?.isLive) input.value = '';
  }

  protected override render(): unknown {
    const { log, room, seat } = this.view;
    const { strings } = this.settings;
    const chat = html`<form @submit=${this.#say}>
      <input
        dir="auto"
        maxlength=${MAX_CHAT}
        aria-label=${strings.chat}
        placeholder=${strings.chat}
        enterkeyhint="send"
      />
      <button class="button" part="button">${strings.send}</button>
    </form>`;
    // A line is written once, unless the language or a name changes.
    const names = room?.players.map(({ name }) => name).join('\n');
    const lines = repeat(
      log.slice(-(this.most ?? 0)),
      ({ number }) => number,
      (line) => guard([line, strings, names], () => this.#line(line)),
    );
    return html`
      <div role="group" aria-label=${strings.log} tabindex="0">
        <ol>
          ${lines}
        </ol>
      </div>
      ${room && seat >= 0 ? chat : nothing}
    `;
  }

  #line(line: LogLine) {
    const { view } = this;
    const { strings } = this.settings;
    const { action, seat, card } = line;
    const words = sentence(line, view, strings);
    const show = this.asks({ type: 'enlarge', card, pinned: true });
    return html`<li class=${action}>
      ${view.room && html`<b><bdi>${playerName(view, seat, strings)}</bdi></b>`}
      ${action === 'reveal' ? html`<button @click=${show}>${words}</button>` : words}
    </li>`;
  }
}
