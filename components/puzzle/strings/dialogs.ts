import { withEnglish } from '../../common/strings/fallback.js';
import { withResultStrings, type ResultStrings } from '../../common/strings/result.js';
import type { Strings } from './en.js';
import { sceneNames } from './scenes.js';

const en = {
  hints: 'Hints',
  photo: 'Your photo',
  earlierPhoto: 'The photo that you chose',
  close: 'Close',
  review: 'See the picture',
  again: 'Play again',
  picture: 'Picture',
  ...sceneNames,
};

export type DialogStrings = Strings & ResultStrings & typeof en;

/** The puzzle's strings, with those of its gallery and result. */
export const withDialogStrings = (strings: Strings): DialogStrings =>
  withEnglish(en, withResultStrings(strings));
