import { css, html, nothing, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../../../components/common/icons.js';
import { readdress } from '../../deck/media.js';
import { toFrame } from '../../export/snippet.js';
import { loadableAddresses } from '../../media/addresses.js';
import { gameOf } from '../games/index.js';
import { segments } from '../parts/settings.js';
import { valueOf } from '../forms/controls.js';
import { FOLDER } from '../forms/icons.js';
import { gameIn, snippetOf, type Handout, type Links } from './handout.js';
import { audienceOf } from './audience.js';
import { copyable } from './copyable.js';
import { HandOutSection, sectionStyles } from './section.js';

const FORMS = ['snippet', 'frame', 'folder'] as const;

/** The very element that the page will show, with the same attributes and deck. */
function previewOf(handout: Handout) {
  const definition = gameOf(handout.level);
  // The element takes its deck whenever it is registered. The shell tells of a failed download.
  void definition.load?.();
  const game = document.createElement(definition.tag);
  for (const attribute of Object.entries(gameIn(handout).attributes))
    game.setAttribute(...attribute);
  const loadable = loadableAddresses(handout.media, game);
  game.deck = readdress(handout.deck, (address) => loadable(address) ?? address);
  return game;
}

/** Three ways to put the game on a website, and what it will look like. */
export class SiteSection extends HandOutSection {
  static override properties = {
    handout: { attribute: false },
    links: { attribute: false },
    form: { state: true },
    snippet: { state: true },
    uploadedTo: { state: true },
  } as const;
  static override styles = [
    sectionStyles,
    css`
      h2 + * {
        height: min(440px, 80svh);
      }
    `,
  ];

  declare links?: Links;
  declare private form?: (typeof FORMS)[number];
  /** Null for a deck that is too large to paste. */
  declare private snippet?: string | null;
  declare private uploadedTo?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { handout } = this;
    if (!changed.has('handout')) return;
    this.snippet = undefined;
    void snippetOf(handout)
      .catch(() => undefined)
      .then((snippet) => handout === this.handout && (this.snippet = snippet ?? null));
  }

  protected override render(): unknown {
    const { strings, handout, form = 'snippet' } = this;
    return html`
      <div class="columns stack">
        <section class="stack panel">
          ${segments(
            FORMS.map((one) => [one, strings.forms[one]]),
            form,
            (one) => (this.form = one),
          )}
          <small>${strings.formHints[form]}</small>
          ${form === 'snippet' ? this.#snippet() : form === 'frame' ? this.#frame() : this.#folderButton('main')}
          ${this.task.render(this.app.strings)}
        </section>
        <section class="stack panel">
          <h2>${strings.livePreview}</h2>
          ${guard([handout], () => previewOf(handout))}
        </section>
      </div>
    `;
  }

  #snippet() {
    const { strings, snippet } = this;
    if (snippet === null) return this.#caution(strings.noSnippet);
    return (
      snippet && [
        this.#audienceCaution(),
        copyable(this.task, strings, {
          label: strings.forms.snippet,
          text: snippet,
          rows: 5,
          action: strings.copy,
        }),
      ]
    );
  }

  #frame() {
    const { strings, links, uploadedTo = '', handout } = this;
    const frame = (src: string) =>
      copyable(this.task, strings, {
        label: strings.forms.frame,
        text: toFrame(src, handout.title),
        rows: 4,
        action: strings.copy,
      });
    if (!links) return nothing;
    if (typeof links === 'object' && links.frame)
      return [this.#audienceCaution(), frame(links.frame)];
    const address =
      /^https?:\/\//i.test(uploadedTo) && URL.canParse(uploadedTo) && new URL(uploadedTo).href;
    return html`
      ${this.#caution(strings.frameNeedsFolder)}
      <label class="field">
        <span>${strings.folderAddress}</span>
        <input
          type="url"
          placeholder="https://"
          .value=${uploadedTo}
          @input=${(event: Event) => (this.uploadedTo = valueOf(event).trim())}
        />
      </label>
      ${address ? frame(address) : nothing}
    `;
  }

  #audienceCaution() {
    return audienceOf(location) === 'world' ? nothing : this.#caution(this.strings.siteOutOfReach);
  }

  #caution(text: string) {
    return html`<div class="caution">
      ${text}
      <div class="actions">${this.#folderButton()}</div>
    </div>`;
  }

  #folderButton(kind = '') {
    return html`<button class="button ${kind}" @click=${this.save('folder')}>
      ${icon(FOLDER)}${this.strings.saveFolder}
    </button>`;
  }
}
