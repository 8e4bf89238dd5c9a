/** What every game says. */
export const common = {
  lang: 'en',
  loading: 'Loading…',
  failed: 'This game cannot start',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  undo: 'Undo',
  time: 'Time',
  moves: 'Moves',
  score: 'Score',
  place: (row: number, column: number) => `Row ${row}, column ${column}`,
  unsaved: 'This browser cannot save your game.',
};

export type CommonStrings = typeof common;
