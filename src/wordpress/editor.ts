// Registers the block. WordPress has its attributes from `block.json`, and `flipdeck.php` renders it.
import metadata from './block.json' with { type: 'json' };
import { Options } from './options.js';
import { Preview } from './preview.js';
import { Sources } from './sources.js';
import { strings } from './strings.js';
import { h, wp, type Block, type EditProps } from './wordpress.js';

/** The side panel of a link or of typed pairs hides some settings, which then must not apply unseen. */
function fitted({ options }: Block, source: Block['source']): Block['options'] {
  if (source === 'link') return { sound: options.sound };
  return source === 'text' ? { ...options, game: undefined } : options;
}

function Edit(props: EditProps) {
  const { attributes, isSelected } = props;
  const setAttributes = (change: Partial<Block>) =>
    props.setAttributes({
      ...change,
      ...(change.source && { options: fitted(attributes, change.source) }),
    });
  return h(
    'div',
    wp.blockEditor.useBlockProps(),
    h(wp.blockEditor.InspectorControls, null, h(Options, props)),
    isSelected && h(Sources, { ...props, setAttributes }),
    h(Preview, props),
  );
}

wp.blocks.registerBlockType(metadata.name, { description: strings.about, edit: Edit });
