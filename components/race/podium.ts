import { html, nothing } from 'lit';
import { sidesOf, type Face } from '../../src/deck/deck.js';
import { cssText } from '../common/css-text.js';
import { icon, SOUND } from '../common/icons.js';
import { picture } from '../common/picture.js';
import { animalPicture } from '../common/room/animals.js';
import { base } from '../common/theme.js';
import { crowd, crowdStyles } from './crowd.js';
import { hardestOf, type HardPair } from './hardest.js';
import { leadersOf } from './leaders.js';
import { RacePart } from './part.js';
import { styles } from './podium.styles.js';
import type { RacePlayer } from './view.js';

const PODIUM_PLACES = 3;

const side = ({ text, alt, image, lang = '' }: Face) =>
  html`<span lang=${lang}>
    ${image ? html`<img ${picture(image)} alt=${text ? '' : (alt ?? '')} />` : nothing}
    <bdi>${text ?? (image ? '' : (alt ?? icon(SOUND)))}</bdi>
  </span>`;

/**
 * The winners of a round, beside its hardest pairs.
 *
 * @tag race-podium
 * @slot - What stands above the winners.
 */
export class RacePodium extends RacePart {
  static override styles = [base, crowdStyles, styles];

  protected override render(): unknown {
    const { players, report } = this.view;
    const { strings, theme } = this.settings;
    const winners = leadersOf(players).slice(0, PODIUM_PLACES);
    const hardest = report ? hardestOf(report) : [];
    return html`
      <div class="winners" part="podium">
        <h3 dir="auto">${theme?.message ?? strings.wellDone}</h3>
        <slot></slot>
        ${
          winners.length
            ? html`<ol aria-label=${strings.leaders}>
                ${winners.map((player, at) => this.#step(player, at + 1))}
              </ol>`
            : crowd(players, true)
        }
      </div>
      ${hardest.length ? this.#hardest(hardest) : nothing}
    `;
  }

  #step(player: RacePlayer, place: number) {
    return html`<li>
      <span class="winner">${animalPicture(player)}<bdi>${player.name}</bdi></span>
      <span class="step">
        <b>${place}</b>
        <small dir="ltr">${player.found} / ${this.view.total}</small>
      </span>
    </li>`;
  }

  #hardest(pairs: readonly HardPair[]) {
    const { strings } = this.settings;
    const row = ({ card, missed, asked }: HardPair) =>
      html`<li>
        <p>${(card.match ? sidesOf(card) : [card.face]).map(side)}</p>
        <i .style=${cssText(`--_share:${missed / asked}`)}></i>
        <small>${strings.missedBy(missed, asked)}</small>
      </li>`;
    return html`<section part="hardest">
      <h3>${strings.hardest}</h3>
      <ul>
        ${pairs.map(row)}
      </ul>
    </section>`;
  }
}
