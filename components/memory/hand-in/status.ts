import { css, html, type TemplateResult } from 'lit';
import type { Delivery } from '../../../src/play/hand-in/receipts.js';
import { CROSS, icon, TICK } from '../../common/icons.js';
import type { HandInStrings } from './strings.js';

const CLOCK = 'M12 7v5l3 2';
const ARROW = 'M12 17V7m-4 4l4-4 4 4';

const STATUSES = {
  sending: [CLOCK, 'handingIn'],
  waiting: [CLOCK, 'notHandedIn'],
  arrived: [TICK, 'handedIn'],
  refused: [CROSS, 'notAccepted'],
  link: [ARROW, 'toSend'],
} as const;

export const statusText = ({ status }: Delivery, strings: HandInStrings): string =>
  strings[STATUSES[status][1]];

export const statusMark = ({ status }: Delivery): TemplateResult =>
  html`<span class="mark ${status}">${icon(STATUSES[status][0])}</span>`;

export const markStyles = css`
  .mark {
    flex: none;
    display: flex;
    border-radius: 50%;
    background: #ffc83d;
    color: #000;

    &.arrived {
      background: #2b7d24;
      color: #fff;
    }
    &.refused {
      background: #c92a12;
      color: #fff;
    }
  }
`;
