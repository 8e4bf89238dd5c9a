import { fieldsOf, type Fields } from './fields.js';

/** One side of a card, in H5P's own values. */
export interface Side {
  readonly text?: unknown;
  readonly image?: unknown;
  readonly alt?: unknown;
  readonly audio?: unknown;
}

export interface Entry {
  readonly face: Side;
  readonly match: Side;
  readonly notes: readonly unknown[];
  /** Whether it makes twins when its second side is blank. */
  readonly mayBeTwins?: boolean;
}

/** A content type that has cards. */
export interface Activity {
  readonly library: RegExp;
  /** The parameter that lists its cards. */
  readonly list: string;
  entryOf(fields: Fields): Entry;
}

/** Flashcards writes `|` between the answers that it accepts, and `\|` for the sign itself. */
const answersIn = (answer: unknown) =>
  typeof answer === 'string'
    ? answer.replace(/\\\||\s*\|\s*/g, (mark) => (mark === '\\|' ? '|' : ' / '))
    : answer;

export const ACTIVITIES: readonly Activity[] = [
  {
    library: /^H5P\.(MemoryGame|ImagePair)\b/,
    list: 'cards',
    entryOf: (fields) => ({
      // In version 1.0, an entry is a bare picture.
      face: { image: fields.image ?? fields, alt: fields.imageAlt, audio: fields.audio },
      match: { image: fields.match, alt: fields.matchAlt, audio: fields.matchAudio },
      notes: [fields.description],
      mayBeTwins: true,
    }),
  },
  {
    library: /^H5P\.Dialogcards\b/,
    list: 'dialogs',
    entryOf: ({ text, answer, image, imageAltText, audio, tips }) => ({
      face: { text, image, alt: imageAltText, audio },
      match: { text: answer },
      notes: [fieldsOf(tips).front, fieldsOf(tips).back],
    }),
  },
  {
    library: /^H5P\.Flashcards\b/,
    list: 'cards',
    entryOf: ({ text, answer, image, imageAltText, tip }) => ({
      face: { text, image, alt: imageAltText },
      match: { text: answersIn(answer) },
      notes: [fieldsOf(tip).tip ?? tip],
    }),
  },
];

export const activityOf = (library: unknown): Activity | undefined =>
  typeof library === 'string' ? ACTIVITIES.find((one) => one.library.test(library)) : undefined;
