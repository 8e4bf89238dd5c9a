import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.js';

export const DRAKES = `Name Drakes

Deck
4 Ember Drake
4 Cinder Whelp
4 Ash Titan
4 Lava Bolt
24 Peak

Sideboard
3 Shatter
2 Heat Wave`;

export const TIDES = `4 Tide Caller
4 Reef Guardian
4 Undertow
4 Storm Eel
24 Lagoon

Extra
1 Leviathan

Sideboard
4 Quench`;

/** A folder with a picture for each name, and they all differ. */
export function pictureFolder(names) {
  const folder = join(scratchFolder(), 'Scans');
  mkdirSync(folder);
  for (const [n, name] of names.entries())
    writeFileSync(
      join(folder, `${name}.svg`),
      `<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350"><rect width="250" height="350" fill="hsl(${47 * n} 60% 40%)"/><circle cx="125" cy="190" r="80" fill="#fff6"/><text x="16" y="48" font-size="32" fill="#fff">${name}</text></svg>`,
    );
  return folder;
}
