import { html, nothing, type ReactiveControllerHost } from 'lit';
import { isUnfetched } from '../offline/chunks.js';
import { explainFailure } from '../failure.js';
import type { AppStrings } from '../strings.js';

/** Work that a button begins: it runs once at a time, and ends in a report or a reason. */
export class Task {
  readonly #host: ReactiveControllerHost;
  #job?: AbortController;
  #outcome?: { report?: string; error?: unknown };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get busy(): boolean {
    return !!this.#job;
  }

  /** The work may return a sentence about its success. */
  async run(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    const { signal } = (this.#job = new AbortController());
    this.#outcome = undefined;
    this.#host.requestUpdate();
    const outcome = await work(signal).then(
      (report) => (typeof report === 'string' ? { report } : undefined),
      (error: unknown) => ({ error }),
    );
    if (signal.aborted) return;
    this.#job = undefined;
    this.#outcome = outcome;
    this.#host.requestUpdate();
  }

  /** Makes way for other work. What is under way has its signal aborted, and its outcome never shows. */
  abandon(): void {
    this.#job?.abort();
    this.#job = this.#outcome = undefined;
    this.#host.requestUpdate();
  }

  render(strings: AppStrings): unknown {
    const { report, error } = this.#outcome ?? {};
    return [
      this.busy ? html`<progress aria-label=${strings.working}></progress>` : nothing,
      error ? failureAlert(error, strings) : nothing,
      html`<p class="report" role="status">${report}</p>`,
    ];
  }
}

export const alert = (text: unknown): unknown =>
  html`<div class="alert" role="alert">${text}</div>`;

/** Says what went wrong. For code that could not be downloaded it offers a reload, and says what that costs. */
export function failureAlert(error: unknown, strings: AppStrings, cost?: string): unknown {
  const reason = explainFailure(error, strings);
  if (!isUnfetched(error)) return alert(reason);
  return alert(
    html`${reason} ${cost}
      <div class="actions"><reload-button></reload-button></div>`,
  );
}
