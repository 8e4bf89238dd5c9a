import type { Card } from '../../deck/deck.js';
import { emojiAddress } from '../../deck/emoji-address.js';
import type { Choice } from './choice.js';
import type { Names } from './languages.js';
import { picturesOf, type Topic } from './topics.js';

/** A topic's cards. A picture is left out if a language lacks its name, or has it for another picture too. */
export function cardsOf(
  topic: Topic,
  { speak, learn, form }: Choice,
  [spoken, learnt]: readonly [Names, Names],
): Card[] {
  const pairs = picturesOf(topic).flatMap((emoji) => {
    const [[meaning] = [], [word, note] = []] = [spoken[emoji], learnt[emoji]];
    if (!meaning || !word) return [];
    const shown = form === 'words' ? [meaning, word] : [word];
    return { emoji, meaning, word, note, shown: shown.map((text) => text.toLowerCase()) };
  });
  const isShared = (pair: (typeof pairs)[number]) =>
    pairs.some((other) => other !== pair && other.shown.some((text) => pair.shown.includes(text)));

  return pairs
    .filter((pair) => !isShared(pair))
    .map(({ emoji, meaning, word, note }) => ({
      face:
        form === 'words'
          ? { text: meaning, lang: speak }
          : { image: emojiAddress(emoji), alt: meaning, lang: speak },
      match: { text: word, lang: learn },
      ...(note && { note: `${word} ${note}` }),
    }));
}
