import { GAMES } from '../games.js';

export interface Bundle {
  /** Sections whose messages stand side by side. */
  readonly sections: readonly string[];
  /** Sections that are each under their own name. */
  readonly nested?: readonly string[];
}

/**
 * The sections of a translation that are fetched together. English has no bundles: code imports the
 * section that it shows, so the two load as one.
 */
export const BUNDLES: Record<string, Bundle> = {
  ...Object.fromEntries(GAMES.map(({ name, messages }) => [name, messages])),
  problems: {
    sections: [
      'deckProblems',
      'listProblems',
      'fileProblems',
      'pictureProblems',
      'roomProblems',
      'homeworkProblems',
    ],
  },
  // An exported game has no importers and no rooms.
  exportProblems: { sections: ['deckProblems', 'pictureProblems'] },
  app: { sections: ['app', 'playForms', 'forms'], nested: ['pictureNames', 'sceneNames'] },
};
