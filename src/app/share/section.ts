import { FormPart } from '../forms/part.js';
import { Task } from '../forms/task.js';
import { deliverFile, type FileKind, type Handout } from './handout.js';

export { sectionStyles } from './copyable.js';

/** One of the ways to hand a deck out. */
export class HandOutSection extends FormPart {
  static override properties = { handout: { attribute: false } } as const;

  declare handout: Handout;

  protected readonly task = new Task(this);

  protected save(kind: FileKind): () => Promise<void> {
    return () => this.task.run(() => deliverFile(kind, this.handout));
  }
}
