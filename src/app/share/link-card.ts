import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CROSS, icon } from '../../../components/common/icons.js';
import { MAX_CODE_BYTES, qrCode } from '../../../components/common/qr.js';
import { SHARE } from '../parts/icons.js';
import { EXPAND } from '../forms/icons.js';
import { PlayFormPart } from '../forms/play-part.js';
import { Task } from '../forms/task.js';
import { copyable, sectionStyles } from './copyable.js';
import { audienceOf } from './audience.js';
import { iconButton } from '../parts/buttons.js';
import { styles } from './link-card.styles.js';

/** A link into the app, with its QR code, and a warning if others cannot reach it. */
export class LinkCard extends PlayFormPart {
  static override properties = {
    url: { attribute: false },
    subject: { attribute: false },
    excuse: { attribute: false },
    instead: { attribute: false },
    warning: { attribute: false },
    hint: { attribute: false },
  };
  static override styles = [sectionStyles, styles];

  declare url?: string;
  declare subject: string;
  /** Why there is no link. */
  declare excuse?: string;
  /** What to say in place of the usual warning, if others cannot reach the link. */
  declare warning?: string;
  declare hint?: string;
  /** Saves a file, for a deck that a link cannot bring to others. */
  declare instead?: () => Promise<void>;

  readonly #task = new Task(this);

  protected override render(): unknown {
    const { strings, url, excuse } = this;
    const audience = audienceOf(url ? new URL(url) : location);
    return html`
      <section class="stack panel">
        <h2>${strings.link}</h2>
        ${excuse ? this.#caution(excuse) : url && [audience === 'world' ? nothing : this.#caution(this.warning ?? strings.reach[audience]), this.#link(url)]}
        ${this.#task.render(this.app.strings)}
      </section>
    `;
  }

  #caution(text: string) {
    return html`
      <div class="caution">
        ${text}
        <div class="actions" ?hidden=${!this.instead}>
          <button
            class="button"
            data-once
            @click=${() => this.instead && this.#task.run(this.instead)}
          >
            ${this.strings.sendFile}
          </button>
        </div>
      </div>
    `;
  }

  #link(url: string) {
    const { strings } = this;
    // The user may call the sheet off.
    const share = () => navigator.share({ title: this.subject, url }).catch(() => undefined);
    const shareButton = html`<button class="button" @click=${share}>
      ${icon(SHARE)}${strings.share}
    </button>`;
    return [
      copyable(this.#task, strings, {
        label: strings.link,
        text: url,
        rows: 2,
        action: strings.copyLink,
        more: 'share' in navigator ? shareButton : nothing,
      }),
      url.length > MAX_CODE_BYTES
        ? this.#caution(strings.noCode)
        : guard([url, strings], () => this.#code(url)),
      html`<small ?hidden=${!this.hint}>${this.hint}</small>`,
    ];
  }

  #code(url: string) {
    const { strings } = this;
    const code = qrCode(url, strings.code);
    const dialog = () => this.renderRoot.querySelector('dialog');
    const show = async () => {
      // An iPhone has no full screen for pages, and there the dialog is all there is.
      if (document.fullscreenEnabled)
        await document.documentElement.requestFullscreen().catch(() => undefined);
      dialog()?.showModal();
    };
    const leave = () => document.fullscreenElement && document.exitFullscreen();
    return html`
      ${code}
      <button class="button" @click=${show}>${icon(EXPAND)}${strings.fullScreen}</button>
      <dialog aria-label=${strings.code} @close=${leave}>
        ${code} ${iconButton(this.app.strings.close, CROSS, () => dialog()?.close())}
      </dialog>
    `;
  }
}
