import { VitePWA } from 'vite-plugin-pwa';
import { PICTURES } from '../../src/app/offline/optional.js';
import { fileNameOf } from '../../src/pictures/file-name.js';
import { INSTALLED } from '../pictures/installed.js';

export const INSTALLED_PICTURES = INSTALLED.map((emoji) => PICTURES + fileNameOf(emoji));

/** The app's manifest and its service worker. */
export const pwa = () =>
  VitePWA({
    // The app registers the worker itself, since the plugin's helper would reload a tab in mid-game.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Flipdeck',
      short_name: 'Flipdeck',
      description: 'A memory game that works offline. No account, no tracking.',
      theme_color: '#f1f3f5',
      background_color: '#f1f3f5',
      icons: [192, 512].flatMap((size) => {
        const icon = { sizes: `${size}x${size}`, type: 'image/png' };
        return [
          { ...icon, src: `icon-${size}.png` },
          { ...icon, src: `icon-maskable-${size}.png`, purpose: 'maskable' },
        ];
      }),
    },
    strategies: 'injectManifest',
    srcDir: 'src/app/offline/worker',
    filename: 'sw.ts',
    injectManifest: {
      // Browsers were given a classic script, and keep asking for one.
      rollupFormat: 'iife',
      // Not the `.br` and `.gz` copies, which a server sends in place of these.
      globPatterns: ['**/*.{html,js,json,png,txt,wasm}', ...INSTALLED_PICTURES],
      // Other sites load the embed. The app has a copy of the game, and of the importers, of its own.
      globIgnores: ['embed/*.*', 'embed/!(emoji)/**'],
    },
  });
