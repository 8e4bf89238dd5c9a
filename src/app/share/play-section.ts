import { html, nothing } from 'lit';
import { sidesOf } from '../../deck/deck.js';
import { emojiAt } from '../../deck/emoji-address.js';
import { mediaOf } from '../../deck/media.js';
import { FILE, TABLE } from '../forms/icons.js';
import { GLOBE } from '../parts/icons.js';
import { isScenes, type Links } from './handout.js';
import { HandOutSection, sectionStyles } from './section.js';
import { way } from './way.js';

/** A link to play the deck, and the deck as a file. */
export class PlaySection extends HandOutSection {
  static override styles = sectionStyles;
  static override properties = {
    handout: { attribute: false },
    links: { attribute: false },
  } as const;

  declare links?: Links;

  protected override render(): unknown {
    const { handout } = this;
    const { files, filesTitle, practiceNeedsLink } = this.strings;
    const { deck, level } = handout;
    // Any other side would not come back from a CSV.
    const fitsCsv = deck.cards.flatMap(sidesOf).every(({ text, image }) => text ?? emojiAt(image));
    const csv = mediaOf(deck).length ? files.csvWithoutMedia : files.csv;
    return html`<div class="columns stack">
      <link-section .handout=${handout} .links=${this.links}></link-section>
      <section class="stack panel">
        <h2>${filesTitle}</h2>
        ${level.practice ? way(GLOBE, { ...files.page, hint: practiceNeedsLink }) : way(GLOBE, files.page, this.save('page'))}
        ${isScenes(deck) ? nothing : way(FILE, files.deck, this.save('deck'))}
        ${fitsCsv ? way(TABLE, csv, this.save('csv')) : nothing}
        ${this.task.render(this.app.strings)}
      </section>
    </div>`;
  }
}
