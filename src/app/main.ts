import { define } from '../../components/common/define.js';
// Every game in the app needs it, and so do the screens that show faces.
import '../../components/memory/artist.js';
import { fillScreenWith } from '../../components/memory/full-screen.js';
import '../../components/memory/memory-game.js';
import { loadHomework } from './homework/presence.js';
import { DeckCover } from './parts/cover.js';
import { ReloadButton } from './parts/reload-button.js';
import { FlipdeckApp } from './shell.js';

define({ 'flipdeck-app': FlipdeckApp, 'deck-cover': DeckCover, 'reload-button': ReloadButton });

// What waits to be handed in goes now, whichever screen opens.
void loadHomework();

// The whole app fills the screen, and so keeps it from one game to the next.
fillScreenWith(document.documentElement);

declare global {
  interface HTMLElementTagNameMap {
    'flipdeck-app': FlipdeckApp;
    'deck-cover': DeckCover;
    'reload-button': ReloadButton;
  }
}
