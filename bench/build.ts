import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { execFileSync } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { build, type LibraryOptions } from 'vite';
import type { Game } from './games.js';

const HERE = import.meta.dirname;

export function installPeers(): void {
  // Standard output is kept for the report.
  execFileSync(process.execPath, ['../scripts/install.js'], {
    cwd: HERE,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

const bundle = (outDir: string, lib: LibraryOptions) =>
  build({
    root: HERE,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [minifyTemplates({ include: '**/pages/*.ts', failOnError: true })],
    build: {
      outDir,
      target: 'es2022',
      lib: { formats: ['es'], fileName: () => 'index.js', cssFileName: 'index', ...lib },
      rolldownOptions: { output: { minify: true, comments: false } },
    },
  });

async function buildInto(folder: string, games: readonly Game[]) {
  await cp(join(HERE, '../dist/embed'), join(folder, 'flipdeck'), { recursive: true });
  await bundle(join(folder, 'probe'), {
    entry: 'probe/probe.ts',
    formats: ['iife'],
    name: 'Probe',
  });
  for (const { id, entry } of games) {
    if (entry) await bundle(join(folder, id), { entry });
  }
}

/** Builds the probe and the peers for production, beside the embeds of `dist/embed`. Gives each file's text by its address. */
export async function buildFiles(games: readonly Game[]): Promise<Map<string, string>> {
  if (games.some(({ fromNpm }) => fromNpm)) installPeers();
  const folder = await mkdtemp(join(tmpdir(), 'flipdeck-bench-'));
  try {
    await buildInto(folder, games);
    const files = new Map<string, string>();
    for (const path of await readdir(folder, { recursive: true })) {
      if (!/\.(js|css)$/.test(path)) continue;
      files.set(`/${path.replaceAll(sep, '/')}`, await readFile(join(folder, path), 'utf8'));
    }
    return files;
  } finally {
    await rm(folder, { recursive: true });
  }
}
