import type { ReactNode } from 'react';
import { attempt, Problem } from '../deck/problem.js';
import { openText } from '../import/typed/typed.js';
import { escape } from '../markup/tags.js';
import { optionsFor } from './options.js';
import { strings } from './strings.js';
import { h, wp, type Attachment, type Block, type EditProps } from './wordpress.js';

const { Button, TextareaControl, TextControl } = wp.components;
const { MediaUpload } = wp.blockEditor;

/** WordPress filters an Author's block as HTML, which would spoil `a < b`. So text is stored escaped. */
const unescape = (stored: string) =>
  stored
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&');

const idsOf = (chosen: Attachment | Attachment[]) => [chosen].flat().map(({ id }) => id);

const hint = (text: string) => h('p', { style: { margin: '8px 0', color: '#555' } }, text);

const opener = (label: string) => (picker: { open: () => void }) =>
  h(Button, { variant: 'secondary', onClick: picker.open }, label);

function leftOut(text: string) {
  const reading = attempt(() => openText(text).read());
  const lines = reading instanceof Problem ? [] : reading.skipped.flatMap((one) => one.text ?? []);
  return lines.length ? `${strings.skipped}: ${lines.slice(0, 5).join(' · ')}` : undefined;
}

function Text({ attributes, setAttributes }: EditProps) {
  const value = unescape(attributes.text);
  return h(TextareaControl, {
    label: strings.text,
    help: (value.trim() ? leftOut(value) : undefined) ?? strings.pairsHint,
    rows: 6,
    dir: 'auto',
    value,
    onChange: (text) => setAttributes({ text: escape(text) }),
  });
}

function Pictures({ attributes, setAttributes }: EditProps) {
  const picker = h(MediaUpload, {
    allowedTypes: ['image'],
    multiple: 'add',
    value: attributes.pictures,
    onSelect: (chosen) => setAttributes({ pictures: idsOf(chosen) }),
    render: opener(strings.choosePictures),
  });
  return h('div', null, picker, hint(strings.picturesHint));
}

function File({ attributes: { file }, setAttributes }: EditProps) {
  const address = wp.data.useSelect(
    (select) =>
      file
        ? select('core').getEntityRecord('postType', 'attachment', file, { context: 'view' })
            ?.source_url
        : undefined,
    [file],
  );
  const picker = h(MediaUpload, {
    value: file || undefined,
    onSelect: (chosen) => setAttributes({ file: idsOf(chosen)[0] }),
    render: opener(strings.chooseFile),
  });
  return h('div', null, picker, hint(address?.split('/').at(-1) ?? strings.fileHint));
}

function Link({ attributes, setAttributes }: EditProps) {
  return h(TextControl, {
    label: strings.link,
    help: strings.linkHint,
    type: 'url',
    value: unescape(attributes.link),
    onChange: (link) => setAttributes({ link: escape(link) }),
  });
}

const FIELDS = { text: Text, pictures: Pictures, file: File, link: Link };

/** Where the deck comes from. Each source keeps what it was given while another is tried. */
export function Sources(props: EditProps): ReactNode {
  const { attributes, setAttributes } = props;
  const buttons = (Object.keys(FIELDS) as Block['source'][]).map((source) =>
    h(
      Button,
      {
        key: source,
        isPressed: source === attributes.source,
        onClick: () => setAttributes({ source, options: optionsFor(source, attributes.options) }),
      },
      strings[source],
    ),
  );
  const style = {
    marginBottom: 8,
    padding: 16,
    border: '1px solid #1e1e1e',
    background: '#fff',
    color: '#1e1e1e',
    font: '13px system-ui, sans-serif',
  };
  return h(
    'div',
    { style },
    h('div', { style: { display: 'flex', flexWrap: 'wrap', gap: 4, marginBottom: 12 } }, buttons),
    h(FIELDS[attributes.source], props),
  );
}
