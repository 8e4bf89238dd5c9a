import { readFileSync } from 'node:fs';
import { GAMES } from './games.js';

export interface Entry {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
}

export interface Attribute extends Entry {
  readonly fieldName?: string;
}

export interface Member extends Entry {
  readonly kind: 'field' | 'method';
  readonly readonly?: boolean;
  readonly attribute?: string;
  readonly parameters?: readonly (Entry & { readonly optional?: boolean })[];
}

/** What the manifest says of an element, as far as the reference and the playground read it. */
export interface Tag extends Entry {
  readonly tagName: string;
  readonly attributes?: readonly Attribute[];
  readonly members?: readonly Member[];
  readonly events?: readonly Entry[];
  readonly slots?: readonly Entry[];
  readonly cssParts?: readonly Entry[];
  readonly cssProperties?: readonly Entry[];
}

const read = (file: string): unknown => JSON.parse(readFileSync(file, 'utf8'));

/** Looks an element up in `custom-elements.json`, which `npm run build:manifest` writes. */
export function tagNamed(name: string): Tag | undefined {
  const { modules } = read('custom-elements.json') as { modules: { declarations: Tag[] }[] };
  return modules.flatMap((one) => one.declarations).find(({ tagName }) => tagName === name);
}

export const gameTags = (): Tag[] => GAMES.flatMap(({ tag }) => tagNamed(tag) ?? []);

/** The members of a union, such as `number` and `'tap'`. */
export const typesOf = ({ type }: Entry): string[] =>
  (type?.text ?? '').split(' | ').filter((one) => one && one !== 'undefined');
