import { isDecklist } from '../../deck/decklist.js';
import { Problem } from '../../deck/problem.js';
import { finderOf } from '../../import/files/finder.js';
import { namedKindOf } from '../../import/files/kind.js';
import { isLitter } from '../../import/files/path.js';
import { prepareAll } from '../../import/files/prepare.js';
import type { Input, Job, Reading, Source } from '../../import/source.js';
import type { About } from '../../import/table/table.js';
import { openText } from '../../import/typed/typed.js';

export type FindPicture = About['findMedium'];

/** Looks a card's picture up among some files. Nothing, if none of them is a picture. */
export async function picturesAmong(files: readonly Input[], job: Job = {}): Promise<FindPicture> {
  const pictures = files.filter((file) => !isLitter(file) && namedKindOf(file) === 'image');
  if (!pictures.length) return undefined;
  const [prepared, find] = [await prepareAll(pictures, job), finderOf(pictures)];
  return (name) => {
    const file = find(name);
    const outcome = file && prepared.get(file);
    return outcome instanceof Problem ? undefined : outcome;
  };
}

/** Opens typed text. If it is a decklist, its cards find their pictures. */
export function openTyped(text: string, findMedium?: FindPicture): Source {
  const plain = openText(text);
  return {
    read(choices) {
      const reading = plain.read(choices);
      return findMedium && isDecklist(reading.deck)
        ? openText(text, { findMedium }).read(choices)
        : reading;
    },
  };
}

/** Reads text that is known to be a decklist, even if it looks like a list of words. */
export function readDecklist(text: string, findMedium?: FindPicture): Reading {
  const source = openText(text, { findMedium });
  const guessed = source.read();
  const reading = isDecklist(guessed.deck) ? guessed : source.read({ layout: 'decklist' });
  if (!reading.deck.cards.length) throw new Problem('empty');
  return reading;
}
