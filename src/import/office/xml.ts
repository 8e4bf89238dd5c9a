// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the library build finds its files only by following imports
/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { Problem } from '../../deck/problem.js';
import { paceOf } from '../files/pace.js';
import type { Input, Job } from '../source.js';

export type Attributes = (name: string) => string | undefined;

/** Tags and attributes go by their names without a prefix, which each program picks for itself. */
export interface Visitor {
  open?(tag: string, attribute: Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
  /** Ends the reading early. */
  isDone?(): boolean;
}

/** Shows a visitor one of a package's XML files. */
export type Visit = (path: string, visitor: Visitor) => Promise<void>;

const PIECE_LENGTH = 1 << 16;

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** The parser's own decoder garbles a reference to an emoji, or any other above U+FFFF. */
const withAstrals = (text: string) =>
  text.replace(/&#(x[\da-f]+|\d+);/gi, (reference, digits: string) => {
    const code = Number(`0${digits}`);
    return code > 0xffff && code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });

function parserFor(visitor: Visitor, fail: () => never) {
  return new Parser()
    .on('openTag', (tag, attributes, decode) => {
      let values: Map<string, string> | undefined;
      visitor.open?.(withoutPrefix(tag), (name) => {
        values ??= new Map(
          Object.entries(attributes()).map(([key, value]) => [withoutPrefix(key), value]),
        );
        const value = values.get(name);
        return value && decode(withAstrals(value));
      });
    })
    .on('text', (text, decode) => visitor.text?.(decode(withAstrals(text))))
    .on('cdata', (text) => visitor.text?.(text))
    .on('closeTag', (tag) => visitor.close?.(withoutPrefix(tag)))
    .on('error', fail);
}

/** Streams the files, since a sheet's XML is many times the size of its text. */
export function visitorOf(entries: readonly Input[], name: string, job: Job): Visit {
  const pace = paceOf(job);
  const files = new Map(entries.map((entry) => [entry.path.toLowerCase(), entry]));
  const fail = () => {
    throw new Problem('brokenArchive', name);
  };
  return async (path, visitor) => {
    const blob = await (files.get(path.toLowerCase()) ?? fail()).read();
    const reader = blob.stream().pipeThrough(new TextDecoderStream()).getReader();
    const parser = parserFor(visitor, fail);
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      for (let start = 0; start < chunk.value.length; start += PIECE_LENGTH) {
        parser.write(chunk.value.slice(start, start + PIECE_LENGTH));
        await pace();
      }
      if (visitor.isDone?.()) return reader.cancel();
    }
    parser.end();
  };
}
