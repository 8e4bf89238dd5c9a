import { css, html, nothing, type PropertyValues } from 'lit';
import { sendInOrder } from '../../../src/play/hand-in/outbox.js';
import { isStored, mayBeSentAgain, type Receipt } from '../../../src/play/hand-in/receipts.js';
import { button } from '../../common/button.js';
import { base, controls } from '../../common/theme.js';
import { MemoryPart } from '../part.js';
import { markStyles, statusMark, statusText } from './status.js';
import { withHandInStrings } from './strings.js';

/** Whether one attempt has arrived, or else the link by which the pupil sends it. */
export class MemoryReceipt extends MemoryPart {
  static override properties = { receipt: { attribute: false } };
  static override styles = [
    base,
    controls,
    markStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 8px;
        padding: 10px 12px;
        border-radius: 20px;
        background: var(--_fill);
        text-align: center;
      }
      b {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 8px;
        font-size: min(1em, 4.4cqw);
      }
      small {
        display: block;
        margin-top: 4px;
        font-size: 0.8125em;
      }
      .button:not(.main) {
        background: var(--_surface);
      }
      memory-result-code {
        display: contents;
      }
      .ways {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 8px;

        div {
          flex: 1 1 6.5em;
          display: flex;
          flex-direction: column;
          gap: 6px;
          min-width: 0;
        }
        .button {
          padding-inline: 8px;
        }
      }
      .code {
        width: min(11em, 40cqw, 30cqh);
        border-radius: 12px;
      }
      input {
        width: 100%;
        min-height: 28px;
        padding-inline: 8px;
        border: 0;
        border-radius: 8px;
        background: none;
        color: var(--_muted);
        font: inherit;
        font-size: 0.75em;
        text-overflow: ellipsis;
      }
    `,
  ];

  declare receipt: Receipt;

  /** What came of the last tap on Copy. */
  #copied?: 'copied' | 'copyByHand';

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('receipt') && changed.get('receipt')?.id !== this.receipt.id)
      this.#copied = undefined;
  }

  protected override render(): unknown {
    const strings = withHandInStrings(this.settings.strings);
    const { receipt } = this;
    const { delivery } = receipt;
    const detail = this.#detail();
    const again = () => void sendInOrder([receipt], () => true);

    return html`
      <p role="status">
        <b>${statusMark(delivery)}${statusText(delivery, strings)}</b>
        ${detail && html`<small>${detail}</small>`}
      </p>
      ${mayBeSentAgain(receipt) ? button(strings.sendAgain, again) : nothing}
      ${delivery.status === 'link' ? this.#ways(delivery.link) : nothing}
    `;
  }

  #detail() {
    const strings = withHandInStrings(this.settings.strings);
    const { delivery } = this.receipt;
    if (delivery.status === 'waiting')
      return isStored(this.receipt) ? strings.willSend : strings.keepOpen;
    if (delivery.status !== 'refused') return this.#copied && strings[this.#copied];
    const { reason } = delivery;
    if (reason === 'gone') return strings.takenDown;
    return reason === 'full' ? strings.noMoreResults : strings.refusedWith(String(reason));
  }

  #ways(link: string) {
    const strings = withHandInStrings(this.settings.strings);
    const canShare = 'share' in navigator;
    // The pupil may call the sheet off.
    const share = () => void navigator.share({ url: link }).catch(() => undefined);
    return html`
      <div class="ways">
        <memory-result-code .link=${link} .label=${strings.resultCode}></memory-result-code>
        <div>
          ${canShare ? button(strings.shareResult, share, 'main') : nothing}
          ${button(strings.copyResult, () => void this.#copy(link), canShare ? '' : 'main')}
          <input readonly dir="ltr" aria-label=${strings.resultLink} .value=${link} />
        </div>
      </div>
    `;
  }

  async #copy(link: string) {
    try {
      await navigator.clipboard.writeText(link);
      this.#copied = 'copied';
    } catch {
      const input = this.renderRoot.querySelector('input');
      input?.focus();
      input?.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other clipboard.
      this.#copied = document.execCommand('copy') ? 'copied' : 'copyByHand';
    }
    this.requestUpdate();
  }
}
