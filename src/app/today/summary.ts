import { html, nothing } from 'lit';
import { playEffect } from '../../../components/common/effects.js';
import { emit } from '../../../components/common/emit.js';
import { icon, TICK } from '../../../components/common/icons.js';
import { picture } from '../../../components/common/picture.js';
import { AppPart } from '../context.js';
import { localeOf } from '../language.js';
import { TODAY } from '../links.js';
import { SHARE } from '../parts/icons.js';
import { notice } from '../parts/notices.js';
import { titleBar } from '../parts/title-bar.js';
import { shared } from '../styles.js';
import { DAY_LENGTH, type Day } from './calendar.js';
import { linesOf, starsFor, type DayResult } from './lines.js';
import { styles } from './summary.styles.js';
import { coverOf, themeOf } from './themes.js';

/**
 * A finished day: its stars, the streak, the last seven days and the lines to share.
 *
 * @fires replay - The player wants another game with the day's pictures.
 */
export class TodaySummary extends AppPart {
  static override styles = [shared, styles];
  static override properties = {
    result: { attribute: false },
    isDone: { attribute: false },
    isFresh: { attribute: false },
    replayMoves: { attribute: false },
    sharing: { state: true },
  };

  declare result: DayResult;
  declare isDone: (day: Day) => boolean;
  /** Whether a game has only just been won. */
  declare isFresh?: boolean;
  /** The moves of a replay that has just ended. */
  declare replayMoves?: number;
  /** `by-hand` where the page may neither share nor copy, as over plain HTTP. */
  declare private sharing?: 'copied' | 'by-hand';

  get #lines() {
    return linesOf(this.result, this.app.strings, new URL(`./${TODAY}`, location.href).href);
  }

  protected override render(): unknown {
    const { strings, records } = this.app;
    const { screens, today } = strings;
    const { day, moves, streak } = this.result;
    const date = html`<small>${this.#format(day, { dateStyle: 'full' })}</small>`;
    return html`
      <div class="page">
        ${titleBar(screens.today, strings, date)}
        ${records?.unsaved ? notice(strings.unsaved) : nothing}
        <section class="feat" tabindex="-1" aria-labelledby="theme moves">
          <img ${picture(coverOf(day))} alt="" />
          <h2 id="theme">${today.themes[themeOf(day)]}</h2>
          <flipdeck-stars
            role="img"
            aria-label=${today.stars(starsFor(moves))}
            count=${starsFor(moves)}
            ?still=${!this.isFresh}
            @flipdeck-star=${this.#chime}
          ></flipdeck-stars>
          <p id="moves">${today.moves(moves)}</p>
        </section>
        <section class="streak panel">
          <h2>${streak > 1 ? today.streak(streak) : today.done}</h2>
          <ul>
            ${[6, 5, 4, 3, 2, 1, 0].map((ago) => this.#day(day - ago))}
          </ul>
        </section>
        <div class="foot">
          <button class="button main" @click=${this.#share}>${icon(SHARE)}${today.share}</button>
          <button class="button" @click=${() => emit(this, 'replay')}>${today.again}</button>
          <p role="status">${this.#status()}</p>
          ${this.sharing ? html`<textarea readonly rows="4" aria-label=${today.share} .value=${this.#lines}></textarea>` : nothing}
        </div>
      </div>
      ${this.isFresh && !this.app.calm ? html`<flipdeck-confetti></flipdeck-confetti>` : nothing}
    `;
  }

  #status() {
    const { today } = this.app.strings;
    if (this.sharing === 'copied') return today.copied;
    return this.replayMoves ? today.replayed(this.replayMoves) : nothing;
  }

  /** A day that was not played is no news, so screen readers pass over it. */
  #day(day: Day) {
    const isDone = this.isDone(day);
    return html`
      <li class=${isDone ? 'done' : ''} aria-hidden=${!isDone}>
        <i>${isDone ? icon(TICK) : nothing}</i>
        <small aria-hidden="true">${this.#format(day, { weekday: 'narrow' })}</small>
        <span class="unseen">${this.#format(day, { weekday: 'long' })}</span>
      </li>
    `;
  }

  #format(day: Day, options: Intl.DateTimeFormatOptions) {
    const locale = localeOf(this.app.strings);
    return new Date(day * DAY_LENGTH).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });
  }

  protected override firstUpdated(): void {
    // The card that had the focus is gone.
    if (this.isFresh) this.renderRoot.querySelector('section')?.focus({ preventScroll: true });
  }

  #chime({ detail }: HTMLElementEventMap['flipdeck-star']) {
    if (this.app.sound) playEffect('star', detail);
  }

  async #share() {
    const text = this.#lines;
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      const refusal = await navigator.share({ text }).catch((error: unknown) => error as Error);
      // A second tap finds the first one's sheet still open.
      if (!refusal || ['AbortError', 'InvalidStateError'].includes(refusal.name)) return;
    }
    try {
      await navigator.clipboard.writeText(text);
      this.sharing = 'copied';
    } catch {
      this.sharing = 'by-hand';
      await this.updateComplete;
      this.renderRoot.querySelector('textarea')?.select();
    }
  }
}
