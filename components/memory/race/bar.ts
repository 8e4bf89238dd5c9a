import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../common/button.js';
import { cssText } from '../../common/css-text.js';
import { clock, figure } from '../../common/figures.js';
import { logoOf } from '../../common/logo-of.js';
import { animalPicture, nickname, teamOf } from '../../common/room/animals.js';
import { styles as statusStyles } from '../../common/status.styles.js';
import { base, controls } from '../../common/theme.js';
import { request } from '../context.js';
import { MemoryPart } from '../part.js';
import { styles } from './bar.styles.js';
import { troubleOf } from './news.js';
import { ask } from './request.js';
import { withRacerStrings, type RacerStrings } from './strings.js';

/** Stands for the status bar in a race: who the pupil is, the time, their pairs, and why a tap must wait. */
export class MemoryRacerBar extends MemoryPart {
  static override styles = [base, controls, statusStyles, styles];

  /** The length of the present wait. A screen reader hears that once, and not each of its seconds. */
  #wait?: number;

  protected override render(): unknown {
    const strings = withRacerStrings(this.settings.strings);
    const { race, found, pairs, seconds, secondsLeft, outcome } = this.view;
    if (!race) return nothing;
    const { you, spares } = race;
    const team = you.team === undefined ? undefined : teamOf(you.team, strings);
    const time =
      secondsLeft === undefined
        ? figure(strings.time, clock(seconds), 'clock')
        : figure(strings.timeLeft, clock(Math.ceil(secondsLeft)));
    const figures = html`<dl class="figures">
      ${time}${figure(strings.pairs, `${found} / ${pairs}`)}
    </dl>`;
    const review = button(strings.result, () => request(this, { type: 'review' }));
    const done = `--_done:${pairs && found / pairs};--_team:${team?.colour ?? '#0000'}`;
    return html`
      <div class="panel" part="figures" .style=${cssText(done)}>
        <memory-run></memory-run>
        <div class="row">
          ${keyed(found, html`<span class="avatar">${animalPicture(you)}</span>`)}
          <p class="who"><bdi>${nickname(you, strings)}</bdi><small>${team?.name}</small></p>
          ${logoOf(this.settings.theme)} ${outcome ? review : figures}
        </div>
        <div class="progress"></div>
        ${this.#news(strings)}
      </div>
      ${spares ? html`<p class="spares">${strings.spares(spares)}</p>` : nothing}
    `;
  }

  /** It lies over the figures, so that it neither moves nor covers a card. */
  #news(strings: RacerStrings) {
    const { room, race } = this.view;
    const trouble = troubleOf(this.view, strings);
    const wait = trouble ? undefined : race?.wait;
    const reclaim = button(strings.playHere, () => ask(this, { type: 'reclaim' }), 'main');
    this.#wait = wait && (this.#wait ?? wait);
    const spoken =
      this.#wait && html`<span class="unseen">${strings.waitSeconds(this.#wait)}</span>`;
    return html`
      <div class="news ${trouble ? 'trouble' : wait ? 'wait' : ''}">
        <p role="status">${trouble ?? spoken}</p>
        ${room?.isElsewhere ? reclaim : nothing}
        ${wait && html`<p aria-hidden="true">${strings.mismatch} ${strings.waitSeconds(wait)}</p>`}
      </div>
    `;
  }
}
