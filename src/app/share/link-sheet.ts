import { html } from 'lit';
import { lasting, readdress } from '../../deck/media.js';
import type { OpenEntry } from '../decks/entry.js';
import { readLatest } from '../decks/unsaved.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';
import { speaks, type Level } from '../games/level.js';
import { sheet, showSheet } from '../parts/sheet.js';
import { linksTo, type Handout, type Links } from './handout.js';

/** Offers a deck at one level as a link, or as a file where a link cannot hold it. */
export class LinkSheet extends PlayFormPart {
  static override styles = formStyles;
  static override properties = { shown: { state: true } };

  declare private shown?: { heading: string; handout: Handout; links: Links };

  async open(heading: string, { id, title, deck, origin }: OpenEntry, level: Level): Promise<void> {
    const stored = origin === 'library' ? await readLatest(id) : undefined;
    const handout = {
      id,
      title,
      deck: readdress(deck, lasting),
      media: stored?.media ?? new Map<string, Blob>(),
      level,
      speak: speaks(id),
      lang: this.app.strings.lang,
      isBuiltIn: origin === 'built-in',
    };
    this.shown = { heading, handout, links: await linksTo(handout) };
    await showSheet(this);
  }

  protected override render(): unknown {
    if (!this.shown) return undefined;
    const { heading, handout, links } = this.shown;
    const content = html`<link-section .handout=${handout} .links=${links}></link-section>`;
    return sheet(heading, this.app.strings, content);
  }
}
