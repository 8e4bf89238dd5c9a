import { MAX_CARDS, MAX_CHARACTERS, type Card, type Face } from '../../deck/deck.js';
import { pairLook } from '../../deck/looks.js';
import { Problem } from '../../deck/problem.js';
import type { Medium } from '../../media/bundle.js';
import { bundleOf } from '../files/bundle-of.js';
import { nameOf } from '../files/path.js';
import { prepareAll } from '../files/prepare.js';
import { skip, unused } from '../files/report.js';
import type { Job, Skipped, Source } from '../source.js';
import type { MediaFile } from '../files/survey.js';
import { arrange, type Group, type Side } from './arrange.js';
import { captionsOf } from './caption.js';
import { smallerCopies } from './densities.js';

type Usable = ReadonlyMap<MediaFile, Medium>;

/** Makes a deck of pictures and sounds, which their names put into pairs. */
export async function openPictures(
  all: readonly MediaFile[],
  name: string,
  job: Job,
): Promise<Source> {
  const smaller = smallerCopies(all);
  const files = all.filter((file) => !smaller.has(file));
  const count = arrange(files).groups.length;
  if (count > MAX_CARDS) throw new Problem('tooManyCards', count);

  const usable = new Map<MediaFile, Medium>();
  const broken: Skipped[] = [];
  for (const [file, outcome] of await prepareAll(files, job)) {
    if (outcome instanceof Problem) broken.push(skip(file, outcome.cause));
    else
      usable.set(
        { ...file, kind: outcome.blob.type.startsWith('image') ? 'image' : 'audio' },
        outcome,
      );
  }
  if (broken[0] && usable.size === 0) throw new Problem(...broken[0].cause);

  const { back, groups } = arrange([...usable.keys()]);
  const { cards, repeats } = cardsOf(groups, usable);
  const media = new Map([...usable.values()].map(({ address, blob }) => [address, blob]));
  const title = name.normalize().slice(0, MAX_CHARACTERS);
  const deck = { version: 1, title, back: back && usable.get(back)?.address } as const;
  const canCaption = cards.some(({ face, match }) => face.alt && !match);

  return {
    read: ({ captions = false } = {}) => ({
      ...bundleOf({ ...deck, cards: captions ? cards.map(captioned) : cards }, media),
      skipped: [...broken, ...repeats, ...[...smaller].map(unused)],
      choices: canCaption ? { captions } : {},
    }),
  };
}

const captioned = (card: Card): Card =>
  card.match || !card.face.alt ? card : { ...card, match: { text: card.face.alt } };

function cardsOf(groups: readonly Group[], usable: Usable) {
  const faceOf = ({ file, sound }: Side, alt?: string): Face => ({
    alt,
    audio: sound && usable.get(sound)?.address,
    [file.kind]: usable.get(file)?.address,
  });

  const repeats: Skipped[] = [];
  const byLook = new Map<string, { card: Card; first: string; copies: number }>();
  const captions = captionsOf(groups.map(({ name }) => name));
  for (const [index, { face, match }] of groups.entries()) {
    const alt = captions[index];
    // At the card table, a card without a name goes by its number, which a repeat must not shift.
    const number = !alt && index !== byLook.size && { id: `#${index + 1}` };
    const card = { ...number, face: faceOf(face, alt), match: match && faceOf(match, alt) };
    const known = byLook.get(pairLook(card));
    if (known) {
      known.copies++;
      const files = [face.file, face.sound, match?.file, match?.sound].filter((file) => !!file);
      repeats.push(
        ...files.map((file) => skip(file, ['repeatedMedium', nameOf(file.path), known.first])),
      );
    } else byLook.set(pairLook(card), { card, first: nameOf(face.file.path), copies: 1 });
  }
  const cards = [...byLook.values()].map(({ card, copies }): Card =>
    copies > 1 ? { ...card, copies } : card,
  );
  return { cards, repeats };
}
