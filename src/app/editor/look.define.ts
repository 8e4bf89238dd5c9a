import { define } from '../../../components/common/define.js';
import { LookPreview } from './look-preview.js';
import { DeckLook } from './look.js';

define({ 'deck-look': DeckLook, 'look-preview': LookPreview });

declare global {
  interface HTMLElementTagNameMap {
    'deck-look': DeckLook;
    'look-preview': LookPreview;
  }
}
