import { css } from 'lit';
import { base } from '../common/theme.js';
import { request } from './context.js';
import { TablePart } from './part.js';
import { toolStyles } from './tool.styles.js';
import { barTools, toolButton } from './tools.js';

/**
 * The actions that are always at hand.
 *
 * @tag table-bar
 */
export class TableBar extends TablePart {
  static override styles = [
    base,
    toolStyles,
    css`
      :host {
        display: flex;
        overflow: auto;
        border-radius: 20px;
        background: #0006;
        scrollbar-width: none;
      }
      :host(.behind) {
        visibility: hidden;
      }
      @container (min-aspect-ratio: 1.15) and (max-height: 480px) {
        :host {
          flex-wrap: wrap;
        }
        .tool {
          flex-basis: 50%;
          font-size: 10px;
        }
      }
    `,
  ];

  protected override render(): unknown {
    return barTools(this.view, this.settings.strings).map((tool) =>
      toolButton(tool, (detail) => request(this, detail)),
    );
  }
}
