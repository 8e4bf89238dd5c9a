import { html, nothing, type TemplateResult } from 'lit';
import type { Standing } from '../../src/play/keeper.js';
import type { Outcome } from '../../src/rules/score.js';
import { clock, figure } from './figures.js';
import { icon, RESTART } from './icons.js';
import type { ResultStrings } from './strings/result.js';

const STAR = 'M12 3l3 6 6 1-4.5 4 1 7-5.5-3-5.5 3 1-7L3 10l6-1z';

export const starRow = (count: number, strings: ResultStrings): TemplateResult => html`
  <p class="stars" role="img" aria-label=${strings.stars(count)}>
    ${[1, 2, 3].map((star) => html`<i class=${star > count ? 'dim' : ''}>${icon(STAR)}</i>`)}
  </p>
`;

export const scoreLine = (
  { score }: Outcome,
  standing: Standing | undefined,
  strings: ResultStrings,
): TemplateResult => html`
  <p class="score"><span class="unseen">${strings.score} </span>${score}</p>
  ${standing ? html`<p class="best ${standing.record ? 'record' : ''}">${standing.record ? strings.record : strings.best(standing.best)}</p>` : nothing}
`;

/** The time and the moves, and then figures of the game's own. */
export function outcomeFigures(
  { seconds, moves }: Outcome,
  strings: ResultStrings,
  more: unknown,
): TemplateResult {
  const time = seconds < 60 ? strings.seconds(seconds) : clock(seconds);
  return html`<dl class="figures">
    ${figure(strings.time, time)} ${figure(strings.moves, moves)} ${more}
  </dl>`;
}

/**
 * The dialog at the end of a game. It is not modal, so it covers the game and never the page.
 * `head` must hold an element with the id `title`.
 */
export const resultDialog = (
  strings: { again: string; review: string },
  {
    head,
    body,
    actions,
    foot,
  }: { head: unknown; body: unknown; actions?: unknown; foot?: unknown },
  ask: (type: 'restart' | 'review') => void,
): TemplateResult => html`
  <dialog
    open
    tabindex="-1"
    class="panel"
    part="dialog"
    aria-labelledby="title"
    @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && ask('review')}
  >
    <div>${head}</div>
    <div>
      ${body}
      <button
        class="button main"
        part="button"
        ?hidden=${!strings.again}
        @click=${() => ask('restart')}
      >
        ${icon(RESTART)}${strings.again}
      </button>
      ${actions}
      <slot></slot>
      <button class="button" part="button" @click=${() => ask('review')}>${strings.review}</button>
    </div>
    ${foot}
  </dialog>
`;
