// What the block uses of the editor's own scripts, which WordPress puts in `wp`.
import type * as React from 'react';

type Component<Props> = React.ComponentType<Props & { children?: React.ReactNode }>;

interface Field<Value> {
  label: string;
  help?: string;
  onChange: (value: Value) => void;
}

export interface Attachment {
  readonly id: number;
}

export interface Block {
  readonly source: 'text' | 'pictures' | 'file' | 'link';
  readonly text: string;
  readonly pictures: readonly number[];
  readonly file: number;
  readonly link: string;
  readonly options: Readonly<Partial<Record<string, string>>>;
}

export interface EditProps {
  readonly attributes: Block;
  readonly isSelected: boolean;
  readonly setAttributes: (change: Partial<Block>) => void;
}

interface WordPress {
  element: Pick<typeof React, 'createElement' | 'useEffect' | 'useState'>;
  apiFetch: (request: { path: string; method: 'POST'; data: object }) => Promise<unknown>;
  blocks: {
    registerBlockType: (
      name: string,
      block: { description: string; edit: React.ComponentType<EditProps> },
    ) => void;
  };
  data: {
    useSelect: <Value>(
      read: (
        select: (store: 'core') => {
          getEntityRecord: (
            kind: 'postType',
            name: 'attachment',
            id: number,
            query: { context: 'view' },
          ) => { source_url: string } | undefined;
        },
      ) => Value,
      dependencies: unknown[],
    ) => Value;
  };
  blockEditor: {
    useBlockProps: () => object;
    InspectorControls: Component<object>;
    MediaUpload: Component<{
      allowedTypes?: string[];
      multiple?: 'add';
      value: number | readonly number[] | undefined;
      onSelect: (chosen: Attachment | Attachment[]) => void;
      render: (picker: { open: () => void }) => React.ReactNode;
    }>;
  };
  components: {
    Button: Component<{ variant?: 'secondary'; isPressed?: boolean; onClick: () => void }>;
    PanelBody: Component<{ title: string }>;
    SelectControl: Component<
      Field<string> & { value: string; options: { value: string; label: string }[] }
    >;
    TextControl: Component<
      Field<string> & { value: string; type: 'url' | 'number'; min?: number; max?: number }
    >;
    TextareaControl: Component<Field<string> & { value: string; rows: number; dir: 'auto' }>;
    ToggleControl: Component<Field<boolean> & { checked: boolean }>;
  };
}

declare const window: { wp: WordPress; flipdeckSiteLanguage: string };

export const { wp, flipdeckSiteLanguage: siteLanguage } = window;

export const h = wp.element.createElement;
