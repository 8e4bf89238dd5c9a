import { seeded } from '../src/deck/index.js';

/** Accents that are hard: the extremes, both sides of where black and white tie, and other forms of colour. */
const ACCENTS = [
  ...['', '#000', '#fff', '#ff0', '#00f', '#0f0', '#f00', '#757575', '#767676', '#777', '#001a33'],
  ...['transparent', '#0a59f740', 'oklch(70% 0.37 145)', 'color(display-p3 1 0 0)'],
  ...['light-dark(gold, navy)', 'Highlight'],
];

/** What a page may say of itself. The last two are themes of its own, against its scheme. */
export const SCHEMES = [
  'color-scheme: normal',
  'color-scheme: dark',
  'color-scheme: normal; --flipdeck-surface: #1c1c28; --flipdeck-text: #eee',
  'color-scheme: dark; --flipdeck-surface: #fffdf5; --flipdeck-text: #111',
];

/** Accents as a deck writes them: the hard ones, and then any. */
export function deckAccents(seed, count) {
  const random = seeded(seed);
  const any = () =>
    `#${Math.floor(random() * 2 ** 24)
      .toString(16)
      .padStart(6, '0')}`;
  return ['#ffffff', '#ffff00', '#757575', '#777777', ...Array.from({ length: count }, any)];
}

/** Styles for a page's root: every accent in every scheme, on black, white or any other colour. */
export function pageStyles(seed, count) {
  const random = seeded(seed);
  const anyColour = () => `rgb(${[0, 0, 0].map(() => Math.floor(random() * 256)).join(' ')})`;
  return [...ACCENTS, ...Array.from({ length: count }, anyColour)].flatMap((accent, row) =>
    SCHEMES.map((scheme, column) => {
      const background = ['#000', '#fff', anyColour()][(row + column) % 3];
      return `${scheme}; background: ${background}; ${accent && `--flipdeck-accent: ${accent}`}`;
    }),
  );
}

/**
 * Runs in a page, and gives its root each of the styles. It lists the text under 4.5 : 1 and the
 * icons of controls under 3 : 1, with the first style that shows each. A canvas does the blending.
 */
export function faintIn(styles) {
  const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const parentOf = (one) => one.assignedSlot ?? one.parentElement ?? one.getRootNode().host;
  const lineOf = (one) => (one ? [...lineOf(parentOf(one)), one] : []);
  const known = new Map();

  function luminanceOf(layers) {
    const key = layers.join();
    if (known.has(key)) return known.get(key);
    for (const layer of layers) {
      canvas.fillStyle = layer;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    known.set(key, 0.2126 * r + 0.7152 * g + 0.0722 * b);
    return known.get(key);
  }

  const elements = [...document.body.querySelectorAll('*')];
  for (const { shadowRoot } of elements)
    elements.push(...(shadowRoot?.querySelectorAll('*') ?? []));
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const EXEMPT =
    '[inert], :disabled, [aria-disabled=true]:not(:has([part=front])), .unseen, .silent';
  const marks = elements
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .flatMap((one) => [
      ...(hasText(one) ? [{ one, least: 4.5 }] : []),
      ...(one.matches('[badge]') ? [{ one, least: 4.5, pseudo: '::after' }] : []),
      ...(one.matches('.button > .icon, .tool .icon') ? [{ one, least: 3 }] : []),
    ])
    .map((mark) => ({ ...mark, line: lineOf(mark.one) }))
    .filter(({ line }) => !line.some((one) => one.matches(EXEMPT)));

  const faint = new Map();
  for (const style of styles) {
    document.documentElement.style.cssText = style;
    const backgrounds = new Map();
    const backgroundOf = (one) =>
      backgrounds.get(one) ?? backgrounds.set(one, getComputedStyle(one).backgroundColor).get(one);
    for (const { one, least, pseudo, line } of marks) {
      const { color, backgroundColor } = getComputedStyle(one, pseudo);
      const behind = [...line.map(backgroundOf), ...(pseudo ? [backgroundColor] : [])];
      const both = [behind, [...behind, color]].map((layers) => luminanceOf(layers) + 0.05);
      const ratio = Math.max(...both) / Math.min(...both);
      if (ratio >= least || faint.has(one)) continue;
      const name = one.textContent.trim() || one.getAttribute('badge') || 'an icon';
      faint.set(one, `${name} has ${ratio.toFixed(2)} with ${style}`);
    }
  }
  return { checked: marks.length, faint: [...faint.values()] };
}
