import { grammar } from '../../../src/deck/grammar.js';
import type { ResultStrings } from './result.js';

const { say, tenths } = grammar('es');

export const common: ResultStrings = {
  lang: 'es',
  loading: 'Cargando…',
  failed: 'El juego no puede empezar',
  pause: 'Pausa',
  paused: 'En pausa',
  resume: 'Seguir',
  restart: 'Reiniciar',
  undo: 'Deshacer',
  time: 'Tiempo',
  moves: 'Jugadas',
  score: 'Puntos',
  place: (row, column) => say`Fila ${row}, columna ${column}`,
  unsaved: 'Este navegador no puede guardar tu partida.',

  par: 'Par',
  record: 'Nuevo récord',
  best: (score) => say`Récord: ${score}`,
  stars: (number) => say`${number} de 3 estrellas`,
  seconds: (seconds) => say`${tenths(seconds)} s`,
};
