import { LitElement } from 'lit';
import { define } from '../../common/define.js';
import { qrCode } from '../../common/qr.js';

/** A result's link as a QR code. Only homework that has no server loads it. */
class MemoryResultCode extends LitElement {
  static override properties = { link: {}, label: {} };

  declare link: string;
  declare label: string;

  /** The receipt's styles lay it out. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    return qrCode(this.link, this.label);
  }
}

define({ 'memory-result-code': MemoryResultCode });

declare global {
  interface HTMLElementTagNameMap {
    'memory-result-code': MemoryResultCode;
  }
}
