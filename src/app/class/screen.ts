import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Bundle } from '../../media/bundle.js';
import { CAP } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { alert, failureAlert, Task } from '../forms/task.js';
import { handOutLink } from '../links.js';
import { emojiPicture } from '../parts/emoji.js';
import { GLOBE } from '../parts/icons.js';
import { sheet } from '../parts/sheet.js';
import { isLocal } from '../share/audience.js';
import { way, wayStyles } from '../share/way.js';
import { isPublished } from './assigning.js';
import { collect, describeCollected, type Collected } from './collecting.js';
import type { ResultFeed } from './feed.js';
import { teachersLink, type Published } from './requests.js';

/** The report of a deck's homework, with the ways to add results and to end it. */
export class ClassScreen extends FormPart {
  static override properties = {
    deckId: { attribute: false },
    subject: { attribute: false },
    source: { attribute: false },
    feed: { attribute: false },
    collected: { attribute: false },
    showsLink: { state: true },
  };
  static override styles = [
    formStyles,
    wayStyles,
    css`
      :host {
        --_page: 1100px;
      }
      .columns {
        @container (min-width: 720px) {
          grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
          align-items: start;
        }
      }
      .ways {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
      }
      [slot='empty'] {
        justify-items: center;
        text-align: center;

        .emoji {
          width: 4rem;
          height: 4rem;
          margin-top: 8px;
        }
      }
      .news:not(:empty) {
        padding: 12px 16px;
        border-radius: 16px;
        background: light-dark(#e0f2de, #1d3a1b);
      }
      .news:empty {
        position: absolute;
      }
      @media print {
        .columns {
          display: none;
        }
      }
    `,
  ];

  declare deckId: string;
  declare subject: string;
  /** A teacher's link opens a report without its deck. */
  declare source?: Bundle;
  declare feed: ResultFeed;
  declare collected?: Collected;
  declare private showsLink?: boolean;

  readonly #task = new Task(this);

  protected override firstUpdated(): void {
    this.feed.showIn(this);
  }

  /** A phone's keyboard can paste with no `paste` event. What is typed waits until the field is left. */
  #take(event: Event) {
    const field = event.target as HTMLTextAreaElement;
    const { inputType = '', data, isComposing } = event as Partial<InputEvent>;
    const isTyping = !!isComposing || data?.length === 1 || inputType.startsWith('delete');
    if (!field.value.trim() || isTyping) return;
    void this.#task.run(async () => {
      // The next link may be pasted before the last is stored, or before a slow server has answered.
      while (field.value.trim()) {
        const text = field.value;
        this.collected = await collect(text, this.deckId);
        field.value = field.value.replace(text, '').trim();
        await this.feed.refresh();
      }
      scrollTo(0, 0);
    });
  }

  protected override render(): unknown {
    const { strings, feed, collected } = this;
    const published = feed.assigned.find(isPublished);
    const takesLinks = feed.assigned.some((one) => !isPublished(one));
    const { good, bad } = collected ? describeCollected(collected, strings) : { good: '', bad: '' };
    return html`
      <div class="page">
        <class-report
          .results=${feed.results}
          .glossary=${feed.glossary}
          .subject=${this.subject}
          .source=${this.source}
          .removeResult=${feed.remove}
          .isIncomplete=${!!feed.error}
        >
          <p class="news" role="status">${good}</p>
          ${bad ? keyed(collected, alert(bad)) : nothing}
          ${feed.error ? failureAlert(feed.error, this.app.strings) : nothing}
          <div slot="empty" class="stack panel" ?hidden=${!!feed.error}>
            ${emojiPicture('📝')}
            <p>${strings.report.waiting[published ? 'server' : takesLinks ? 'links' : 'unset']}</p>
          </div>
        </class-report>
        <div class="columns stack">
          ${takesLinks ? this.#pasteField() : nothing} ${this.#ways(published)}
        </div>
      </div>
    `;
  }

  #pasteField() {
    const { report } = this.strings;
    return html`<section class="stack panel">
      <label class="field">
        <span>${report.paste}</span>
        <textarea rows="3" dir="auto" @input=${this.#take} @change=${this.#take}></textarea>
      </label>
      <small>${report.pasteHint}</small>
      ${this.#task.render(this.app.strings)}
    </section>`;
  }

  #ways(published?: Published) {
    const { report } = this.strings;
    if (!published && !this.source) return nothing;
    return html`<section class="ways stack panel">
      ${this.source ? way(CAP, report.pupilsLink, handOutLink(this.deckId, 'homework')) : nothing}
      ${published ? this.#ownersWays(published) : nothing}
    </section>`;
  }

  #ownersWays(published: Published) {
    const { strings } = this;
    const { teachersLink: named, keepSecret } = strings.report;
    const url = teachersLink(published);
    const show = async () => {
      this.showsLink = true;
      await this.updateComplete;
      this.renderRoot.querySelector('dialog')?.showModal();
    };
    const card = html`
      <p class="caution">${keepSecret}</p>
      <link-card
        .url=${url}
        .subject=${this.subject}
        .warning=${isLocal(url) ? strings.assign.unreachable : undefined}
      ></link-card>
    `;
    return html`
      ${way(GLOBE, named, show)} ${this.showsLink ? sheet(named.name, strings, card) : nothing}
      <take-down .homework=${published} @stored=${() => this.feed.refresh()}></take-down>
    `;
  }
}
