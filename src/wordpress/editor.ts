// Registers the block. WordPress has its attributes from `block.json`, and `flipdeck.php` renders it.
import metadata from './block.json' with { type: 'json' };
import { Options } from './options.js';
import { Preview } from './preview.js';
import { Sources } from './sources.js';
import { strings } from './strings.js';
import { h, wp, type EditProps } from './wordpress.js';

function Edit(props: EditProps) {
  return h(
    'div',
    wp.blockEditor.useBlockProps(),
    h(wp.blockEditor.InspectorControls, null, h(Options, props)),
    props.isSelected && h(Sources, props),
    h(Preview, props),
  );
}

wp.blocks.registerBlockType(metadata.name, { description: strings.about, edit: Edit });
