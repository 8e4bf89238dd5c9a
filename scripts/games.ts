import type { Bundle } from './locales/bundles.js';

export interface GameBuild {
  /** The name of its bundle of messages, and of its folder in `components`. */
  readonly name: string;
  /** Its embed has this name too, and so has the module in its folder that registers it. */
  readonly tag: string;
  readonly messages: Bundle;
  /** The module for the pages that the app hands out as files, if it hands this game out. */
  readonly standalone?: string;
}

/** The embeds, their translations, the standalone scripts and the playground all follow from this. */
export const GAMES: readonly GameBuild[] = [
  {
    name: 'memory',
    tag: 'memory-game',
    messages: {
      sections: ['common', 'result', 'room', 'memory', 'modes', 'handIn', 'racer'],
      nested: ['animalNames', 'teamNames'],
    },
    standalone: 'components/memory/standalone.ts',
  },
  {
    name: 'puzzle',
    tag: 'picture-puzzle',
    messages: { sections: ['common', 'result', 'puzzle', 'puzzleDialogs', 'sceneNames'] },
    standalone: 'components/puzzle/picture-puzzle.ts',
  },
  {
    name: 'table',
    tag: 'card-table',
    messages: { sections: ['common', 'room', 'table', 'tableLog'] },
  },
  {
    name: 'race',
    tag: 'memory-race',
    messages: { sections: ['common', 'room', 'race'], nested: ['animalNames', 'teamNames'] },
  },
];

export const entryOf = ({ name, tag }: GameBuild): string => `components/${name}/${tag}.ts`;
