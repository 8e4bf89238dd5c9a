import { grammar } from '../../../src/deck/grammar.js';
import type { ResultStrings } from './result.js';

const { say, count, tenths } = grammar('fr');

export const common: ResultStrings = {
  lang: 'fr',
  loading: 'Chargement…',
  failed: 'Le jeu ne peut pas démarrer',
  pause: 'Pause',
  paused: 'En pause',
  resume: 'Reprendre',
  restart: 'Recommencer',
  undo: 'Annuler',
  time: 'Temps',
  moves: 'Coups',
  score: 'Score',
  place: (row, column) => say`Ligne ${row}, colonne ${column}`,
  unsaved: 'Ce navigateur ne peut pas enregistrer votre partie.',

  par: 'Par',
  record: 'Nouveau record',
  best: (score) => say`Record : ${score}`,
  stars: (number) => say`${count(number, { one: '# étoile', other: '# étoiles' })} sur 3`,
  seconds: (seconds) => say`${tenths(seconds)} s`,
};
