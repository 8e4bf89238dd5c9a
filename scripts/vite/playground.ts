import type { Plugin } from 'vite';
import type { GameTag, Option } from '../../src/app/playground/tags.js';
import { entryOf, GAMES } from '../games.js';
import { gameTags, typesOf, type Attribute } from '../manifest.js';

function optionOf(attribute: Attribute): Option {
  const { name, fieldName = name, description = '' } = attribute;
  const types = typesOf(attribute);
  const words = types.flatMap((type) => /^'(.*)'$/.exec(type)?.[1] ?? []);
  const isOnly = (wanted: string) => types.every((type) => type === wanted);
  return {
    name,
    property: fieldName,
    description,
    kind: isOnly('boolean') ? 'switch' : isOnly('number') ? 'number' : 'text',
    choices: words.length === types.length ? words : undefined,
    takesNumber: types.includes('number') && !types.includes('string'),
  };
}

/** What the playground needs of the manifest. */
export const playgroundTags = (): GameTag[] =>
  gameTags().map(({ tagName, attributes = [], events = [] }) => ({
    tag: tagName,
    options: attributes.map(optionOf),
    events: events.map(({ name }) => name),
  }));

const MODULE = 'virtual:games';

/** Gives the playground a module that registers every game, and lists them. */
export const playgroundGames = (): Plugin => ({
  name: 'playground-games',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    const imports = GAMES.map((game) => `import '/${entryOf(game)}';`);
    return [...imports, `export const TAGS = ${JSON.stringify(playgroundTags())};`].join('\n');
  },
});
