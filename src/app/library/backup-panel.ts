import { html } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { askToPersist } from '../decks/library.js';
import { prefer, preference } from '../preferences.js';
import { localeOf } from '../language.js';
import { Task } from '../forms/task.js';
import { fileButton } from '../forms/controls.js';
import { deliver } from '../forms/deliver.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { titleOfCopy } from './changes.js';

const isPersistent = async () =>
  'storage' in navigator && navigator.storage.persisted().catch(() => false);

/**
 * Backs up and restores everything, and urges a backup where the browser may clear its storage.
 *
 * @fires stored - A backup was restored.
 */
export class BackupPanel extends FormPart {
  static override styles = formStyles;
  static override properties = { isSafe: { state: true } };

  declare private isSafe?: boolean;

  readonly #task = new Task(this);

  override connectedCallback(): void {
    super.connectedCallback();
    void isPersistent().then((isSafe) => (this.isSafe = isSafe));
  }

  protected override render(): unknown {
    const { strings } = this;
    const { library } = this.app;
    const last = Number(preference('backup'));
    const date =
      last && new Date(last).toLocaleDateString(localeOf(strings), { dateStyle: 'medium' });
    const isAtRisk = this.isSafe === false && !!library?.length;
    return html`
      <section class="stack panel">
        <h2>${strings.backup}</h2>
        <p class=${isAtRisk ? 'caution' : ''}>
          ${isAtRisk ? strings.mayBeCleared : strings.backupHolds}
          <b>${date ? strings.lastBackup(date) : strings.noBackup}</b>
        </p>
        <div class="actions">
          <button class="button ${isAtRisk ? 'main' : ''}" data-once @click=${this.#backUp}>
            ${strings.backUp}
          </button>
          ${fileButton(strings.restore, { accept: '.zip' }, ([file]) => this.#restore(file))}
        </div>
        ${this.#task.render(strings)}
      </section>
    `;
  }

  #backUp() {
    return this.#task.run(async () => {
      const { makeBackup } = await import('./backup.js');
      const now = new Date();
      // Swedish writes the local date as ISO 8601 does.
      const name = `flipdeck-backup-${now.toLocaleDateString('sv')}.zip`;
      if (await deliver(await makeBackup(), name)) prefer('backup', String(now.getTime()));
    });
  }

  #restore(file: File) {
    return this.#task.run(async () => {
      const { restoreBackup } = await import('./backup.js');
      const { decks, results, settings } = await restoreBackup(file, (title) =>
        titleOfCopy(this.strings, title),
      );
      askToPersist();
      emit(this, 'stored');
      if (settings.language) emit(this, 'prefer', ['language', settings.language]);
      const { strings } = this;
      if (decks + results) return strings.restored(decks, results);
      return Object.keys(settings).length ? strings.settingsRestored : strings.nothingRestored;
    });
  }
}
