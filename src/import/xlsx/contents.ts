import { readRelationships } from '../office/relationships.js';
import type { Visit } from '../office/xml.js';

export interface Sheet {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

/** Where a workbook keeps its parts. */
export interface Contents {
  readonly sheets: readonly Sheet[];
  readonly strings?: string;
  readonly styles?: string;
  /** Whether dates count from 1904, as they did on the Mac. */
  readonly from1904: boolean;
}

export async function readContents(visit: Visit): Promise<Contents> {
  const parts = await readRelationships(visit, 'xl/workbook.xml');
  const paths = new Map(parts.map(({ id, path }) => [id, path]));
  const sheets: Sheet[] = [];
  let from1904 = false;
  await visit('xl/workbook.xml', {
    open(tag, attribute) {
      if (tag === 'workbookPr') from1904 ||= ['1', 'true'].includes(attribute('date1904') ?? '');
      if (tag !== 'sheet') return;
      sheets.push({
        name: attribute('name') ?? '',
        path: paths.get(attribute('id')) ?? '',
        isHidden: (attribute('state') ?? 'visible') !== 'visible',
      });
    },
  });

  const pathOf = (type: string) => parts.find((part) => part.type === type)?.path;
  return { sheets, strings: pathOf('sharedStrings'), styles: pathOf('styles'), from1904 };
}
