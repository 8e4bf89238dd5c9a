import { GamePart } from '../common/part.js';
import { config, type PuzzleTypes } from './config.js';

export class PuzzlePart extends GamePart<PuzzleTypes> {
  constructor() {
    super(config);
  }
}
