import type { ReactNode } from 'react';
import { strings } from './strings.js';
import { h, wp, type Block, type EditProps } from './wordpress.js';

const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;

/** Drops the options that the panel hides for this source, since nobody could then unset them. */
export function optionsFor(source: Block['source'], options: Block['options']): Block['options'] {
  const isShown = ([name]: [string, unknown]) =>
    source === 'link' ? name === 'sound' : source !== 'text' || name !== 'game';
  return Object.fromEntries(Object.entries(options).filter(isShown));
}

/** The block's side panel. A link brings its own game and settings, and only pictures make a puzzle. */
export function Options({ attributes: { source, options }, setAttributes }: EditProps): ReactNode {
  const set = (change: Record<string, string>) => {
    const kept = Object.entries({ ...options, ...change }).filter(([, value]) => value);
    setAttributes({ options: Object.fromEntries(kept) });
  };
  const number = (name: string, label: string, max: number) =>
    h(TextControl, {
      key: name,
      label,
      type: 'number',
      min: 2,
      max,
      value: options[name] ?? '',
      onChange: (value) => set({ [name]: value }),
    });
  const flag = (name: string, label: string) =>
    h(ToggleControl, {
      key: name,
      label,
      checked: !!options[name],
      onChange: (isOn) => set({ [name]: isOn ? '1' : '' }),
    });
  const game = h(SelectControl, {
    key: 'game',
    label: strings.game,
    value: options.game ?? '',
    options: [
      { value: '', label: strings.memory },
      { value: 'puzzle', label: strings.puzzle },
    ],
    onChange: (value) => set({ game: value }),
  });
  const level =
    options.game === 'puzzle'
      ? [number('rows', strings.rows, 12), number('cols', strings.columns, 12)]
      : [
          number('pairs', strings.pairCount, 100),
          flag('face-up', strings.faceUp),
          flag('relaxed', strings.relaxed),
        ];
  return h(
    PanelBody,
    { title: strings.settings },
    source === 'pictures' || source === 'file' ? game : null,
    source === 'link' ? null : level,
    flag('sound', strings.sound),
  );
}
