import { css, html, LitElement } from 'lit';
import { picture } from './picture.js';

/**
 * The logo of a deck's theme. It lies on white, which most logos are drawn for, and is as wide as its height makes it.
 *
 * @tag flipdeck-logo
 */
export class FlipdeckLogo extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      float: inline-start;
      box-sizing: border-box;
      height: min(48px, 10cqw);
      max-width: 14cqw;
      padding: 2px;
      border-radius: 10px;
      background: #fff;
    }
    img {
      min-width: 0;
      height: 100%;
      border-radius: 8px;
      object-fit: contain;
    }
  `;

  static override properties = { address: { attribute: false } };

  declare address: string;

  protected override render(): unknown {
    return html`<img ${picture(this.address)} alt="" />`;
  }
}
