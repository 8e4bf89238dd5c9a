import { AppPart } from '../context.js';
import { explainFailure } from '../failure.js';
import { withPlayFormStrings, type PlayFormStrings } from './play-strings.js';

/** A form that players see, such as a room's entrance. It has only the strings that every language has. */
export class PlayFormPart extends AppPart {
  protected get strings(): PlayFormStrings {
    return withPlayFormStrings(this.app.strings);
  }

  protected explain(error: unknown): string {
    return explainFailure(error, this.app.strings);
  }
}
