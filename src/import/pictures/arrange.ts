import { fold, folderOf, stemOf } from '../files/path.js';
import type { MediaFile } from '../files/survey.js';
import { withoutDensity } from './densities.js';

const plainStemOf = (path: string) => withoutDensity(stemOf(path));

/** The files of one face. */
export interface Side {
  /** The first of them. */
  readonly file: MediaFile;
  /** The sound that goes with a picture. */
  sound?: MediaFile;
}

/** The files of one card, and the name that they share. */
export interface Group {
  readonly name: string;
  readonly face: Side;
  readonly match?: Side;
}

const CARD_BACK = /^(card[\s_-]?back|back[\s_-]?(side|of[\s_-]?cards?))$/i;

/** Works out from names alone which files make which card, in the files' order. */
export function arrange(files: readonly MediaFile[]): { back?: MediaFile; groups: Group[] } {
  const sides = joinSounds(files);
  const named = (name: RegExp) =>
    sides.find(
      ({ file, sound }) => file.kind === 'image' && !sound && name.test(plainStemOf(file.path)),
    );
  // In a deck of parts of the body, `cardback` leaves `back` free to be a card.
  const back = sides.length > 1 ? (named(CARD_BACK) ?? named(/^back$/i)) : undefined;
  return { back: back?.file, groups: pairUp(sides.filter((side) => side !== back)) };
}

/** A sound joins a picture of the same stem: in its own folder, or else in any. */
function joinSounds(files: readonly MediaFile[]): Side[] {
  const sides = new Set(files.map((file): Side => ({ file })));
  const keys = [(path: string) => folderOf(path) + plainStemOf(path), plainStemOf];
  for (const keyOf of keys) {
    const silent = [...sides].filter(({ file, sound }) => file.kind === 'image' && !sound);
    const pictures = new Map(silent.reverse().map((side) => [fold(keyOf(side.file.path)), side]));
    for (const side of sides) {
      const picture = side.file.kind === 'audio' && pictures.get(fold(keyOf(side.file.path)));
      if (!picture || picture.sound) continue;
      picture.sound = side.file;
      sides.delete(side);
    }
  }
  return [...sides];
}

/** The letter stands apart or follows a digit, so that `pizza` is not `pizz`, side a. */
const LETTERED = /^(.+?)(?:[\s._-]{1,3}|(?<=\d))([a-c])$/i;

function pairUp(sides: readonly Side[]): Group[] {
  const series = new Map<string, { name: string; letters: string[]; sides: Side[] }>();
  for (const side of sides) {
    const [, name, letter] = LETTERED.exec(plainStemOf(side.file.path)) ?? [];
    if (!name || !letter) continue;
    const key = fold(folderOf(side.file.path) + name);
    const found = series.get(key) ?? { name, letters: [], sides: [] };
    found.letters.push(letter.toLowerCase());
    found.sides.push(side);
    series.set(key, found);
  }

  const pairs = new Map<Side, Group>();
  for (const { name, letters, sides } of series.values()) {
    const [face, match] = ['a', 'b'].map((letter) => sides[letters.indexOf(letter)]);
    // With a `c` as well, as in vitamins, the letters count and do not pair.
    if (!face || !match || letters.includes('c')) continue;
    const pair = { name, face, match };
    pairs.set(face, pair).set(match, pair);
  }
  const alone = (face: Side): Group => ({ name: plainStemOf(face.file.path), face });
  return [...new Set(sides.map((side) => pairs.get(side) ?? alone(side)))];
}
