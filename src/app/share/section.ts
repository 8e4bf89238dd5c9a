import { css } from 'lit';
import { FormPart } from '../forms/part.js';
import { Task } from '../forms/task.js';
import { sectionStyles as copyableStyles } from './copyable.js';
import { deliverFile, type FileKind, type Handout } from './handout.js';
import { wayStyles } from './way.js';

export const sectionStyles = [
  copyableStyles,
  wayStyles,
  css`
    .columns {
      @container (min-width: 720px) {
        grid-template-columns: repeat(2, minmax(0, 1fr));
        align-items: start;
      }
    }
    [tabindex='-1']:focus-visible {
      outline: none;
    }
    .offer {
      text-align: center;

      .emoji {
        width: 4rem;
        height: 4rem;
        margin: 8px auto 0;
      }
    }
  `,
];

/** The ways to hand a deck out for one purpose. */
export class HandOutSection extends FormPart {
  static override properties = { handout: { attribute: false } } as const;

  declare handout: Handout;

  protected readonly task = new Task(this);

  protected save(kind: FileKind): () => Promise<void> {
    return () => this.task.run(() => deliverFile(kind, this.handout));
  }
}
