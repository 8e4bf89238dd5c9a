import { grammar } from '../../../src/deck/grammar.js';
import { common } from '../../common/strings/de.js';
import type { PuzzleStrings } from './translations.js';

const { say } = grammar('de');

export const strings: PuzzleStrings = {
  ...common,
  game: 'Bilderpuzzle',
  placed: 'Richtig',
  peeking: 'Bild kurz ansehen',
  numbered: 'Teile nummerieren',
  back: 'Letzten Zug zurücknehmen',
  advise: 'Tipp',
  choosing: 'Bild wählen',
  won: 'Puzzle gelöst',
  waiting: 'Wird geladen…',
  playing: 'Setze das Bild zusammen',
  gap: 'Lücke',
  tile: (number) => say`Teil ${number}`,
  fromTo: (from, to) => say`Von ${from} nach ${to}.`,

  hints: 'Tipps',
  photo: 'Dein Foto',
  earlierPhoto: 'Dein gewähltes Foto',
  close: 'Schließen',
  review: 'Bild ansehen',
  again: 'Noch einmal',
  picture: 'Bild',
  'scene:balloons': 'Ballons',
  'scene:reef': 'Riff',
  'scene:space': 'Weltall',
  'scene:town': 'Stadt',
  'scene:garden': 'Garten',
  'scene:regatta': 'Regatta',
};
