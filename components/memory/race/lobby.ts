import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { KnownPupil } from '../../../src/play/race/seat.js';
import type { RaceView } from '../../../src/play/race/view.js';
import { button } from '../../common/button.js';
import { cssText } from '../../common/css-text.js';
import { logoOf } from '../../common/logo-of.js';
import { animalPicture, nickname, teamOf } from '../../common/room/animals.js';
import { base, controls } from '../../common/theme.js';
import { nameField, nameFieldStyles } from '../name-field.js';
import { MemoryPart } from '../part.js';
import { styles } from './lobby.styles.js';
import { troubleOf } from './news.js';
import { ask } from './request.js';
import { withRacerStrings, type RacerStrings } from './strings.js';

/** Why the pupil is not in the race. */
export interface Refusal {
  /** Unset until the sentence has loaded. */
  readonly message?: string;
  readonly isDismissed: boolean;
}

/** All that a pupil sees of a race while they have no board. */
export class MemoryRacerLobby extends MemoryPart {
  static override styles = [base, controls, nameFieldStyles, styles];
  static override properties = { refusal: { attribute: false }, candidates: { attribute: false } };

  declare refusal?: Refusal;
  /** The pupils of this browser's other tabs, if this may be one of them. */
  declare candidates?: readonly KnownPupil[];

  override focus(options?: FocusOptions): void {
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    (find('input') ?? find('.sheet'))?.focus(options);
  }

  protected override render(): unknown {
    const strings = withRacerStrings(this.settings.strings);
    const { room } = this.view;
    const trouble = troubleOf(this.view, strings);
    const [head, news, rest] = this.#contents(strings);
    const reclaim = button(strings.playHere, () => ask(this, { type: 'reclaim' }), 'main');
    return html`
      <div class="sheet panel" tabindex="-1">
        ${head && html`<div class="head">${head}</div>`}
        <div class="body">
          <div role="status">${trouble ?? news}</div>
          ${room?.isElsewhere ? reclaim : rest}
        </div>
      </div>
    `;
  }

  #contents(strings: RacerStrings): [head: unknown, news: unknown, rest?: unknown] {
    const { refusal, candidates } = this;
    const { race } = this.view;
    const joinAnew = button(strings.joinAnew, () => ask(this, { type: 'seat' }));
    if (refusal) {
      const message = html`<p class="title" part="message">${refusal.message}</p>`;
      return [undefined, message, refusal.isDismissed ? joinAnew : html`<slot></slot>`];
    }
    if (candidates) {
      const goOn = (known: KnownPupil) =>
        button(
          [animalPicture(known.you), html`<bdi>${nickname(known.you, strings)}</bdi>`],
          () => ask(this, { type: 'seat', known }),
          'main',
        );
      const question = html`<p class="title">${strings.joinRace}</p>`;
      return [
        undefined,
        question,
        [joinAnew, html`<small>${strings.goOnAs}</small>`, candidates.map(goOn)],
      ];
    }
    if (!race) return [undefined, strings.connecting];

    const head = this.#head(race, strings);
    if (race.needsName) return [head, nothing, this.#nameField(strings)];
    if (race.startsIn) {
      const count = html`<p class="count">${race.startsIn}</p>`;
      return [head, html`<p class="title">${strings.waiting}</p>`, keyed(race.startsIn, count)];
    }
    const news = html`
      <p class="title">
        ${strings.joined} <span class="unseen">${nickname(race.you, strings)}</span>
      </p>
      <p>${strings.waitForStart}</p>
    `;
    return [head, news, html`<small>${strings.wrongCostsTime}</small><slot></slot>`];
  }

  #head({ you, title, needsName }: RaceView, strings: RacerStrings) {
    const team = you.team === undefined ? undefined : teamOf(you.team, strings);
    return html`
      <div class="deck">${logoOf(this.settings.theme)}<bdi>${title}</bdi></div>
      <span class="avatar">${animalPicture(you)}</span>
      ${needsName ? nothing : html`<p class="nickname" dir="auto">${nickname(you, strings)}</p>`}
      ${team && html`<p class="team" .style=${cssText(`background:${team.colour}`)}>${team.name}</p>`}
    `;
  }

  #nameField(strings: RacerStrings) {
    return nameField({
      label: strings.yourName,
      hint: strings.nameShown,
      action: strings.join,
      onName: (name) => ask(this, { type: 'name', name }),
    });
  }
}
