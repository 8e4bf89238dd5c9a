import { grammar } from '../../../src/deck/grammar.js';
import { common } from '../../common/strings/es.js';
import type { PuzzleStrings } from './translations.js';

const { say } = grammar('es');

export const strings: PuzzleStrings = {
  ...common,
  game: 'Rompecabezas',
  placed: 'En su sitio',
  peeking: 'Mirar la imagen',
  numbered: 'Numerar las piezas',
  back: 'Deshacer la última jugada',
  advise: 'Pista',
  choosing: 'Elegir imagen',
  won: 'Rompecabezas resuelto',
  waiting: 'Cargando…',
  playing: 'Recompón la imagen',
  gap: 'hueco',
  tile: (number) => say`pieza ${number}`,
  fromTo: (from, to) => say`De ${from} a ${to}.`,

  hints: 'Pistas',
  photo: 'Tu foto',
  earlierPhoto: 'La foto que elegiste',
  close: 'Cerrar',
  review: 'Ver la imagen',
  again: 'Jugar otra vez',
  picture: 'Imagen',
  'scene:balloons': 'Globos',
  'scene:reef': 'Arrecife',
  'scene:space': 'Espacio',
  'scene:town': 'Pueblo',
  'scene:garden': 'Jardín',
  'scene:regatta': 'Regata',
};
