import { common, type CommonStrings } from '../../common/strings/en.js';

export const en = {
  ...common,
  game: 'Picture puzzle',
  placed: 'In place',
  peeking: 'Peek at the picture',
  numbered: 'Tile numbers',
  back: 'Undo the last move',
  advise: 'Hint',
  choosing: 'Choose a picture',
  won: 'Puzzle solved',
  waiting: 'Loading…',
  playing: 'Put the picture together',
  gap: 'gap',
  tile: (number: number) => `tile ${number}`,
  fromTo: (from: string, to: string) => `${from} to ${to}.`,
};

export type Strings = CommonStrings & typeof en;
