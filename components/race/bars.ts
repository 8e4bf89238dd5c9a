import { html, nothing, type TemplateResult } from 'lit';
import { isRunning } from '../../src/rules/race/phase.js';
import { cssText } from '../common/css-text.js';
import { clock } from '../common/figures.js';
import { icon } from '../common/icons.js';
import { logoOf } from '../common/logo-of.js';
import { roundButton } from '../common/status.js';
import type { Ask, RaceRequest } from './context.js';
import { lateEntrance, LOCK } from './lobby.js';
import type { RaceStrings } from './strings.js';
import type { RaceView } from './view.js';

const CORNERS = 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4';
const PEOPLE =
  'M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 19a6 5 0 0 1 12 0m1-14a3 3 0 0 1 0 6m2 4q3 1 3 4';
/** The clock stands out for so many of its last seconds. */
const LAST_SECONDS = 10;

function timer({ seconds, secondsLeft }: RaceView, strings: RaceStrings) {
  const hasLimit = secondsLeft !== undefined;
  return html`<b
    class=${hasLimit && secondsLeft <= LAST_SECONDS ? 'urgent' : ''}
    part="clock"
    role="timer"
    dir="ltr"
    aria-label=${hasLimit ? strings.timeLeft : strings.time}
    >${clock(secondsLeft ?? Math.max(0, seconds))}</b
  >`;
}

/** The title, and during a round the PIN and the clock. */
export function topBar(view: RaceView, strings: RaceStrings, ask: Ask): TemplateResult {
  const fill = () => ask({ type: 'fullscreen' });
  const isFull = !!document.fullscreenElement;
  return html`
    ${logoOf(view.theme)}
    <h2 part="title"><bdi>${view.title ?? strings.game}</bdi></h2>
    ${isRunning(view) ? [lateEntrance(view, strings), timer(view, strings)] : nothing}
    ${document.fullscreenEnabled ? roundButton(strings.fullScreen, CORNERS, fill, false, isFull) : nothing}
  `;
}

/** One who left before the round is not counted, or the class could never get to the end. */
function progress({ players, total, phase }: RaceView, strings: RaceStrings) {
  const found = players.reduce((sum, player) => sum + player.found, 0);
  const racing = players.filter(
    ({ time, away }) => time !== undefined || (!away && phase !== 'ended'),
  );
  const pairs = racing.length * total;
  return html`<p part="progress">
    <span>${strings.together(found, pairs)}</span>
    <i .style=${cssText(`--_share:${found / (pairs || 1)}`)}></i>
  </p>`;
}

/** The class's shared progress, and what the teacher can do. */
export function bottomBar(view: RaceView, strings: RaceStrings, ask: Ask): TemplateResult {
  const { phase, players, locked, isLive } = view;
  const action = (content: unknown, request: RaceRequest, kind = '', isReady = true) =>
    html`<button
      class="button ${kind}"
      part="button"
      ?disabled=${!isLive || !isReady}
      @click=${() => ask(request)}
    >
      ${content}
    </button>`;
  const { length } = players;
  const pupils = html`${icon(PEOPLE)}<span class="unseen">${strings.players}</span> ${length}`;
  const lock = () => ask({ type: 'lock', locked: !locked });
  const start = phase === 'lobby' ? strings.start : strings.again;
  return html`
    ${phase === 'lobby' ? nothing : progress(view, strings)}
    <div part="controls">
      ${action(pupils, { type: 'show', sheet: { type: 'pupils' } }, '', length > 0)}
      ${roundButton(strings.lock, LOCK, lock, !isLive, locked)}
      <slot name="actions"></slot>
      ${
        isRunning(view)
          ? action(strings.end, { type: 'show', sheet: { type: 'end' } })
          : html`${action(strings.closeRace, { type: 'show', sheet: { type: 'close' } })}
            ${action(start, { type: 'start' }, `main ${phase}`, length > 0)}`
      }
    </div>
  `;
}
