import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { button } from './button.js';
import { icon, PAUSE, PLAY, RESTART } from './icons.js';
import type { CommonStrings } from './strings.js';

export interface Status {
  readonly phase: string;
  readonly outcome?: unknown;
  readonly undoable?: boolean;
  /** A room has no pause. */
  readonly room?: unknown;
}

const STAR = 'M12 3l3 6 6 1-4.5 4 1 7-5.5-3-5.5 3 1-7L3 10l6-1z';

export const roundButton = (
  name: string,
  path: string,
  act: () => unknown,
  disabled = false,
  pressed?: boolean,
  part = '',
): TemplateResult => html`
  <button
    class="button panel round"
    part="button ${part}"
    aria-label=${name}
    title=${name}
    aria-pressed=${ifDefined(pressed)}
    ?disabled=${disabled}
    @click=${act}
  >
    ${icon(path)}
  </button>
`;

/**
 * A game's figures over a bar of its progress, and the buttons to pause, restart and undo a restart.
 * Once the game is over, the button that paused it opens the result again.
 */
export function statusBar(
  { phase, outcome, undoable, room }: Status,
  strings: CommonStrings,
  figures: unknown,
  isDealt: boolean,
  ask: (type: 'pause' | 'resume' | 'restart' | 'undo' | 'review') => void,
  more: { inPanel?: unknown; control?: unknown } = {},
): TemplateResult {
  const [type, name, path] = outcome
    ? (['review', strings.result, STAR] as const)
    : phase === 'paused'
      ? (['resume', strings.resume, PLAY] as const)
      : (['pause', strings.pause, PAUSE] as const);
  return html`
    <slot></slot>
    <div class="panel" part="figures">
      ${more.inPanel}
      <dl class="figures">${figures}</dl>
      <div class="progress"></div>
    </div>
    <div part="controls">
      ${undoable ? button(strings.undo, () => ask('undo'), 'panel') : nothing}
      ${roundButton(name, path, () => ask(type), !outcome && (phase === 'waiting' || !!room))}
      ${roundButton(strings.restart, RESTART, () => ask('restart'), !isDealt)} ${more.control}
    </div>
  `;
}
