import { folderOf, nameOf } from '../files/path.js';
import type { Visit } from './xml.js';

/** How one part of a Word or Excel file refers to another. */
export interface Relationship {
  readonly id?: string;
  /** The last word of its type, such as `styles`. */
  readonly type?: string;
  readonly path: string;
}

export const relationshipsPathOf = (part: string): string =>
  `${folderOf(part)}_rels/${nameOf(part)}.rels`;

export async function readRelationships(visit: Visit, part: string): Promise<Relationship[]> {
  const relationships: Relationship[] = [];
  await visit(relationshipsPathOf(part), {
    open(tag, attribute) {
      if (tag !== 'Relationship') return;
      const target = attribute('Target') ?? '';
      const folder = attribute('TargetMode') === 'External' ? '' : folderOf(part);
      relationships.push({
        id: attribute('Id'),
        type: attribute('Type')?.split('/').at(-1),
        path: target.startsWith('/') ? target.slice(1) : folder + target,
      });
    },
  });
  return relationships;
}
