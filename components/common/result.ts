import { html, nothing, type TemplateResult } from 'lit';
import type { Theme } from '../../src/deck/deck.js';
import type { Standing } from '../../src/play/saver.js';
import { parSeconds, type Outcome } from '../../src/rules/score.js';
import { button } from './button.js';
import { onEscape } from './escape.js';
import { clock } from './figures.js';
import { CROSS, icon, RESTART } from './icons.js';
import type { ResultStrings } from './result-strings.js';

/** Milliseconds from the dialog's first showing to its first star. */
const FIRST_STAR = 200;

/** `delay` is the milliseconds until the dialog shows. A dialog that is opened again has none, and no show. */
export const starRow = (count: number, strings: ResultStrings, delay?: number): TemplateResult =>
  html`<flipdeck-stars
    class="stars"
    role="img"
    aria-label=${strings.stars(count)}
    .count=${count}
    .delay=${(delay ?? 0) + FIRST_STAR}
    ?still=${!delay}
  ></flipdeck-stars>`;

export const confetti = (delay?: number): unknown =>
  delay ? html`<flipdeck-confetti .delay=${delay}></flipdeck-confetti>` : nothing;

export const winMessage = (theme?: Theme): unknown =>
  theme?.message ? html`<p class="message" dir="auto">${theme.message}</p>` : nothing;

export const scoreLine = (
  { score }: Outcome,
  standing: Standing | undefined,
  strings: ResultStrings,
): TemplateResult => html`
  <p class="score"><span class="unseen">${strings.score} </span>${score}</p>
  ${standing ? html`<p class="best ${standing.record ? 'record' : ''}">${standing.record ? strings.record : strings.best(standing.best)}</p>` : nothing}
`;

/** The time and the moves, each with the par that it was scored against, and then the game's own figures. */
export function outcomeFigures(
  { won, seconds, moves, par }: Outcome,
  strings: ResultStrings,
  more: unknown,
): TemplateResult {
  const time = (length: number) => (length < 60 ? strings.seconds(length) : clock(length));
  const scored = (name: string, value: string | number, target: string | number) => html`
    <div>
      <dt>
        ${name}
        ${won ? html`<span class="par">${strings.par} <bdi>${target}</bdi></span>` : nothing}
      </dt>
      <dd dir="auto">${value}</dd>
    </div>
  `;
  return html`<dl class="figures">
    ${scored(strings.time, time(seconds), time(parSeconds(par)))}
    ${scored(strings.moves, moves, par)} ${more}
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
    isAgainMain = true,
  }: { head: unknown; body: unknown; actions?: unknown; isAgainMain?: boolean },
  ask: (type: 'restart' | 'review') => void,
): TemplateResult => html`
  <dialog
    open
    tabindex="-1"
    class="panel"
    part="dialog"
    aria-labelledby="title"
    @keydown=${onEscape(() => ask('review'))}
  >
    <div class="head">${head}</div>
    ${body}
    <div class="actions">
      ${strings.again ? button([icon(RESTART), strings.again], () => ask('restart'), isAgainMain ? 'main' : '') : nothing}
      ${actions}
      <slot></slot>
    </div>
    <button
      class="button round close"
      part="button"
      aria-label=${strings.review}
      title=${strings.review}
      @click=${() => ask('review')}
    >
      ${icon(CROSS)}
    </button>
  </dialog>
`;
