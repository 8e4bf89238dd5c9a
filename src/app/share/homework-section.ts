import { html, nothing, type PropertyValues } from 'lit';
import { assignedOf } from '../../store/assigned.js';
import type { Assigned } from '../../store/database.js';
import {
  deliverHomeworkFile,
  isPublished,
  linkWithoutServer,
  publish,
  publishChanges,
  renewAddress,
  versionOf,
} from '../class/assigning.js';
import { fetchDeck, pupilsLink, type Published } from '../class/requests.js';
import { CAP, FILE } from '../forms/icons.js';
import { failureAlert, Task } from '../forms/task.js';
import { classLink, SERVER } from '../links.js';
import { access, type Access } from '../online/key.js';
import { emojiPicture } from '../parts/emoji.js';
import { CHART, GLOBE } from '../parts/icons.js';
import { isLocal } from './audience.js';
import type { Links } from './handout.js';
import { keepSettings } from './purposes.js';
import { HandOutSection, sectionStyles } from './section.js';
import { way } from './way.js';

/** A link whose results come back: by themselves with a server, and as result links without one. */
export class HomeworkSection extends HandOutSection {
  static override styles = sectionStyles;
  static override properties = {
    handout: { attribute: false },
    assigned: { state: true },
    links: { state: true },
    error: { state: true },
  } as const;

  declare private assigned?: readonly Assigned[];
  declare private links?: Links;
  declare private error?: unknown;

  readonly #publishing = new Task(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('handout')) return;
    this.links = undefined;
    void this.#read();
  }

  async #read() {
    const { handout } = this;
    try {
      const published = (this.assigned = await assignedOf(handout.id)).find(isPublished);
      if (published) {
        await renewAddress(published);
        this.assigned = await assignedOf(handout.id);
        // A link that leads nowhere should not be sent.
        await fetchDeck(published);
      } else if (!access()) {
        const links = await linkWithoutServer(handout);
        if (handout === this.handout) this.links = links;
      }
      this.error = undefined;
    } catch (error) {
      this.error = error;
    }
  }

  #publish(work: () => Promise<void>, report: string) {
    return this.#publishing.run(async () => {
      await work();
      // Default settings can change by themselves, which would look like an unpublished edit. So they are stored.
      keepSettings(this.handout.id, 'homework', this.handout);
      await this.#read();
      // The button that had the focus is gone.
      this.renderRoot.querySelector<HTMLElement>('#link')?.focus({ preventScroll: true });
      return report;
    });
  }

  protected override render(): unknown {
    const { assigned, error } = this;
    const published = assigned?.find(isPublished);
    const server = access();
    return html`<div class="columns stack">
      <div id="link" class="stack" tabindex="-1">
        ${error ? failureAlert(error, this.app.strings) : nothing}
        ${assigned && (published ? this.#shortLink(published) : server ? this.#offer(server) : this.#longLink())}
        ${this.#publishing.render(this.app.strings)}
      </div>
      ${this.#ways(published, server)}
    </div>`;
  }

  #offer(to: Access) {
    const { assign } = this.strings;
    return html`<section class="stack panel offer">
      ${emojiPicture('📝')}
      <p>${assign.offer}</p>
      <button
        class="button main"
        @click=${() => this.#publish(() => publish(this.handout, to), assign.published)}
      >
        ${assign.publish}
      </button>
      <small>${assign.goesTo(new URL(to.server).host)}</small>
    </section>`;
  }

  #shortLink(published: Published) {
    const { handout } = this;
    const { assign } = this.strings;
    const url = pupilsLink(published);
    const update = () => this.#publish(() => publishChanges(handout, published), assign.updated);
    const changes = html`<div class="caution" role="status">
      ${assign.changed}
      <div class="actions"><button class="button" @click=${update}>${assign.update}</button></div>
    </div>`;
    return html`
      ${published.publication.version === versionOf(handout) ? nothing : changes}
      <link-card
        .url=${url}
        .subject=${handout.title}
        .hint=${assign.shortHint}
        .warning=${url && isLocal(url) ? assign.unreachable : undefined}
      ></link-card>
    `;
  }

  #longLink() {
    const { strings, links, handout } = this;
    const url = typeof links === 'object' ? links.app : undefined;
    const excuse = typeof links === 'string' && strings.noLink[links];
    return (
      links &&
      html`<link-card
        .url=${url}
        .subject=${handout.title}
        .hint=${strings.assign.longHint}
        .warning=${url && isLocal(url) ? strings.assign.appUnreachable : undefined}
        .excuse=${excuse ? `${excuse} ${strings.assign.needsServer}` : undefined}
        .instead=${() => deliverHomeworkFile(handout)}
      ></link-card>`
    );
  }

  #ways(published?: Published, server?: Access) {
    const { strings, handout } = this;
    const { assign, files } = strings;
    const pupils = Math.max(0, ...(this.assigned ?? []).map((one) => one.pupils ?? 0));
    const report = {
      name: strings.screens.report,
      hint: pupils ? strings.handedInCount(pupils) : assign.reportHint,
    };
    const page = { name: files.page.name, hint: assign.fileHint };
    const where = {
      name: strings.server.name,
      hint: server ? new URL(server.server).host : strings.server.hint,
    };
    return html`<section class="stack panel">
      ${way(CHART, report, classLink(handout.id))}
      ${way(FILE, page, () => this.task.run(() => deliverHomeworkFile(handout)))}
      ${way(CAP, files.scorm, this.save('scorm'))} ${way(GLOBE, where, SERVER)}
      ${published ? html`<take-down .homework=${published} @stored=${this.#read}></take-down>` : nothing}
      ${this.task.render(this.app.strings)}
    </section>`;
  }
}
