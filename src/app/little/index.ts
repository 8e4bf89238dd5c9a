import { html } from 'lit';
import '../../../components/common/celebration.define.js';
import { define } from '../../../components/common/define.js';
import { LITTLE_ONES } from '../links.js';
import { prefer, preference } from '../preferences.js';
import type { OpenScreen } from '../screen.js';
import { LittleAlbum } from './album.js';
import { LittleGate } from './gate.js';
import { LittleGrownUps } from './grown-ups.js';
import { LittlePanels } from './panels.js';
import { LittlePicker } from './picker.js';
import { openPictures } from './pictures.js';
import { Progress } from './progress.js';
import { LittleScreen } from './screen.js';
import { LittleWin } from './win.js';

define({
  'little-screen': LittleScreen,
  'little-panels': LittlePanels,
  'little-win': LittleWin,
  'little-picker': LittlePicker,
  'little-album': LittleAlbum,
  'little-gate': LittleGate,
  'little-grown-ups': LittleGrownUps,
});

declare global {
  interface HTMLElementTagNameMap {
    'little-screen': LittleScreen;
    'little-panels': LittlePanels;
    'little-win': LittleWin;
    'little-picker': LittlePicker;
    'little-album': LittleAlbum;
    'little-gate': LittleGate;
    'little-grown-ups': LittleGrownUps;
  }
}

const SCREEN = 'little';

export const open: OpenScreen = async ({ id }, app, before) => {
  // Back has led to the same address, and the game goes on.
  if (!id && before?.key?.startsWith(SCREEN)) return before;
  if (id) prefer('little-deck', id);
  const deckId = preference('little-deck') ?? '';
  const [entry, progress] = await Promise.all([openPictures(deckId, app), Progress.open()]);
  if (!entry) return undefined;
  return {
    key: `${SCREEN}/${deckId}`,
    link: LITTLE_ONES,
    render: () => html`<little-screen .opened=${entry} .progress=${progress}></little-screen>`,
  };
};
