import { grammar } from '../../../src/deck/grammar.js';
import type { ResultStrings } from './result.js';

const { say, tenths } = grammar('de');

export const common: ResultStrings = {
  lang: 'de',
  loading: 'Wird geladen…',
  failed: 'Das Spiel kann nicht starten',
  pause: 'Pause',
  paused: 'Pausiert',
  resume: 'Weiter',
  restart: 'Neu starten',
  undo: 'Rückgängig',
  time: 'Zeit',
  moves: 'Züge',
  score: 'Punkte',
  place: (row, column) => say`Zeile ${row}, Spalte ${column}`,
  unsaved: 'Dieser Browser kann dein Spiel nicht speichern.',

  par: 'Par',
  record: 'Neuer Rekord',
  best: (score) => say`Rekord ${score}`,
  stars: (number) => say`${number} von 3 Sternen`,
  seconds: (seconds) => say`${tenths(seconds)} s`,
};
