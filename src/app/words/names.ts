import { markUnfetched } from '../offline/chunks.js';
import type { Choice } from './choice.js';
import { namesPath, type Names } from './languages.js';

const loaded = new Map<string, Promise<Names>>();

async function fetchNames(language: string): Promise<Names> {
  try {
    const response = await fetch(namesPath(language));
    if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
    return (await response.json()) as Names;
  } catch (error) {
    loaded.delete(language);
    throw markUnfetched(error as Error);
  }
}

function namesIn(language: string) {
  const names = loaded.get(language) ?? fetchNames(language);
  loaded.set(language, names);
  return names;
}

/** The names in the language that is spoken, and in the one that is learnt. */
export const loadNames = ({ speak, learn }: Choice): Promise<[Names, Names]> =>
  Promise.all([namesIn(speak), namesIn(learn)]);
