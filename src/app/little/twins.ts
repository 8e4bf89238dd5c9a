import { sidesOf, type Deck, type Face } from '../../deck/deck.js';
import { captionOf } from '../../import/pictures/caption.js';

/** Digits, an extension, a path or underscores. */
const FILE_NAME = /[\d_/\\]|\S\.\p{L}/u;

const isSayable = (words?: string) => !!words && !FILE_NAME.test(words) && !!captionOf(words);

/** A picture alone, named by the words on it, on its partner or behind it. */
function pictureOf(face: Face, partner: Face): Face {
  const names = [
    { alt: face.text, lang: face.lang },
    ...(partner.image ? [] : [{ alt: partner.text, lang: partner.lang }]),
    { alt: face.alt, lang: face.lang },
  ];
  const { image, audio, credit } = face;
  return { image, audio, credit, ...names.find(({ alt }) => isSayable(alt)) };
}

/** Each picture of a deck as a pair of twins, with nothing to read. */
export function twinsOf({ cards, back }: Deck): Deck {
  const faces = cards.flatMap((card) => {
    const [face, match] = sidesOf(card);
    return [pictureOf(face, match), pictureOf(match, face)].filter(({ image }) => image);
  });
  const distinct = new Map(faces.map((face) => [face.image, { face }]));
  return { version: 1, back, cards: [...distinct.values()] };
}
