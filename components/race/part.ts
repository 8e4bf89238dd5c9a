import { GamePart } from '../common/part.js';
import { config, type RaceTypes } from './config.js';

export class RacePart extends GamePart<RaceTypes> {
  constructor() {
    super(config);
  }
}
