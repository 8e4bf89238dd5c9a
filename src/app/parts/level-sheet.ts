import { html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import { bestOf } from '../../store/results.js';
import { AppPart } from '../context.js';
import type { Entry } from '../decks/entry.js';
import {
  levelName,
  levelWithin,
  readLevel,
  rememberedLevel,
  sizesFor,
  speaks,
  type Level,
} from '../level.js';
import { prefer, preference } from '../preferences.js';
import { persistKey } from '../records.js';
import { editLink, gameLink, navigate, shareLink } from '../routes.js';
import { shared } from '../styles.js';
import { PEN, SHARE } from './icons.js';
import { levelFields } from './level-fields.js';
import { styles } from './level-sheet.styles.js';
import { settingStyles, toggle } from './settings.js';
import { sheet, sheetStyles } from './sheet.js';

/**
 * A sheet for choosing a deck's level. A choice starts the game.
 *
 * @fires prefer - The player turned reading aloud on or off.
 */
export class LevelSheet extends AppPart {
  static override styles = [shared, sheetStyles, settingStyles, styles];

  #entry?: Entry;
  #custom: Level = {};
  #how: 'push' | 'replace' = 'push';

  async open(entry: Entry, how: 'push' | 'replace'): Promise<void> {
    this.#entry = entry;
    this.#how = how;
    this.#setCustom(levelWithin(entry, readLevel(preference(`custom:${entry.id}`) ?? '')));
    await this.updateComplete;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  #setCustom(level: Level) {
    this.#custom = level;
    this.requestUpdate();
  }

  #play(id: string, level: Level) {
    this.renderRoot.querySelector('dialog')?.close();
    navigate(gameLink(id, level), this.#how);
  }

  protected override render(): unknown {
    const entry = this.#entry;
    if (!entry) return nothing;
    const { strings } = this.app;
    const { id, pairs } = entry;
    const setSpeaking = (isOn: boolean) =>
      emit(this, 'prefer', [`speak:${id}`, isOn ? 'on' : 'off']);
    const playCustom = () => {
      prefer(`custom:${id}`, levelName(this.#custom));
      this.#play(id, this.#custom);
    };
    return sheet(
      entry.title,
      strings,
      html`
        ${entry.origin === 'library' ? this.#ownActions(id) : nothing}
        <div class="sizes" role="group" aria-label=${strings.level}>
          ${sizesFor(entry).map((size) => this.#size(entry, size))}
        </div>
        <div class="panel">${toggle(strings.speak, speaks(id), setSpeaking)}</div>
        <h3 id="custom">${strings.custom}</h3>
        <div class="panel" role="group" aria-labelledby="custom">
          ${levelFields(this.#custom, pairs, strings, (level) => this.#setCustom(level))}
        </div>
        <button class="button main" @click=${playCustom}>${strings.playCustom}</button>
      `,
    );
  }

  #ownActions(id: string) {
    const { strings } = this.app;
    return html`
      <div class="actions">
        <a class="button" href=${editLink(id)}>${icon(PEN)}${strings.screens.edit}</a>
        <a class="button" href=${shareLink(id)}>${icon(SHARE)}${strings.screens.share}</a>
      </div>
    `;
  }

  #size(entry: Entry, pairs: number) {
    const { strings, records } = this.app;
    const level = { pairs: String(pairs) };
    const series = records?.series.find(({ key }) => key === persistKey(entry.id, level));
    const score = bestOf(series?.results ?? [])?.score;
    return html`
      <button
        class="panel"
        aria-current=${levelName(level) === levelName(rememberedLevel(entry))}
        @click=${() => this.#play(entry.id, level)}
      >
        <span><b>${pairs}</b> ${strings.pairsUnit}</span>
        ${score == null ? nothing : html`<small>${strings.best(score)}</small>`}
      </button>
    `;
  }
}
