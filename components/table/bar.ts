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
      @container (min-aspect-ratio: 1.15) and (max-height: 480px) {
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
