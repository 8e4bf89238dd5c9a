import { inPosition } from '../office/raised.js';
import type { Attributes, Visit } from '../office/xml.js';

/** Gathers a cell's value, or a string's runs without the pronunciation that Japanese Excel adds. */
export class Runs {
  #text = '';
  #isInValue = false;
  #isPhonetic = false;
  #position?: string;

  open(tag: string, attribute: Attributes): void {
    if (tag === 'vertAlign') this.#position = attribute('val');
    if (tag === 'rPh') this.#isPhonetic = true;
    this.#isInValue = tag === 't' || tag === 'v';
  }

  add(text: string): void {
    if (this.#isInValue && !this.#isPhonetic) this.#text += inPosition(text, this.#position);
  }

  close(tag: string): void {
    if (tag === 'rPh') this.#isPhonetic = false;
    if (tag === 'r') this.#position = undefined;
    this.#isInValue = false;
  }

  /** The text since the last call, with escapes such as `_x000D_` undone. */
  take(): string {
    const text = this.#text;
    this.#text = '';
    return text
      .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
      .replace(/\r\n?/g, '\n');
  }
}

export async function readStrings(visit: Visit, path: string): Promise<string[]> {
  const strings: string[] = [];
  const runs = new Runs();
  await visit(path, {
    open: (tag, attribute) => runs.open(tag, attribute),
    text: (text) => runs.add(text),
    close(tag) {
      runs.close(tag);
      if (tag === 'si') strings.push(runs.take());
    },
  });
  return strings;
}
