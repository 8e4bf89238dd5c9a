import { Problem } from '../../deck/problem.js';
import type { RoomGame } from './game.js';
import { memory } from './memory.js';

const GAMES = new Map<string, RoomGame>([['memory', memory]]);

export function gameNamed(name: string): RoomGame {
  const game = GAMES.get(name);
  if (!game) throw new Problem('roomGame');
  return game;
}
