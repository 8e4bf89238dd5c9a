import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { isRunning } from '../../src/rules/race/phase.js';
import { onEscape } from '../common/escape.js';
import { animalPicture } from '../common/room/animals.js';
import type { Ask, Sheet } from './context.js';
import type { RaceStrings } from './strings.js';
import type { RaceView } from './view.js';

/** A question goes by itself once the race has overtaken it. */
function stillApplies(sheet: Sheet, view: RaceView): boolean {
  if (sheet.type === 'dismiss') return view.players.some(({ id }) => id === sheet.id);
  if (sheet.type === 'pupils') return view.players.length > 0;
  return !!view.pin && isRunning(view) === (sheet.type === 'end');
}

function contentOf(sheet: Sheet, view: RaceView, strings: RaceStrings, ask: Ask) {
  const confirm = (name: string, act: () => void) =>
    html`<button class="button main" part="button" ?disabled=${!view.isLive} @click=${act}>
      ${name}
    </button>`;
  if (sheet.type === 'dismiss') {
    const player = view.players.find(({ id }) => id === sheet.id);
    return {
      title: strings.askDismiss(player?.name ?? ''),
      above: player && animalPicture(player),
      action: confirm(strings.dismiss, () => ask(sheet)),
    };
  }
  const { type } = sheet;
  if (type === 'pupils')
    return {
      title: strings.players,
      below: html`<race-roster exportparts="player"></race-roster>`,
    };
  const [title, name] =
    type === 'end' ? [strings.askEnd, strings.end] : [strings.askClose, strings.closeRace];
  return { title, action: confirm(name, () => ask({ type })) };
}

/** The dialog that lies over a race, and the way back from it. */
export class Sheets implements ReactiveController {
  sheet?: Sheet;

  readonly #host: ReactiveElement;
  #opener?: HTMLElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  show(sheet?: Sheet): void {
    if (sheet && !this.sheet) {
      const active = this.#host.shadowRoot?.activeElement;
      this.#opener = (active?.shadowRoot?.activeElement ?? active ?? undefined) as HTMLElement;
    }
    this.sheet = sheet;
  }

  follow(view: RaceView): void {
    if (this.sheet && !stillApplies(this.sheet, view)) this.sheet = undefined;
  }

  hostUpdated(): void {
    if (this.sheet) return;
    // The teacher may have gone on to another part of the page.
    if (document.activeElement === document.body) this.#opener?.focus({ preventScroll: true });
    this.#opener = undefined;
  }

  /** The focus goes to the way out, so that a key which is held does no harm. */
  render(view: RaceView, strings: RaceStrings, ask: Ask): unknown {
    const { sheet } = this;
    if (!sheet) return nothing;
    const { title, above, below, action } = contentOf(sheet, view, strings, ask);
    const leave = () => ask({ type: 'show' });
    return html`<div class="veil" @keydown=${onEscape(leave)}>
      <dialog open class=${sheet.type} part="dialog" tabindex="-1" aria-labelledby="question">
        ${above}
        <h2 id="question">${title}</h2>
        ${below}
        <div>
          <button class="button leave" part="button" @click=${leave}>
            ${action ? strings.cancel : strings.close}
          </button>
          ${action}
        </div>
      </dialog>
    </div>`;
  }
}
