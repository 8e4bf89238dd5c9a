import { html, nothing } from 'lit';
import type { SessionView } from '../../../src/play/memory.js';
import { button } from '../../common/button.js';
import type { Strings } from '../strings.js';
import { goTo } from './request.js';
import { withHandInStrings } from './strings.js';

/** What `hand-in` adds to the dialog at the end of a board. */
export function closingOf(
  game: HTMLElement,
  view: SessionView,
  gameStrings: Strings,
): SessionView['closing'] {
  const { handIn, outcome } = view;
  if (!handIn || !outcome) return undefined;
  const strings = withHandInStrings(gameStrings);
  if (handIn.stage === 'practice')
    return { actions: button(strings.backToHomework, () => goTo(game, 'homework')) };
  const change = handIn.isNamed ? nothing : button(strings.changePupil, () => goTo(game, 'name'));
  const receipt = handIn.receipts.find(({ id }) => id === view.attempt);
  if (outcome.grade === undefined || !receipt) return { actions: change };
  const practise = button(strings.practiseMisses, () => goTo(game, 'practice'));
  return {
    isToSend: receipt.delivery.status === 'link',
    receipt: html`<memory-receipt exportparts="button" .receipt=${receipt}></memory-receipt>`,
    actions: outcome.missed.length ? html`<div class="lesser">${practise}${change}</div>` : change,
  };
}
