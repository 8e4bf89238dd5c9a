// Writes docs/reference.md from the elements' JSDoc. With `--check`, it fails if that is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { gameTags, tagNamed, typesOf, type Entry, type Member, type Tag } from './manifest.js';

const FILE = 'docs/reference.md';

const INTRODUCTION = `# Element reference

\`npm run docs\` writes this page from the elements' JSDoc. [Embedding](embedding.md) shows them in use.

An attribute's property has its name in camelCase. A boolean attribute is on when it is present. Events bubble and
cross shadow roots, and the fields given are those of their \`detail\`.`;

const code = (text: string) => `\`${text}\``;

/** A description's first paragraph goes in a table, and the others below it. */
function paragraphsOf({ name, description }: Entry) {
  if (!description) throw new Error(`${name} has no description in its JSDoc.`);
  return description.split('\n\n');
}

const row = (cells: readonly string[]) =>
  `| ${cells.map((cell) => cell.replaceAll('\n', ' ').replaceAll('|', '\\|')).join(' | ')} |`;

function table<One extends Entry>(
  head: readonly string[],
  entries: readonly One[] = [],
  cells = (entry: One) => [code(entry.name)],
) {
  if (!entries.length) return [];
  const rows = entries.map((entry) => [...cells(entry), ...paragraphsOf(entry).slice(0, 1)]);
  const details = entries.flatMap((entry) => {
    const rest = paragraphsOf(entry).slice(1);
    return rest.length ? [`${code(entry.name)} in detail:`, ...rest] : [];
  });
  return [[head, head.map(() => '-'), ...rows].map(row).join('\n'), ...details];
}

function valuesOf(attribute: Entry) {
  const unquoted = (text: string) => code(text.replaceAll("'", ''));
  const types = typesOf(attribute).map((type) => (type.startsWith("'") ? unquoted(type) : type));
  const usual = attribute.default === 'false' ? undefined : attribute.default;
  return [code(attribute.name), types.join(', '), usual ? unquoted(usual) : ''];
}

const signatureOf = ({ name, parameters = [] }: Member) =>
  `${name}(${parameters.map((one) => one.name + (one.optional ? '?' : '')).join(', ')})`;

function section(tag: Tag) {
  const members = (tag.members ?? []).filter(({ attribute }) => !attribute);
  const ofKind = (wanted: Member['kind']) => members.filter(({ kind }) => kind === wanted);
  return [
    `## ${code(`<${tag.tagName}>`)}`,
    ...paragraphsOf(tag),
    ...table(['Attribute', 'Takes', 'Default', 'Meaning'], tag.attributes, valuesOf),
    ...table(['Property', 'Meaning'], ofKind('field'), (field) => [
      code(field.name) + (field.readonly ? ', read-only' : ''),
    ]),
    ...table(['Method', 'Does'], ofKind('method'), (method) => [code(signatureOf(method))]),
    ...table(['Event', 'When'], tag.events),
    ...table(['Slot', 'Does'], tag.slots),
    ...table(['Part', 'Is'], tag.cssParts),
    ...table(['Custom property', 'Sets'], tag.cssProperties),
  ];
}

const tags = [...gameTags(), tagNamed('memory-card') ?? []].flat();
const page = await format([INTRODUCTION, ...tags.flatMap(section)].join('\n\n'), {
  ...(await resolveConfig(FILE)),
  filepath: FILE,
});

if (!process.argv.includes('--check')) writeFileSync(FILE, page);
else if (page !== readFileSync(FILE, 'utf8')) {
  console.error(`${FILE} is out of date. Run \`npm run docs\`.`);
  process.exitCode = 1;
}
