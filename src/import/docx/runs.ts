import { inPosition } from '../office/raised.js';
import type { Attributes } from '../office/xml.js';
import { symbolOf } from './symbols.js';

/** Tags that stand for a character. An equation's are its fraction bar and the like. */
const SIGNS: Partial<Record<string, string>> = {
  'r/tab': '\t',
  'r/ptab': '\t',
  'r/br': '\n',
  'r/cr': '\n',
  'r/noBreakHyphen': '-',
  'f/den': '/',
  'rad/e': '√',
};

const EQUATION_POSITIONS: Partial<Record<string, string>> = {
  sup: 'superscript',
  deg: 'superscript',
  sub: 'subscript',
};

/** The parts of an equation that are read as one, if they have more than one term. */
const GROUPS = /^(f\/num|f\/den|rad\/e)$/;

/** A switch is on unless it says otherwise. */
export const isOn = (attribute: Attributes): boolean =>
  !/^(0|false|off)$/.test(attribute('val') ?? '');

/** Turns the runs of one paragraph into its text. `tags` are the open tags, the innermost last. */
export class Runs {
  /** The paragraph's text, and that of each open part of an equation. */
  readonly #texts = [''];
  #run: { position?: string; isHidden?: boolean } = {};

  open(tags: readonly string[], attribute: Attributes): void {
    const [parent, tag] = tags.slice(-2);
    if (tag === 'r') this.#run = {};
    if (parent === 'rPr' && tag === 'vertAlign') this.#run.position = attribute('val');
    if (parent === 'rPr' && tag === 'vanish' && tags.at(-3) === 'r') {
      this.#run.isHidden = isOn(attribute);
    }
    this.#write(SIGNS[`${parent}/${tag}`] ?? '');
    if (tag === 'sym') this.#write(symbolOf(attribute('font'), attribute('char')));
    if (isEquationPart(tags)) this.#texts.push('');
  }

  add(tags: readonly string[], text: string): void {
    if (tags.at(-1) === 't') this.#write(inPosition(text, this.#run.position));
  }

  close(tags: readonly string[]): void {
    if (tags.at(-1) === 'r') this.#run = {};
    if (!isEquationPart(tags)) return;
    const text = this.#texts.pop() ?? '';
    const position = EQUATION_POSITIONS[tags.at(-1) ?? ''];
    const needsBrackets = tags.at(-2) === 'd' || /.[+\-−/·×]/.test(text);
    this.#write(inPosition(needsBrackets ? `(${text})` : text, position));
  }

  #write(text: string) {
    if (!this.#run.isHidden) this.#texts.push((this.#texts.pop() ?? '') + text);
  }

  get text(): string {
    return this.#texts.join('');
  }
}

function isEquationPart(tags: readonly string[]) {
  const [parent, tag = ''] = tags.slice(-2);
  const place = `${parent}/${tag}`;
  return Object.hasOwn(EQUATION_POSITIONS, tag) || GROUPS.test(place) || place === 'd/e';
}
