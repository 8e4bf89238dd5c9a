import type { BuildEnvironmentOptions } from 'vite';
import { ROOMS } from './common.js';

/** The scripts of the pages that the server writes. They lie beside the embeds, whose files they share. */
const PAGES = {
  'homework-page': 'src/app/homework/page.ts',
  'homework-worker': 'src/app/homework/page-worker.ts',
  'race-page': 'src/app/join/page.ts',
};

/** Each is built as a game is. Its manifest tells the server which files to preload. */
export function pageBuilds(
  buildOf: (name: string, entry: string) => BuildEnvironmentOptions,
): Record<string, BuildEnvironmentOptions> {
  const builds = Object.entries(PAGES).map(([name, entry]) => {
    const { rolldownOptions, ...build } = buildOf(name, entry);
    // A page imports at once some of what a game loads on demand.
    const checks = { ...rolldownOptions?.checks, ineffectiveDynamicImport: false };
    const manifest = name.endsWith('-page') && `${name}.json`;
    // Homework has no rooms, and what they share with its result would become files of its own.
    const external = name === 'homework-page' ? ROOMS : undefined;
    const options = { ...rolldownOptions, checks, external };
    return [name, { ...build, manifest, rolldownOptions: options }] as const;
  });
  return Object.fromEntries(builds);
}
