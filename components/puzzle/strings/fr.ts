import { grammar } from '../../../src/deck/grammar.js';
import { common } from '../../common/strings/fr.js';
import type { PuzzleStrings } from './translations.js';

const { say } = grammar('fr');

export const strings: PuzzleStrings = {
  ...common,
  game: 'Puzzle',
  placed: 'En place',
  peeking: 'Voir le modèle',
  numbered: 'Numéroter les pièces',
  back: 'Annuler le dernier coup',
  advise: 'Indice',
  choosing: 'Choisir une image',
  won: 'Puzzle résolu',
  waiting: 'Chargement…',
  playing: 'Reconstituez l’image',
  gap: 'case vide',
  tile: (number) => say`pièce ${number}`,
  fromTo: (from, to) => say`De ${from} à ${to}.`,

  hints: 'Indices',
  photo: 'Votre photo',
  earlierPhoto: 'La photo choisie',
  close: 'Fermer',
  review: 'Voir l’image',
  again: 'Rejouer',
  picture: 'Image',
  'scene:balloons': 'Montgolfières',
  'scene:reef': 'Récif',
  'scene:space': 'Espace',
  'scene:town': 'Ville',
  'scene:garden': 'Jardin',
  'scene:regatta': 'Régate',
};
