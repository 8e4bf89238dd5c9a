import { define } from '../../../components/common/define.js';
import { AddPictures } from './add-pictures.js';
import { PictureSearch } from './picture-search.js';
import { PictureSheet } from './picture-sheet.js';

define({
  'add-pictures': AddPictures,
  'picture-sheet': PictureSheet,
  'picture-search': PictureSearch,
});

declare global {
  interface HTMLElementTagNameMap {
    'add-pictures': AddPictures;
    'picture-sheet': PictureSheet;
    'picture-search': PictureSearch;
  }
}
