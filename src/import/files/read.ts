import { Problem } from '../../deck/problem.js';
import { MAX_FILE_BYTES } from '../../media/limits.js';
import { nameOf } from './path.js';
import type { Input } from '../source.js';

/** Reads a file that is within the limit. Rejects only with a `Problem`. */
export async function readFile(input: Input, limit = MAX_FILE_BYTES): Promise<Blob> {
  if (input.size > limit) throw new Problem('fileTooLarge', nameOf(input.path));
  try {
    const file = await input.read();
    // A picked file that has since been moved fails only once its bytes are asked for.
    if (file instanceof File) await file.slice(0, 1).arrayBuffer();
    return file;
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('unreadableFile', nameOf(input.path));
  }
}

/** In UTF-8, or in the UTF-16 that Windows programs mark as such. */
export async function readText(input: Input): Promise<string> {
  const bytes = new Uint8Array(await (await readFile(input)).arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(
    bytes,
  );
}

export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem('notJson', name, (error as SyntaxError).message);
  }
}

/** For `catch`: gives bad input as a value. Any other error is a bug, and is thrown on. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  throw error;
}
