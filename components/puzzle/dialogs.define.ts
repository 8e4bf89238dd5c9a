import '../common/celebration.define.js';
import { define } from '../common/define.js';
import { PuzzleGallery } from './gallery.js';
import { PuzzleResult } from './result.js';

define({ 'puzzle-gallery': PuzzleGallery, 'puzzle-result': PuzzleResult });

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-gallery': PuzzleGallery;
    'puzzle-result': PuzzleResult;
  }
}
