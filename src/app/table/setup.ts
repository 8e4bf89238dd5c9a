import { html } from 'lit';
import { MAX_HAND, MAX_POINTS, USUAL_HAND, USUAL_LIFE } from '../../rules/table/limits.js';
import { lastRoom, returnToRoom } from '../online/last-room.js';
import { titleBar } from '../parts/title-bar.js';
import { prefer, preference } from '../preferences.js';
import { tableGame } from '../games/table.js';
import { levelName } from '../games/level.js';
import { onlineLink } from '../links.js';
import { navigate } from '../navigation.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';

/** A table for one. */
export const tableLink = (deckId: string, settings = ''): string => `#/table/${deckId}?${settings}`;

/** Chooses a deck and the table's settings, and then a table for one or a room. */
export class TableSetup extends PlayFormPart {
  static override styles = formStyles;
  static override properties = { wanted: { attribute: false } };

  /** The id of the deck to offer first. */
  declare wanted?: string;

  async #begin(event: SubmitEvent) {
    event.preventDefault();
    const fields = (event.target as HTMLFormElement).querySelectorAll('input');
    const level = Object.fromEntries(Array.from(fields, ({ name, value }) => [name, value]));
    const settings = levelName(level);
    const deckId = await this.renderRoot.querySelector('deck-picker')?.chosen();
    if (!deckId || !this.isConnected) return;
    prefer('table', deckId);
    prefer('table-settings', settings);
    const isOnline = (event.submitter as HTMLButtonElement).value === 'online';
    navigate(isOnline ? onlineLink(tableGame, deckId, level) : tableLink(deckId, settings));
  }

  protected override render(): unknown {
    const { strings } = this;
    const room = lastRoom(tableGame);
    const last = new URLSearchParams(preference('table-settings'));
    const number = (
      name: string,
      label: string,
      usual: number,
      least: number,
      most: number,
    ) => html`
      <label class="field">
        <span>${label}</span>
        <input
          name=${name}
          type="number"
          required
          min=${least}
          max=${most}
          value=${last.get(name) ?? usual}
        />
      </label>
    `;
    return html`
      <div class="page">
        ${titleBar(strings.screens.table, strings)}
        ${room && html`<button class="button" @click=${() => returnToRoom(room)}>${strings.lastTable}</button>`}
        <form class="stack" @submit=${this.#begin}>
          <div class="stack panel">
            <deck-picker .wanted=${this.wanted}></deck-picker>
            <small>${strings.folderHint}</small>
          </div>
          <div class="stack panel">
            ${number('hand-limit', strings.handLimit, USUAL_HAND, 1, MAX_HAND)}
            ${number('life', strings.lifePoints, USUAL_LIFE, 0, MAX_POINTS)}
          </div>
          <button class="button main">${strings.tryAlone}</button>
          <button class="button" value="online">${strings.screens.online}</button>
        </form>
      </div>
    `;
  }
}
