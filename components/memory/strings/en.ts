import { common, type CommonStrings } from '../../common/strings/en.js';

export const en = {
  ...common,
  again: 'Play again',
  picture: 'Picture',
  credits: 'Credits',
  game: 'Memory game',
  start: 'Start',
  timeLeft: 'Time left',
  pairs: 'Pairs',
  won: 'All pairs found',
  lost: 'Time is up',
  waiting: 'Ready?',
  preview: 'Remember the cards',
  playing: 'Find the pairs',
  match: (found: number, pairs: number) => `A pair! ${found} of ${pairs} found.`,
  mismatch: 'No match.',
  down: 'face down',
  up: 'face up',
  matched: 'found',
  sound: 'Sound',
};

export type Strings = CommonStrings & typeof en;
