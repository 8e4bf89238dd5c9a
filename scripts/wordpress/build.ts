// Packs the WordPress plugin from `src/wordpress` and the built embeds.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Format } from 'esbuild';
import { zipSync } from 'fflate';
import manifest from '../../package.json' with { type: 'json' };
import { stringConstants } from './strings.js';

type Files = (readonly [path: string, content: Uint8Array])[];

const EMBEDS = 'dist/embed';
const embedded = (path: string) => [path, readFileSync(join(EMBEDS, path))] as const;

/** These scripts, and all that they may load. */
function scriptsFrom(...entries: string[]): Files {
  const files = new Map(entries.map(embedded));
  // A map's loop also visits what is added on the way.
  for (const content of files.values())
    for (const [name] of content.toString().matchAll(/(?<=\.\/)[\w-]+\.js/g))
      if (!files.has(name) && existsSync(join(EMBEDS, name))) files.set(...embedded(name));
  return [...files];
}

const define = await stringConstants();

async function bundle(name: string, format: Format): Promise<Files> {
  const { outputFiles } = await build({
    format,
    entryPoints: [`src/wordpress/${name}.ts`],
    outdir: 'dist/wordpress',
    target: 'es2022',
    bundle: true,
    minify: true,
    write: false,
    define,
  });
  return outputFiles.map(({ path, contents }) => [basename(path), contents]);
}

function pack(name: string, scripts: Files) {
  const hash = createHash('sha256');
  for (const [, content] of scripts) hash.update(content);
  const folder = `scripts-${hash.digest('hex').slice(0, 8)}`;
  const php = readFileSync('src/wordpress/flipdeck.php', 'utf8')
    .replace('%VERSION%', manifest.version)
    .replace('%SCRIPTS%', folder);
  const files: Files = [
    ['flipdeck.php', Buffer.from(php)],
    ['block.json', readFileSync('src/wordpress/block.json')],
    embedded('notices.txt'),
    ...scripts.map(([path, content]) => [`${folder}/${path}`, content] as const),
  ];
  const entries = files.map(([path, content]) => [`flipdeck/${path}`, content] as const);
  // With one date, the same files make the same zip.
  const zip = zipSync(Object.fromEntries(entries), { mtime: '2020-01-02T12:00' });
  writeFileSync(join('dist/wordpress', name), zip);
}

const scripts = [
  ...scriptsFrom('memory-game.js', 'picture-puzzle.js'),
  ...(await bundle('view', 'esm')),
  ...(await bundle('editor', 'iife')),
];
const pictures = readdirSync(join(EMBEDS, 'emoji')).map((file) => embedded(`emoji/${file}`));

mkdirSync('dist/wordpress', { recursive: true });
// With the picture library, it is over the 2 MB that PHP takes unless it is told otherwise.
pack('flipdeck.zip', scripts);
pack('flipdeck-with-pictures.zip', [...scripts, ...pictures]);
