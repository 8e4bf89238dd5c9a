import type { Card, Deck, Face } from '../../deck/deck.js';
import { emojiAt } from '../../deck/emoji-address.js';
import { mediaOf } from '../../deck/media.js';
import { Problem, type Cause } from '../../deck/problem.js';
import { bundleOf } from './bundle-of.js';
import { isRemote } from './finder.js';
import type { MediumKind } from './kind.js';
import { nameOf } from './path.js';
import { prepareAll } from './prepare.js';
import type { Input, Job, Reading, Skipped } from '../source.js';

/** The files that an address may stand for, best first. */
export type Locate = (address: string) => readonly Input[];

const MAX_QUOTED = 200;

/**
 * Moves a deck's addresses to media made from the files that came with it. Nothing is fetched:
 * any other address is reported, and its face makes do with its words.
 */
export async function attachMedia(draft: Deck, locate: Locate, job: Job): Promise<Reading> {
  const located = new Map(mediaOf(draft).map((address) => [address, locate(address)]));
  const prepared = await prepareAll([...new Set([...located.values()].flat())], job);
  const media = new Map<string, Blob>();
  const skipped = new Map<string, Skipped>();

  function attach(address: string | undefined, kind: MediumKind): string | undefined {
    if (!address) return undefined;
    if (kind === 'image' && emojiAt(address)) return address;
    const files = located.get(address) ?? [];
    const outcomes = files.map((file) => prepared.get(file));
    for (const outcome of outcomes) {
      if (outcome instanceof Problem || !outcome?.blob.type.startsWith(kind)) continue;
      media.set(outcome.address, outcome.blob);
      return outcome.address;
    }
    const place = files[0]?.path ?? address.slice(0, MAX_QUOTED);
    const [first] = outcomes;
    const cause = first instanceof Problem ? first.cause : whyNot(place, first && kind);
    skipped.set(address, { place, cause });
    return undefined;
  }

  function attachFace(face: Face): Face | undefined {
    const [image, audio] = [attach(face.image, 'image'), attach(face.audio, 'audio')];
    const onlyText = face.text && !face.image && !face.audio;
    if (image ?? audio ?? onlyText) return { ...face, image, audio };
    const text = face.text ?? face.alt;
    return text ? { text, lang: face.lang } : undefined;
  }

  const emptied: Skipped[] = [];
  const cards = draft.cards.flatMap((card, index): Card[] => {
    const [face, match] = [attachFace(card.face), card.match && attachFace(card.match)];
    if (face && (match ?? !card.match)) return [{ ...card, face, match }];
    emptied.push({ place: index + 1, cause: ['emptiedCard', index + 1] });
    return [];
  });
  const back = attach(draft.back, 'image');
  const theme = draft.theme && { ...draft.theme, logo: attach(draft.theme.logo, 'image') };
  return {
    ...bundleOf({ ...draft, back, theme, cards }, media),
    skipped: [...skipped.values(), ...emptied],
    choices: {},
  };
}

/** With `wanted`, the file is there but is of the other kind. */
function whyNot(place: string, wanted?: MediumKind): Cause {
  if (wanted) return [wanted === 'image' ? 'brokenPicture' : 'brokenSound', nameOf(place)];
  return [isRemote(place) ? 'remoteMedium' : 'absentMedium', place];
}
