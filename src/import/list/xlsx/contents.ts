import type { Visit } from './xml.js';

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
  const parts: { id?: string; type?: string; path: string }[] = [];
  await visit('xl/_rels/workbook.xml.rels', {
    open(tag, attribute) {
      if (tag !== 'Relationship') return;
      const target = attribute('Target') ?? '';
      const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
      parts.push({ id: attribute('Id'), type: attribute('Type')?.split('/').at(-1), path });
    },
  });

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
