import { html, nothing } from 'lit';
import { Problem } from '../../deck/problem.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { Task } from '../forms/task.js';
import { goBack } from '../navigation.js';
import {
  access,
  forgetAccess,
  keepAccess,
  keyIn,
  takeOffered,
  type Access,
} from '../online/key.js';
import { hasRooms, ownServer, readServer } from '../online/server.js';
import { titleBar } from '../parts/title-bar.js';
import { preference } from '../preferences.js';
import { isLocal } from '../share/audience.js';
import { sharedAddress } from './requests.js';

/** Names the server for homework and rooms, takes its key, and says whether pupils can reach it. */
export class ServerScreen extends FormPart {
  static override styles = formStyles;
  static override properties = { shared: { state: true }, suggested: { state: true } };

  /** The address for pupils, once the key has been accepted. */
  declare private shared?: string;
  declare private suggested?: string;

  readonly #task = new Task(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const given = takeOffered() ?? access();
    this.suggested = given?.server ?? preference('server');
    if (given) void this.#task.run((signal) => this.#connect(given, signal));
    else void hasRooms(ownServer()).then((has) => has && (this.suggested = ownServer()));
  }

  async #connect(given: Access, signal: AbortSignal) {
    const shared = await sharedAddress(given);
    signal.throwIfAborted();
    this.shared = shared;
    keepAccess(given);
  }

  #submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [address = '', key = ''] = ['server', 'key'].map((name) =>
      (form.get(name) as string).trim(),
    );
    // The server that was tried before may be gone, and then takes long to fail.
    this.#task.abandon();
    void this.#task.run(async (signal) => {
      // The link that the server prints holds both.
      const link = [key, address].find(keyIn);
      const server = readServer(link ?? address);
      const given = keyIn(link ?? '') ?? key;
      if (!server) throw new Problem('noServer', address);
      if (!/^[!-~]+$/.test(given)) throw new Problem('wrongKey');
      await this.#connect({ server, key: given }, signal);
    });
  }

  #forget() {
    const given = access();
    if (given) forgetAccess(given);
    this.shared = undefined;
    this.#task.abandon();
  }

  protected override render(): unknown {
    const { strings, shared } = this;
    const forget = html`<button class="button" @click=${this.#forget}>
      ${strings.server.forget}
    </button>`;
    return html`
      <div class="page">
        ${titleBar(strings.server.name, strings)} ${shared ? this.#ready(shared) : this.#form()}
        ${this.#task.render(this.app.strings)} ${access() ? forget : nothing}
      </div>
    `;
  }

  #ready(shared: string) {
    const { server, assign } = this.strings;
    return html`<section class="stack panel">
      <div role="status"><h2>${server.ready}</h2></div>
      <p>${server.next}</p>
      ${isLocal(shared) ? html`<p class="caution">${assign.unreachable}</p>` : html`<small>${server.reachedAt(shared)}</small>`}
      <button class="button main" @click=${goBack}>${server.done}</button>
    </section>`;
  }

  #form() {
    const { server } = this.strings;
    return html`<form class="stack panel" @submit=${this.#submit}>
      <p>${server.about}</p>
      <label class="field">
        <span>${server.address}</span>
        <input
          name="server"
          inputmode="url"
          autocapitalize="off"
          dir="ltr"
          value=${this.suggested ?? ''}
        />
      </label>
      <label class="field">
        <span>${server.key}</span>
        <input name="key" type="password" autocomplete="off" dir="ltr" />
      </label>
      <small>${server.keyHint}</small>
      <button class="button main">${server.connect}</button>
    </form>`;
  }
}
