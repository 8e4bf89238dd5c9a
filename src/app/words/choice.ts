import { baseOf } from '../../locales/languages.js';
import { WORD_DECK } from '../decks/entry.js';
import { WORD_LANGUAGES } from './languages.js';
import { TOPICS, type Topic } from './topics.js';

export interface Choice {
  readonly speak: string;
  readonly learn: string;
  /** What the word to learn is paired with. */
  readonly form: 'pictures' | 'words';
}

/** `en.de.pictures`. It is part of links and of stored keys, so it must not change. */
export const choiceName = ({ speak, learn, form }: Choice): string =>
  [speak, learn, form].join('.');

export function readChoice(name = ''): Choice | undefined {
  const [speak = '', learn = '', form, ...rest] = name.split('.');
  if (rest.length || ![speak, learn].every((one) => WORD_LANGUAGES.includes(one))) return undefined;
  // A word and its picture serve a first reader, but a word and itself nobody.
  const isForm = form === 'pictures' || (form === 'words' && speak !== learn);
  return isForm ? { speak, learn, form } : undefined;
}

export const wordDeckId = (topic: Topic, choice: Choice): string =>
  `${WORD_DECK}${topic}.${choiceName(choice)}`;

export function readWordDeckId(id: string): [Topic, Choice] | undefined {
  const [named, ...rest] = id.slice(WORD_DECK.length).split('.');
  const [topic, choice] = [TOPICS.find((one) => one === named), readChoice(rest.join('.'))];
  return topic && choice && [topic, choice];
}

function wordLanguageOf(tag: string) {
  if (/^zh-(Hant|TW|HK|MO)/i.test(tag)) return 'zh-TW';
  return WORD_LANGUAGES.find((language) => language === baseOf(tag));
}

/**
 * A guess from the languages that the user reads, the app's first. Most of the world learns English,
 * and those who speak it learn Spanish, unless their browser names another language.
 */
export function firstChoice(tags: readonly string[]): Choice {
  const [speak = 'en', ...others] = new Set(tags.flatMap((tag) => wordLanguageOf(tag) ?? []));
  return { speak, learn: speak === 'en' ? (others[0] ?? 'es') : 'en', form: 'pictures' };
}
