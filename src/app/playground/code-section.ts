import { css, html } from 'lit';
import { FormPart } from '../forms/part.js';
import { Task } from '../forms/task.js';
import { segments } from '../parts/settings.js';
import { copyable, sectionStyles } from '../share/copyable.js';
import { CODE } from './code.js';
import { localAddressesIn, publishedAt } from './addresses.js';
import type { Chosen } from './tags.js';

type Host = keyof typeof CODE;

/** The code for a game and its options, in a choice of forms. */
export class CodeSection extends FormPart {
  static override properties = {
    tag: { attribute: false },
    chosen: { attribute: false },
    host: { state: true },
  };
  static override styles = [
    sectionStyles,
    css`
      textarea[readonly] {
        word-break: normal;
        field-sizing: content;
      }
    `,
  ];

  declare tag: string;
  declare chosen: Chosen;
  declare private host?: Host;

  readonly #task = new Task(this);

  protected override render(): unknown {
    const { strings, host = 'HTML' } = this;
    const hosts = (Object.keys(CODE) as Host[]).map((one) => [one, one] as const);
    const app = publishedAt();
    const code = CODE[host](this.tag, this.chosen, app);
    const { files, outOfReach } = localAddressesIn(this.chosen);
    const cautions = [
      ...(host === 'HTML' && !app ? [strings.playground.needsFolder] : []),
      ...files.map(strings.playground.needsFile),
      ...outOfReach.map(strings.playground.outOfReach),
    ];
    const [label, rows] = [strings.playground.code, code.split('\n').length + 2];
    return html`
      <section class="stack panel">
        <h2>${label}</h2>
        ${segments(hosts, host, (one) => (this.host = one))}
        ${cautions.map((text) => html`<p class="caution">${text}</p>`)}
        ${copyable(this.#task, strings, { label, text: code, rows, action: strings.copy })}
        ${this.#task.render(this.app.strings)}
      </section>
    `;
  }
}
