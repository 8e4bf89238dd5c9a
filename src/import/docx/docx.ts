import { attempt, Problem } from '../../deck/problem.js';
import { offering, type Alternative } from '../files/alternatives.js';
import { openWithCarried } from '../files/carried.js';
import { reporting } from '../files/report.js';
import type { Found } from '../formats.js';
import { readRelationships, relationshipsPathOf } from '../office/relationships.js';
import { visitorOf, type Visit } from '../office/xml.js';
import type { Job, Source } from '../source.js';
import { openTables } from '../table/source.js';
import type { About } from '../table/table.js';
import { openText } from '../typed/typed.js';
import { Body, type Paragraph } from './body.js';
import { groupTables, shortened, type Group } from './groups.js';

/** A smaller table may be the box for a name and a date, above a typed list. */
const ROWS_OF_A_LIST = 3;

/** Opens a Word document. Its tables are literal, and its paragraphs are typed text. */
export async function openDocx({ parts, about }: Found, job: Job): Promise<Source> {
  const visit = visitorOf(parts, about.name, job);
  const paths = parts.map(({ path }) => path);
  const main = paths.find((path) => /^word\/document\d*\.xml$/i.test(path)) ?? '';
  const hasOthers = paths.includes(relationshipsPathOf(main));
  const others = hasOthers ? await readRelationships(visit, main) : [];
  const styles = others.find(({ type }) => type === 'styles');
  const body = new Body({
    headingStyles: styles ? await readHeadingStyles(visit, styles.path) : new Set(),
    paths: new Map(others.map(({ id, path }) => [id, path])),
  });
  await visit(main, body);

  const rows = body.tables.flatMap((table) => table.rows);
  return openWithCarried((all) => openBody(body, all), rows, { files: parts }, about, job);
}

/** A style's id is in the language of its author's Word, but its name is in English. */
async function readHeadingStyles(visit: Visit, path: string): Promise<Set<string>> {
  const styles = new Set<string>();
  let id = '';
  await visit(path, {
    open(tag, attribute) {
      if (tag === 'style') id = attribute('styleId') ?? '';
      if (tag === 'name' && /^((sub)?title|heading \d)$/i.test(attribute('val') ?? '')) {
        styles.add(id);
      }
    },
  });
  return styles;
}

function openBody({ paragraphs, tables }: Body, about: About): Source {
  const groups = groupTables(tables, paragraphs);
  const typed = typedOf(paragraphs, about, groups.length > 0);
  const rows = groups[0]?.whole.rows.length ?? 0;
  const isTyped = !!typed && rows < ROWS_OF_A_LIST && typed.pairs > rows;

  // Prose beside a table is seldom a list, so only a longer one is reported.
  const lists = [
    ...groups.map(({ whole }) => whole),
    ...(typed && typed.pairs >= ROWS_OF_A_LIST ? [typed] : []),
  ];
  const beside = (own: object, source: Source) =>
    reporting(
      source,
      lists
        .filter((list) => list !== own)
        .map(({ name = '' }) => ({ place: name, cause: ['partUnused', name] })),
    );
  const fromTables = ({ whole, members }: Group) =>
    [whole, ...members].map((table): Alternative => ({
      name: table.name ?? '',
      source: beside(whole, openTables([table], about, 'table')),
    }));

  const tabled = groups.flatMap(fromTables);
  const texts = typed ? [{ name: typed.name, source: beside(typed, typed.source) }] : [];
  const [first, ...rest] = isTyped ? [...texts, ...tabled] : [...tabled, ...texts];
  if (!first) throw new Problem('listEmpty', about.name ?? '');
  return offering([first, ...rest], 'table');
}

/** The paragraphs as a list. Beside tables they count only if they make pairs enough for a game. */
function typedOf(paragraphs: readonly Paragraph[], about: About, hasTables: boolean) {
  const lines = paragraphs.map(({ text, isHeading }) =>
    isHeading && text.trim() ? `# ${text}` : text,
  );
  const start = paragraphs.find(({ text, isHeading }) => !isHeading && text.trim());
  if (!start) return undefined;
  const name = shortened(start.text);
  const open = () => openText(lines.join('\n'), about);
  if (!hasTables) return { name, source: open(), pairs: 0 };

  const typed = attempt(() => {
    const source = open();
    return { name, source, pairs: source.read().deck.cards.filter(({ match }) => match).length };
  });
  return typed instanceof Problem || typed.pairs < 2 ? undefined : typed;
}
