import assert from 'node:assert/strict';
import { test } from 'node:test';
import { annotationsOf } from '../../../scripts/pictures/cldr.js';
import { INSTALLED } from '../../../scripts/pictures/installed.js';
import { LIBRARY } from '../../../scripts/pictures/library.js';
import { namesOf, PLAIN_NAMES } from '../../../scripts/pictures/names.js';
import { pinyinOf, wordNames } from '../../../scripts/pictures/word-names.js';
import { CHINESE, PICTURES } from '../decks/pictures.js';
import { cardsOf } from './cards.js';
import { firstChoice, readWordDeckId } from './choice.js';
import { WORD_LANGUAGES } from './languages.js';
import { picturesOf, TOPICS } from './topics.js';

const NAMES = Object.fromEntries(WORD_LANGUAGES.map((one) => [one, wordNames(one)]));
const cards = (topic, speak, learn, form) =>
  cardsOf(topic, { speak, learn, form }, [NAMES[speak], NAMES[learn]]);

test('the library has every picture of the built-in decks', () => {
  const used = [...INSTALLED, ...TOPICS.flatMap(picturesOf)];
  assert.deepEqual(
    used.filter((emoji) => !LIBRARY.has(emoji)),
    [],
  );
});

test('any two languages give every topic eight pairs or more, with no word in two of them', () => {
  for (const speak of WORD_LANGUAGES)
    for (const learn of WORD_LANGUAGES)
      for (const topic of TOPICS) {
        const pairs = cards(topic, speak, learn, speak === learn ? 'pictures' : 'words');
        const words = pairs.flatMap(({ face, match }) => [
          ...new Set([face.text ?? face.image, match.text].map((text) => text.toLowerCase())),
        ]);
        assert.ok(pairs.length >= 8, `${topic} ${speak} ${learn}`);
        assert.equal(new Set(words).size, words.length, `${topic} ${speak} ${learn}`);
      }
});

test('each side has its language, and Chinese has its pinyin', () => {
  assert.deepEqual(cards('farm', 'de', 'zh', 'pictures')[3], {
    face: { image: 'emoji:🐕', alt: 'Hund', lang: 'de' },
    match: { text: '狗', lang: 'zh' },
    note: '狗 gǒu',
  });
  assert.deepEqual(cards('fruit', 'ru', 'fr', 'words')[0], {
    face: { text: 'яблоко', lang: 'ru' },
    match: { text: 'pomme', lang: 'fr' },
  });
  assert.deepEqual(['企鹅', '橘子', 'T恤'].map(pinyinOf), ['qǐ’é', 'júzi', 'Txù']);
});

test('a pair is left out if a name is missing, or is that of another picture too', () => {
  const spoken = { '🐕': ['dog'], '🐈': ['cat'], '🐎': ['horse'], '🐄': ['cow'], '🐖': ['pig'] };
  const learnt = {
    '🐕': ['a'],
    '🐈': ['A'],
    '🐎': ['cow'],
    '🐄': ['b'],
    '🐑': ['c'],
    '🐖': ['pig'],
  };
  const left = (form) =>
    cardsOf('farm', { speak: 'en', learn: 'de', form }, [spoken, learnt]).map(
      ({ match }) => match.text,
    );
  assert.deepEqual(left('pictures'), ['b', 'pig', 'cow']);
  assert.deepEqual(left('words'), ['pig']);
});

test('a plain name is one that CLDR has for its picture', () => {
  const strangers = Object.entries(PLAIN_NAMES).flatMap(([language, names]) => {
    const annotationOf = annotationsOf(language);
    return Object.entries(names).flatMap(([emoji, word]) => {
      const { name, keywords } = annotationOf(emoji);
      return word === null || [name, ...keywords].some((one) => one.includes(word)) ? [] : word;
    });
  });
  // "Chinese words" has always taught this, and stored games hold it.
  assert.deepEqual(strangers, ['鸡蛋']);
});

test('no animal is a face', () => {
  const FACE = /face|gesicht|tête|cara d|rosto|морда|голова|głowa|hlava|hoved|ansikte|の顔|얼굴/i;
  const faces = Object.values(NAMES).flatMap((names) =>
    ['farm', 'animals'].flatMap(picturesOf).filter((emoji) => FACE.test(names[emoji]?.[0])),
  );
  assert.deepEqual(faces, []);
});

test('"English words" and "Chinese words" teach what they did, by the same names', () => {
  const [english, chinese] = ['en', 'zh'].map((language) => {
    const nameOf = namesOf(language);
    return PICTURES.words.map((emoji) => nameOf(emoji).text);
  });
  assert.equal(
    english.join(' '),
    'dog cat fish bird horse apple bread egg milk house door chair bed book pencil key scissors umbrella clock sun moon star tree flower fire mountain car hat shoe balloon',
  );
  assert.deepEqual(CHINESE, { words: chinese, pinyin: chinese.map(pinyinOf) });
});

test('the first choice follows the languages that the user reads', () => {
  const guess = (...tags) => Object.values(firstChoice(tags)).slice(0, 2).join();
  assert.equal(guess('de', 'de-AT', 'fr'), 'de,en');
  assert.equal(guess('en', 'en-GB'), 'en,es');
  assert.equal(guess('en', 'en-CA', 'fr-CA'), 'en,fr');
  assert.equal(guess('zh-Hant', 'zh-HK'), 'zh-TW,en');
  assert.equal(guess('no'), 'nb,en');
  assert.equal(guess('tlh'), 'en,es');
});

test('an id names a topic, two languages and a form, or no deck', () => {
  assert.deepEqual(readWordDeckId('words.sea.en.zh-TW.words'), [
    'sea',
    { speak: 'en', learn: 'zh-TW', form: 'words' },
  ]);
  for (const id of ['moon.en.de.words', 'sea.en.xx.words', 'sea.en.en.words', 'sea.en.de', ''])
    assert.equal(readWordDeckId(`words.${id}`), undefined);
});
