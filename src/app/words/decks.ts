import { emojiAddress } from '../../deck/emoji-address.js';
import { emojiIn } from '../../pictures/used.js';
import type { OpenEntry } from '../decks/entry.js';
import { keepPictures } from '../offline/keep.js';
import type { AppStrings } from '../strings.js';
import { cardsOf } from './cards.js';
import { readWordDeckId, wordDeckId, type Choice } from './choice.js';
import { languageNamer, type Names } from './languages.js';
import { loadNames } from './names.js';
import { picturesOf, TOPICS, type Topic } from './topics.js';

/** Degrees between the hues of one topic and the next, so that neighbours differ in any grid. */
const HUE_STEP = 137;

export const topicName = (topic: Topic, { decks, topics }: AppStrings): string =>
  ({ ...decks, ...topics })[topic];

export function wordDeck(
  topic: Topic,
  choice: Choice,
  names: readonly [Names, Names],
  strings: AppStrings,
): OpenEntry {
  const { speak, learn, form } = choice;
  const cards = cardsOf(topic, choice, names);
  const languages = (form === 'words' ? [speak, learn] : [learn]).map(languageNamer(strings.lang));
  const title = `${topicName(topic, strings)} · ${languages.join(' – ')}`;
  return {
    id: wordDeckId(topic, choice),
    origin: 'built-in',
    title,
    pairs: cards.length,
    pictures: form === 'pictures' ? cards.length : 0,
    deck: { version: 1, title, cards },
    cover: picturesOf(topic)
      .slice(0, 3)
      .map((emoji) => ({ image: emojiAddress(emoji) })),
    hue: (90 + HUE_STEP * TOPICS.indexOf(topic)) % 360,
  };
}

/** Nothing, if there is no such deck. Its pictures are kept from now on, dealt or not. */
export async function openWordDeck(
  id: string,
  strings: AppStrings,
): Promise<OpenEntry | undefined> {
  const named = readWordDeckId(id);
  if (!named) return undefined;
  const [topic, choice] = named;
  const entry = wordDeck(topic, choice, await loadNames(choice), strings);
  keepPictures(emojiIn(entry.deck));
  return entry;
}
