import { grammar } from '../../../src/deck/grammar.js';
import type { ResultStrings } from './result.js';

const { say, tenths } = grammar('pt');

export const common: ResultStrings = {
  lang: 'pt',
  loading: 'Carregando…',
  failed: 'O jogo não pode começar',
  pause: 'Pausar',
  paused: 'Em pausa',
  resume: 'Continuar',
  restart: 'Recomeçar',
  undo: 'Desfazer',
  time: 'Tempo',
  moves: 'Jogadas',
  score: 'Pontos',
  place: (row, column) => say`Linha ${row}, coluna ${column}`,
  unsaved: 'Este navegador não consegue salvar seu jogo.',

  par: 'Meta',
  record: 'Novo recorde',
  best: (score) => say`Recorde: ${score}`,
  stars: (number) => say`${number} de 3 estrelas`,
  seconds: (seconds) => say`${tenths(seconds)} s`,
};
