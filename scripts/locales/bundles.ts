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
  memory: {
    sections: ['common', 'result', 'room', 'memory', 'modes', 'handIn', 'racer'],
    nested: ['animalNames', 'teamNames'],
  },
  puzzle: { sections: ['common', 'result', 'puzzle', 'puzzleDialogs', 'sceneNames'] },
  table: { sections: ['common', 'room', 'table'] },
  race: { sections: ['common', 'room', 'race'], nested: ['animalNames', 'teamNames'] },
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
