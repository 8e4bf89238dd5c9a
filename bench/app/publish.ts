import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Site } from '../site.js';

/** Puts `dist/app` on the site, and returns its address. */
export function publish(site: Site): string {
  const folder = join(import.meta.dirname, '../../dist/app');
  let home = '';
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    // Of the embeds' files, the app uses only the pictures.
    if (!path.includes('.') || (path.startsWith('embed') && !path.endsWith('.svg'))) continue;
    const bytes = readFileSync(join(folder, path));
    const url = site.add(
      `/app/${path.replaceAll(sep, '/')}`,
      path.endsWith('.png') ? bytes : String(bytes),
    );
    if (path === 'index.html') home = url;
  }
  return home;
}
