import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import '../../../components/common/face.define.js';
import { MAX_CHARACTERS, type Face } from '../../deck/deck.js';
import type { FormStrings } from './strings.js';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

export const valueOf = ({ target }: Event): string => (target as TextControl).value;

/** Listens to a deck's text. A text that is too long is refused with a message, where `maxlength` would silently cut it. */
export const onText =
  (strings: FormStrings, change: (text: string) => void, current = '') =>
  ({ target }: Event): void => {
    const control = target as TextControl;
    const fits = Array.from(control.value).length <= MAX_CHARACTERS;
    control.setCustomValidity(fits ? '' : strings.tooLong(MAX_CHARACTERS));
    if (control.reportValidity()) change(control.value);
    else control.value = current;
  };

/** A labelled field for one of a deck's texts. */
export function textField(
  label: string,
  value: string | undefined,
  strings: FormStrings,
  change: (text: string) => void,
  lines = 1,
): TemplateResult {
  const onInput = onText(strings, change, value);
  return html`
    <label class="field">
      <span>${label}</span>
      ${
        lines > 1
          ? html`<textarea
              dir="auto"
              rows=${lines}
              .value=${live(value ?? '')}
              @input=${onInput}
            ></textarea>`
          : html`<input
              dir="auto"
              autocomplete="off"
              .value=${live(value ?? '')}
              @input=${onInput}
            />`
      }
    </label>
  `;
}

/** A button that opens the file picker. */
export function fileButton(
  label: unknown,
  kind: { accept?: string; multiple?: boolean; folder?: boolean },
  take: (files: [File, ...File[]]) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [first, ...rest] = input.files ?? [];
    // So that choosing the same file again is a change.
    input.value = '';
    if (first) take([first, ...rest]);
  };
  return html`
    <label class="button">
      <input
        class="unseen"
        type="file"
        accept=${ifDefined(kind.accept)}
        ?multiple=${!!kind.multiple}
        .webkitdirectory=${!!kind.folder}
        @change=${onChange}
      />
      ${label}
    </label>
  `;
}

/** A face on a card, drawn by the game's own element. */
export const miniCard = (face: Face): TemplateResult => html`
  <span class="mini">
    <flipdeck-face
      class="thumbnail"
      lang=${ifDefined(face.lang)}
      .face=${face}
      .fallback=${face.alt}
    ></flipdeck-face>
  </span>
`;
