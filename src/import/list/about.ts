import type { Medium } from '../../media/bundle.js';

/** What is known of a list besides its content. */
export interface About {
  /** The file's name: for messages, and as the title of a list that has none of its own. */
  readonly name?: string;
  /** Finds a picture or sound that came in the same folder or archive. */
  findMedium?(fileName: string): Medium | undefined;
}
