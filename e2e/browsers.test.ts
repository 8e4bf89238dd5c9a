import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST =
  /Chrome (?<chrome>\d+), Firefox (?<firefox>\d+) or Safari (?<safari>\d+(\.\d)?)/.exec(
    readFileSync('README.md', 'utf8'),
  ).groups;

/** What a browser can do without, since only a nicety is lost. */
const NICETIES = [
  ...['-webkit-tap-highlight-color', '-webkit-touch-callout', 'content-visibility', 'field-sizing'],
  ...[
    'backdrop-filter',
    'overflow-anchor',
    'scrollbar-width',
    'font-family: ui-monospace',
    '@starting-style',
  ],
];

/** Some browsers have these under a prefix, which the minifier keeps. It drops some others. */
const PREFIXED = ['user-select', 'print-color-adjust'];

/** The features that a style sheet needs, by name, each with its entry in MDN's tables. */
function featuresOf(sheet) {
  // What is behind `@supports` is asked for first.
  const text = sheet.replace(/\/\*[^]*?\*\/|^ {2}@supports[^]*?^ {2}\}/gm, '');
  const named = (pattern, label, ...tables) =>
    Array.from(text.matchAll(pattern), ([, name]) => [
      label.replace('NAME', name),
      tables.find((table) => table[name])?.[name],
    ]);
  const declared = [...text.matchAll(/([\w-]+):\s([^;{}]+);/g)]
    .filter(([, name]) => !NICETIES.includes(name))
    .filter(([, name]) => !PREFIXED.includes(name) || !text.includes(`-webkit-${name}`))
    .flatMap(([, name, value]) => [
      [name, css.properties[name]],
      ...value.split(/[\s,]+/).map((word) => [`${name}: ${word}`, css.properties[name]?.[word]]),
    ]);
  return [
    ...declared,
    ...named(/([\w-]+)\(/g, 'NAME()', css.types, css.types.color, css.types.gradient),
    ...named(/:([\w-]+)/g, ':NAME', css.selectors),
    ...named(/@([\w-]+)/g, '@NAME', css['at-rules']),
  ].filter(([name, entry]) => entry?.__compat && !NICETIES.includes(name));
}

function tooNewIn(sheet) {
  const has = (support, version) =>
    [support].flat().some(({ version_added: since, version_removed: until, prefix, flags }) => {
      const numberOf = (text) => parseFloat(String(text).replace('≤', ''));
      return !prefix && !flags && numberOf(since) <= version && !(numberOf(until) <= version);
    });
  return featuresOf(sheet).flatMap(([name, { __compat }]) =>
    Object.entries(OLDEST)
      .filter(([browser, version]) => !has(__compat.support[browser], Number(version)))
      .map(([browser, version]) => `${name} is not in ${browser} ${version}`),
  );
}

test("all CSS works in the README's oldest browsers", () => {
  assert.deepEqual(tooNewIn('p { align-content: safe center; }'), [
    'align-content: safe is not in safari 17.5',
  ]);
  const sheets = ['components', 'src']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => join(root, file)))
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      Array.from(readFileSync(file, 'utf8').matchAll(/\bcss`([^`]*)`/g), ([, sheet]) => ({
        file,
        sheet,
      })),
    );
  assert.ok(sheets.length > 50);
  assert.deepEqual(
    sheets.flatMap(({ file, sheet }) => tooNewIn(sheet).map((fault) => `${file}: ${fault}`)),
    [],
  );
});
