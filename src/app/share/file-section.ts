import { css, html } from 'lit';
import { icon } from '../../../components/common/icons.js';
import { sidesOf } from '../../deck/deck.js';
import { emojiAt } from '../../deck/emoji-address.js';
import { mediaOf } from '../../deck/media.js';
import { gameOf } from '../games/index.js';
import { printLink } from '../links.js';
import { CAP, FILE, GLOBE, PRINTER, TABLE } from '../forms/icons.js';
import { HandOutSection, sectionStyles } from './section.js';

const way = (path: string, { name, hint }: { name: string; hint: string }) =>
  html`${icon(path)}<span><b>${name}</b> <small>${hint}</small></span>`;

/** The deck as a file, or on paper. */
export class FileSection extends HandOutSection {
  static override styles = [
    sectionStyles,
    css`
      .way {
        display: flex;
        align-items: center;
        gap: 14px;
        padding: 10px 14px;
        border: 1px solid #0000;
        border-radius: 16px;
        background: var(--_fill);
        color: inherit;
        text-align: start;
      }
      .icon {
        color: var(--_link);
      }
    `,
  ];

  protected override render(): unknown {
    const { files, filesTitle } = this.strings;
    const { id, deck, level } = this.handout;
    // The puzzle's scenes are painted by its own code, and are no cards.
    const isScenes = !!deck.cards[0]?.face.image?.startsWith('scene:');
    // Any other side would not come back from a CSV.
    const fitsCsv = deck.cards.flatMap(sidesOf).every(({ text, image }) => text ?? emojiAt(image));
    return html`
      <section class="stack panel">
        <h2>${filesTitle}</h2>
        <button class="way" @click=${this.save('page')}>${way(GLOBE, files.page)}</button>
        <button class="way" ?hidden=${!gameOf(level).inScorm} @click=${this.save('scorm')}>
          ${way(CAP, files.scorm)}
        </button>
        <a class="way" ?hidden=${isScenes} href=${printLink(id)}>${way(PRINTER, files.print)}</a>
        <button class="way" ?hidden=${isScenes} @click=${this.save('deck')}>
          ${way(FILE, files.deck)}
        </button>
        <button class="way" ?hidden=${!fitsCsv} @click=${this.save('csv')}>
          ${way(TABLE, mediaOf(deck).length ? files.csvWithoutMedia : files.csv)}
        </button>
        ${this.task.render(this.app.strings)}
      </section>
    `;
  }
}
