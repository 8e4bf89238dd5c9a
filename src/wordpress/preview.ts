import type { ReactNode } from 'react';
import { escape, openTag } from '../markup/tags.js';
import metadata from './block.json' with { type: 'json' };
import { strings } from './strings.js';
import { h, siteLanguage, wp, type EditProps } from './wordpress.js';

/** Milliseconds without a keystroke, after which the game is dealt anew. */
const PAUSE = 300;

const pageOf = (body: string) => `<!doctype html>${openTag('html', { lang: siteLanguage })}
<style>body { margin: 0; font-family: system-ui } memory-game, picture-puzzle, iframe { height: 100vh !important }</style>
${body}`;

/** The game as the site renders it, in a frame of its own, where the editor takes none of its keys. */
export function Preview({ attributes, isSelected }: EditProps): ReactNode {
  const [body, setBody] = wp.element.useState('');
  const { source, options } = attributes;
  const given = attributes[source];

  wp.element.useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(() => {
      const data = { context: 'edit', attributes: { source, options, [source]: given } };
      void wp
        .apiFetch({ path: `/wp/v2/block-renderer/${metadata.name}`, method: 'POST', data })
        .then(
          (answer) => (answer as { rendered: string }).rendered,
          (error: unknown) => `<p role="alert">${escape((error as Error).message)}</p>`,
        )
        .then((markup) => isLatest && setBody(markup));
    }, PAUSE);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [source, given, options]);

  // Until the block is selected, a click on the game selects it.
  const pointerEvents = isSelected ? 'auto' : 'none';
  return h('iframe', {
    // A new frame adds no step to the browser's history.
    key: body,
    title: strings.preview,
    srcDoc: pageOf(body),
    style: { display: 'block', width: '100%', height: 480, border: 0, pointerEvents },
  });
}
