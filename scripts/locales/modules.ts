import { BUNDLES, type Bundle } from './bundles.js';
import type { Catalogue } from './catalogues.js';
import { valuesOf } from './message.js';
import { printParameters, printText, printUntranslated, quote } from './print.js';

/** Code by name, or a group of more. */
type Tree = Map<string, string | Tree>;

type Module = [path: string, code: string];

/** The catalogues that a language falls back through, before English: `pt-PT`, then `pt`. */
const lineOf = ({ language }: Catalogue, others: readonly Catalogue[]) =>
  others.filter((other) => `${language}-`.startsWith(`${other.language}-`)).reverse();

/** Every message that English has, from the first catalogue of `line` that has it too. */
function sectionsOf(english: Catalogue, line: readonly Catalogue[] = []): Tree {
  const sections: Tree = new Map();
  for (const [path, source] of english.messages) {
    const values = valuesOf(source);
    let text = printText(source, values, english);
    const message = line.map(({ messages }) => messages.get(path)).find(Boolean);
    if (message && line[0]) {
      const translated = printText(message, values, line[0]);
      const untranslated = printUntranslated(message, values);
      text = untranslated ? `${untranslated} ? ${text} : ${translated}` : translated;
    }
    // The sentence for a problem is a function even if it takes no values.
    const isFunction = Object.keys(values).length || /^\w+Problems\./.test(path);
    put(sections, path, isFunction ? `(${printParameters(values)}): string => ${text}` : text);
  }
  return sections;
}

/** A section with no translation at all is left out, since the code that shows it has it in English. */
function translatedSections(english: Catalogue, line: readonly Catalogue[]): Tree {
  const paths = line.flatMap(({ messages }) => [...messages.keys()]);
  const translated = new Set(paths.map((path) => path.split('.')[0]));
  return new Map([...sectionsOf(english, line)].filter(([name]) => translated.has(name)));
}

function put(tree: Tree, path: string, code: string) {
  const [name = '', ...rest] = path.split('.');
  if (!rest.length) return void tree.set(name, code);
  if (!tree.has(name)) tree.set(name, new Map());
  put(tree.get(name) as Tree, rest.join('.'), code);
}

const printTree = (tree: string | Tree): string =>
  typeof tree === 'string'
    ? tree
    : `{\n${[...tree].map(([name, value]) => `${quote(name)}: ${printTree(value)},\n`).join('')}}`;

const printStrings = (name: string, tree: string | Tree) =>
  `import * as $ from '../../format.js';\nexport const ${name} = ${printTree(tree)};`;

const sectionIn = (sections: Tree, name: string) => (sections.get(name) ?? new Map()) as Tree;

function bundleOf({ sections, nested = [] }: Bundle, all: Tree, { tag, isRtl }: Catalogue): Tree {
  const bundle: Tree = new Map(sections.flatMap((name) => [...sectionIn(all, name)]));
  for (const name of nested) if (all.has(name)) bundle.set(name, sectionIn(all, name));
  bundle.set('lang', quote(tag));
  if (isRtl) bundle.set('dir', `'rtl' as const`);
  return bundle;
}

function printTranslator(name: string, { sections, nested = [] }: Bundle, others: Catalogue[]) {
  const english = (section: string) => `(typeof import('./en/${section}.js'))['strings']`;
  const types = [...sections.map(english), ...nested.map((one) => `{ ${one}: ${english(one)} }`)];
  const files = others.map(({ language }): [string, string] => [
    language,
    `async () => (await import('./${language}/${name}.js')).${name}`,
  ]);
  return `import { translator, type Translate } from '../languages.js';
type Strings = ${types.join(' & ')};
export const translate: Translate<Strings> = translator<Strings>(${printTree(new Map(files))});`;
}

function listModules(all: Catalogue[]): Module[] {
  const { compare } = new Intl.Collator('en');
  const languages = all.map(({ language }) => language).sort();
  const names = all
    .toSorted((a, b) => compare(a.name, b.name))
    .map(({ language, name }) => [language, name]);
  return [
    ['languages.ts', `export const LANGUAGES = ${quote(languages)};`],
    ['names.ts', `export const LANGUAGE_NAMES = ${quote(names)} as const;`],
  ];
}

/** Each section is in a bundle, where no message hides a different one of the same name. */
function checkBundles(english: Tree) {
  const bundles = Object.values(BUNDLES);
  for (const name of english.keys())
    if (!bundles.some(({ sections, nested = [] }) => [...sections, ...nested].includes(name)))
      throw new Error(
        `en.json: the section “${name}” is not in scripts/locales/bundles.ts or scripts/games.ts`,
      );
  for (const { sections } of bundles) {
    const seen = new Map<string, string>();
    for (const section of sections)
      for (const [name, message] of sectionIn(english, section)) {
        const code = printTree(message);
        if ((seen.get(name) ?? code) !== code)
          throw new Error(
            `en.json: ${section}.${name}: another section of its bundle has that name`,
          );
        seen.set(name, code);
      }
  }
}

/** English by section, each translation by bundle, what fetches a bundle, and the list of languages. */
export function modulesOf(english: Catalogue, others: Catalogue[]): Map<string, string> {
  const modules = new Map(listModules([english, ...others]));
  const source = sectionsOf(english);
  checkBundles(source);
  for (const [name, section] of source)
    modules.set(`en/${name}.ts`, printStrings('strings', section));
  for (const catalogue of others) {
    const sections = translatedSections(english, lineOf(catalogue, others));
    for (const [name, bundle] of Object.entries(BUNDLES)) {
      const code = printStrings(name, bundleOf(bundle, sections, catalogue));
      modules.set(`${catalogue.language}/${name}.ts`, code);
    }
  }
  for (const [name, bundle] of Object.entries(BUNDLES))
    modules.set(`${name}.ts`, printTranslator(name, bundle, others));
  return modules;
}
