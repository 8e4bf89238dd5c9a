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
  again: 'Play again',
  time: 'Time',
  moves: 'Moves',
  par: 'Par',
  score: 'Score',
  record: 'New best',
  best: (score: number) => `Best ${score}`,
  stars: (count: number) => `${count} of 3 stars`,
  seconds: (seconds: string) => `${seconds} s`,
  place: (row: number, column: number) => `Row ${row}, column ${column}`,
  picture: 'Picture',
  unsaved: 'This browser cannot save your game.',
};

export type CommonStrings = typeof common;
