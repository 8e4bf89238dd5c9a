import { GamePart } from '../common/part.js';
import { config, type MemoryTypes } from './config.js';

export class MemoryPart extends GamePart<MemoryTypes> {
  constructor() {
    super(config);
  }
}
