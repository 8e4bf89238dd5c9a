import { createRequire } from 'node:module';
import { fileNameOf } from '../../src/pictures/file-name.js';

const require = createRequire(import.meta.url);

interface IconSet {
  width: number;
  height: number;
  icons: Partial<Record<string, { body: string; height?: number }>>;
  aliases: Partial<Record<string, { parent: string }>>;
}

/** Adds the variation selectors without which a device may draw an emoji as a letter, or in pieces. */
const qualified = (bare: string) =>
  bare.replace(/(?!\p{Emoji_Presentation})\p{Emoji}/gu, '$&\ufe0f');

const emojiOf = (codes: string) =>
  qualified(String.fromCodePoint(...codes.split('-').map((code) => parseInt(code, 16))));

/**
 * The library: each emoji, with its drawing's name in Fluent Emoji. Skin tones would triple its size,
 * so they are left to the device.
 */
export const LIBRARY: ReadonlyMap<string, string> = new Map(
  Object.entries(require('@iconify-json/fluent-emoji-flat/chars.json') as Record<string, string>)
    .map(([codes, name]) => [emojiOf(codes), name] as const)
    .filter(([emoji]) => !/\p{Emoji_Modifier}/u.test(emoji)),
);

/** Each picture as SVG, by the name of its file. */
export function drawings(): Map<string, string> {
  const set = require('@iconify-json/fluent-emoji-flat/icons.json') as IconSet;
  return new Map(
    Array.from(LIBRARY, ([emoji, name]) => {
      const icon = set.icons[set.aliases[name]?.parent ?? name];
      if (!icon) throw new Error(`Fluent Emoji has no drawing named ${name}.`);
      const box = `0 0 ${set.width} ${icon.height ?? set.height}`;
      return [
        fileNameOf(emoji),
        `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${box}">${icon.body}</svg>`,
      ];
    }),
  );
}

let served: Map<string, string> | undefined;

/** For servers that run the source: the picture that a path asks for, in whatever folder. */
export const drawingAt = (path: string): string | undefined =>
  (served ??= drawings()).get(/\/emoji\/([^/]+)$/.exec(path)?.[1] ?? '');
