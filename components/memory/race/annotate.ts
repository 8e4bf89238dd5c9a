import type { SessionView } from '../../../src/play/memory.js';
import type { Strings } from '../strings.js';
import { withRacerStrings } from './strings.js';
import { summaryOf } from './summary.js';

/** A race's view as the game's parts show it: with the chosen cards marked, and what the result says. */
export function annotated(view: SessionView, gameStrings: Strings): SessionView {
  const strings = withRacerStrings(gameStrings);
  const { race, faceUp, turned, wrong } = view;
  const cards = view.cards.map((card, index) => {
    if (!faceUp || card.state === 'matched') return card;
    if (wrong && turned.includes(index)) return { ...card, badge: strings.missed };
    return card.pending || turned.includes(index) ? { ...card, badge: strings.chosen } : card;
  });
  const isUntouched = !turned.length && cards.every(({ state }) => state !== 'matched');
  return {
    ...view,
    cards,
    // A board deals its cards only if there has been no flip.
    flips: isUntouched ? 0 : view.flips,
    closing: race && { summary: summaryOf(view, race, strings) },
  };
}
