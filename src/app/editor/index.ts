import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { readLatest } from '../decks/unsaved.js';
import '../import/index.js';
import '../pictures/index.js';
import type { OpenScreen } from '../screen.js';
import { CropBox } from './crop-box.js';
import { DeckDetails } from './details.js';
import { PairList } from './pair-list.js';
import { PairRow } from './pair-row.js';
import { PairSheet } from './pair-sheet.js';
import { EditorScreen } from './screen.js';
import { SideFields } from './side-fields.js';

define({
  'editor-screen': EditorScreen,
  'deck-details': DeckDetails,
  'pair-list': PairList,
  'pair-row': PairRow,
  'pair-sheet': PairSheet,
  'side-fields': SideFields,
  'crop-box': CropBox,
});

declare global {
  interface HTMLElementTagNameMap {
    'editor-screen': EditorScreen;
    'deck-details': DeckDetails;
    'pair-list': PairList;
    'pair-row': PairRow;
    'pair-sheet': PairSheet;
    'side-fields': SideFields;
    'crop-box': CropBox;
  }
}

export const open: OpenScreen = async ({ id }) => {
  const stored = id ? await readLatest(id) : undefined;
  if (id && !stored) return undefined;
  return {
    render: ({ input }) => html`<editor-screen .stored=${stored} .input=${input}></editor-screen>`,
  };
};
