import { html } from 'lit';
import { isDecklist } from '../../deck/decklist.js';
import { MAX_HAND, MAX_POINTS, USUAL_HAND, USUAL_LIFE } from '../../rules/table/limits.js';
import { openEntry } from '../decks/open.js';
import { lastRoom, returnToRoom } from '../online/last-room.js';
import { titleBar } from '../parts/title-bar.js';
import { prefer, preference } from '../preferences.js';
import { tableGame } from '../games/table.js';
import { levelName } from '../games/level.js';
import { onlineLink } from '../links.js';
import { navigate } from '../navigation.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';

const USUAL = String(USUAL_HAND);

/** A table for one. */
export const tableLink = (deckId: string, settings = ''): string => `#/table/${deckId}?${settings}`;

/** Chooses a deck and the table's settings, and then a table for one or a room. */
export class TableSetup extends PlayFormPart {
  static override styles = formStyles;
  static override properties = { wanted: { attribute: false } };

  /** The id of the deck to offer first. */
  declare wanted?: string;

  readonly #lastSettings = preference('table-settings');

  async #begin(event: SubmitEvent) {
    event.preventDefault();
    const deckId = await this.renderRoot.querySelector('deck-picker')?.chosen();
    const entry = deckId && (await openEntry(deckId, this.app));
    if (!entry || !this.isConnected) return;
    const limit = this.#field('hand-limit')?.value;
    const isOnline = (event.submitter as HTMLButtonElement).value === 'online';
    // A table for one is stored under its limit. In a room, the other deck counts too.
    const handLimit = limit === '' && !isOnline && !isDecklist(entry.deck) ? USUAL : limit;
    const level = {
      ...(handLimit && { 'hand-limit': handLimit }),
      life: this.#field('life')?.value,
    };
    const settings = levelName(level);
    prefer('table', deckId);
    prefer('table-settings', settings);
    navigate(isOnline ? onlineLink(tableGame, deckId, level) : tableLink(deckId, settings));
  }

  #field(name: string) {
    return this.renderRoot.querySelector<HTMLInputElement>(`[name=${name}]`);
  }

  /** Clears a hand limit that is only the default, since the next deck may be a decklist, which has none. */
  #forgetUsualLimit() {
    const field = this.#field('hand-limit');
    if (field?.defaultValue === USUAL) field.defaultValue = '';
  }

  protected override firstUpdated(): void {
    if (this.wanted && this.wanted !== preference('table')) this.#forgetUsualLimit();
  }

  protected override render(): unknown {
    const { strings } = this;
    const room = lastRoom(tableGame);
    const last = new URLSearchParams(this.#lastSettings);
    const number = (
      name: string,
      label: string,
      least: number,
      most: number,
      usual?: number,
    ) => html`
      <label class="field">
        <span>${label}</span>
        <input
          name=${name}
          type="number"
          ?required=${usual !== undefined}
          min=${least}
          max=${most}
          value=${last.get(name) ?? usual ?? ''}
        />
      </label>
    `;
    return html`
      <div class="page">
        ${titleBar(strings.screens.table, strings)}
        ${room && html`<button class="button" @click=${() => returnToRoom(room)}>${strings.lastTable}</button>`}
        <form class="stack" @submit=${this.#begin}>
          <div class="stack panel">
            <deck-picker .wanted=${this.wanted} @pick=${this.#forgetUsualLimit}></deck-picker>
            <small>${strings.folderHint}</small>
          </div>
          <div class="stack panel">
            ${number('hand-limit', strings.handLimit, 1, MAX_HAND)}
            <small>${strings.handHint(USUAL_HAND)}</small>
            ${number('life', strings.lifePoints, 0, MAX_POINTS, USUAL_LIFE)}
          </div>
          <div class="dock actions">
            <button class="button main">${strings.tryAlone}</button>
            <button class="button" value="online">${strings.screens.online}</button>
          </div>
        </form>
      </div>
    `;
  }
}
