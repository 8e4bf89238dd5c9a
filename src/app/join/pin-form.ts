import { html, LitElement } from 'lit';
import { button } from '../../../components/common/button.js';
import { define } from '../../../components/common/define.js';
import { emit } from '../../../components/common/emit.js';
import { withEnglish } from '../../../components/common/strings.js';
import { base, controls, tokens } from '../../../components/common/theme.js';
import { strings as racer } from '../../locales/compiled/en/racer.js';
import { strings as room } from '../../locales/compiled/en/room.js';
import { styles } from './pin-form.styles.js';
import { digitsIn, lookUp, PIN_LENGTH, type PinFailure } from './pin.js';

const english = { ...racer, connecting: room.connecting };

/**
 * Asks for a race's PIN, and looks it up at its last digit.
 *
 * @fires race-found - `detail` is the race's code.
 */
export class PinForm extends LitElement {
  static override styles = [tokens, base, controls, styles];
  static override properties = {
    server: { attribute: false },
    strings: { attribute: false },
    news: { state: true },
  };

  /** Its address, which ends in a slash. */
  declare server: string;
  /** The memory game's translation. */
  declare strings?: object;
  declare private news?: PinFailure | 'connecting' | 'pinHint';

  /** The PIN that is being looked up. */
  #asked?: string;

  get #input() {
    return this.renderRoot.querySelector('input');
  }

  protected override firstUpdated(): void {
    // The app moves the focus to each new screen as it shows it.
    requestAnimationFrame(() => this.#input?.focus());
  }

  protected override render(): unknown {
    const strings = withEnglish(english, this.strings ?? {});
    const { news } = this;
    const onKey = ({ key }: KeyboardEvent) => key === 'Enter' && this.#join(true);
    return html`
      <div class="panel">
        <label for="pin">${strings.pin}</label>
        <input
          id="pin"
          dir="ltr"
          inputmode="numeric"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-describedby="news"
          aria-invalid=${!!news && news !== 'connecting'}
          @input=${() => this.#join(false)}
          @keydown=${onKey}
        />
        <p id="news" role="status">${strings[news ?? 'pinHint']}</p>
        ${button(strings.join, () => void this.#join(true), 'main')}
      </div>
    `;
  }

  async #join(isAsked: boolean) {
    const pin = digitsIn(this.#input?.value ?? '');
    if (pin === this.#asked) return;
    this.#asked = undefined;
    if (pin.length !== PIN_LENGTH) {
      this.news = isAsked || pin.length > PIN_LENGTH ? 'pinHint' : undefined;
      this.#input?.focus();
      return;
    }
    this.#asked = pin;
    this.news = 'connecting';
    const answer = await lookUp(this.server, pin);
    if (pin !== this.#asked || !this.isConnected) return;
    this.#asked = undefined;
    this.news = 'code' in answer ? undefined : answer.failure;
    if ('code' in answer) emit(this, 'race-found', answer.code);
    // The next digit begins another try.
    else this.#input?.select();
  }
}

define({ 'pin-form': PinForm });

declare global {
  interface HTMLElementTagNameMap {
    'pin-form': PinForm;
  }
  interface HTMLElementEventMap {
    'race-found': CustomEvent<string>;
  }
}
