import { grammar } from '../../../src/deck/grammar.js';
import { common } from '../../common/strings/pt.js';
import type { PuzzleStrings } from './translations.js';

const { say } = grammar('pt');

export const strings: PuzzleStrings = {
  ...common,
  game: 'Quebra-cabeça',
  placed: 'No lugar',
  peeking: 'Espiar a imagem',
  numbered: 'Numerar as peças',
  back: 'Desfazer a última jogada',
  advise: 'Dica',
  choosing: 'Escolher imagem',
  won: 'Quebra-cabeça resolvido',
  waiting: 'Carregando…',
  playing: 'Monte a imagem',
  gap: 'espaço vazio',
  tile: (number) => say`peça ${number}`,
  fromTo: (from, to) => say`De ${from} para ${to}.`,

  hints: 'Dicas',
  photo: 'Sua foto',
  earlierPhoto: 'A foto que você escolheu',
  close: 'Fechar',
  review: 'Ver a imagem',
  again: 'Jogar de novo',
  picture: 'Imagem',
  'scene:balloons': 'Balões',
  'scene:reef': 'Recife',
  'scene:space': 'Espaço',
  'scene:town': 'Cidade',
  'scene:garden': 'Jardim',
  'scene:regatta': 'Regata',
};
