import { css, html } from 'lit';
import { PlayFormPart } from '../forms/play-part.js';
import { deliverFile, type Handout, type Links } from './handout.js';

/** The link that carries a deck. */
export class LinkSection extends PlayFormPart {
  static override styles = css`
    :host {
      display: block;
    }
  `;
  static override properties = { handout: { attribute: false }, links: { attribute: false } };

  declare handout: Handout;
  declare links?: Links;

  protected override render(): unknown {
    const { handout, links } = this;
    const { noLink, linkHint, practiceNeedsLink } = this.strings;
    const { isBuiltIn, level } = handout;
    const excuses = typeof links === 'string' && [
      noLink[links],
      level.practice && practiceNeedsLink,
    ];
    return html`<link-card
      .url=${typeof links === 'object' ? links.app : undefined}
      .subject=${handout.title}
      .excuse=${excuses ? excuses.filter(Boolean).join(' ') : undefined}
      .hint=${isBuiltIn ? undefined : linkHint}
      .instead=${isBuiltIn || level.practice ? undefined : () => deliverFile('page', handout)}
    ></link-card>`;
  }
}
