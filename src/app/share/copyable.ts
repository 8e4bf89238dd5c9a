import { css, html, type TemplateResult } from 'lit';
import { icon } from '../../../components/common/icons.js';
import type { Task } from '../forms/task.js';
import { COPY } from '../forms/icons.js';
import type { PlayFormStrings } from '../forms/play-strings.js';
import { formStyles } from '../forms/styles.js';

/** Laying out a longer text would hold up the page, and nobody reads it. */
const MOST_SHOWN = 20_000;

export const sectionStyles = [
  formStyles,
  css`
    textarea[readonly] {
      font-family: ui-monospace, monospace;
      font-size: 0.8125rem;
      word-break: break-all;
    }
  `,
];

interface Copyable {
  readonly label: string;
  readonly text: string;
  readonly rows: number;
  /** What its button says, and what stands beside that. */
  readonly action: string;
  readonly more?: unknown;
}

/** Text to take away, and a button that copies it. */
export function copyable(
  task: Task,
  strings: PlayFormStrings,
  { label, text, rows, action, more }: Copyable,
): TemplateResult {
  async function copy(button: Element) {
    try {
      await navigator.clipboard.writeText(text);
      return strings.copied;
    } catch {
      // Over plain HTTP there is no clipboard to write to, and the user copies the selection.
      const box = (button.getRootNode() as ParentNode).querySelector('textarea');
      box?.removeAttribute('hidden');
      box?.select();
      return strings.copyByHand;
    }
  }
  const onClick = ({ target }: Event) => task.run(() => copy(target as Element));
  return html`
    <textarea
      ?hidden=${text.length > MOST_SHOWN}
      readonly
      dir="ltr"
      rows=${rows}
      aria-label=${label}
      .value=${text}
    ></textarea>
    <div class="actions">
      <button class="button main" @click=${onClick}>${icon(COPY)}${action}</button>
      ${more}
    </div>
  `;
}
