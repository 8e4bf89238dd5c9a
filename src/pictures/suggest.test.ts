import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outcomesOf, scoreOf } from '../../bench/pictures/accuracy.js';
import { LANGUAGES as NAMED } from '../../scripts/pictures/cldr.js';
import { LIBRARY } from '../../scripts/pictures/library.js';
import { suggest } from './index.js';
import { guessLanguage } from './words/guess-language.js';
import { rankList } from './words/list.js';
import { indexedLanguage, LANGUAGES, loadIndex } from './words/load.js';
import { searchPictures } from './words/search.js';

const sureOf = (pictures) => pictures.find(({ sure }) => sure)?.emoji;

async function surePictures(pairs, languages, taken = []) {
  const indexes = await Promise.all(languages.map(loadIndex));
  const rows = pairs.map((texts) => ({
    key: texts[0],
    sides: texts.map((text, side) => ({ text, index: indexes[side] })),
  }));
  return rankList(rows, taken).map(sureOf);
}

test('gives the best picture first, with its name in the language', async () => {
  const [first, ...rest] = await suggest('Hund', 'de');
  assert.deepEqual(first, { emoji: '🐕', name: 'Hund', sure: true });
  assert.ok(rest.length && rest.every(({ sure }) => sure === false));
});

test('reads words as teachers write them', async () => {
  const cases = {
    de: { 'die Banane, -n': '🍌', BANANEN: '🍌', Äpfel: '🍎', 'Hund, der': '🐕', Loewe: '🦁' },
    en: { 'to run': '🏃', '(to) swim': '🏊', 'a carrot (n.)': '🥕', 'bat (animal)': '🦇' },
    fr: { 'l’elephant (m.)': '🐘', 'les fraises': '🍓', 'clé / clef': '🔑' },
    es: { 'los leones': '🦁' },
    ru: { 'соба\u0301ка': '🐕' },
    ja: { いぬ: '🐕', '犬（いぬ）': '🐕' },
    ar: { الْكَلْب: '🐕' },
  };
  for (const [lang, words] of Object.entries(cases))
    for (const [word, emoji] of Object.entries(words))
      assert.equal(sureOf(await suggest(word, lang)), emoji, word);
});

test('is not sure of abstract words, two meanings, look-alikes or sentences', async () => {
  const cases = {
    en: [
      'mouse',
      'bat',
      'orange',
      'wisdom',
      'to watch',
      'a big dog',
      'dog / cat',
      'constructor',
      '',
    ],
    de: ['die Maus', 'das Dach', 'die Reise', 'Stier'],
    es: ['libre'],
  };
  for (const [lang, words] of Object.entries(cases))
    for (const word of words) assert.equal(sureOf(await suggest(word, lang)), undefined, word);
  const [first, second] = await suggest('mouse', 'en');
  assert.deepEqual([first.emoji, second.emoji], ['🐁', '🖱️']);
});

test('every language has an index of pictures that the library has', async () => {
  assert.deepEqual(LANGUAGES, [...NAMED, 'sr-Latn']);
  for (const language of LANGUAGES) {
    const { pictures } = await loadIndex(language);
    assert.ok([...pictures.keys()].every((emoji) => LIBRARY.has(emoji)));
    assert.equal(sureOf(await suggest(pictures.get('🦒').name, language)), '🦒', language);
  }
});

test('regions fall back, other languages give nothing, and misuse is named', async () => {
  const tags = ['de-AT', 'PT_br', 'zh-HK', 'zh-CN', 'no', 'sr-Latn-RS', 'la', 'und', 'not a tag'];
  const found = ['de', 'pt', 'zh-TW', 'zh', 'nb', 'sr-Latn', undefined, undefined, undefined];
  assert.deepEqual(tags.map(indexedLanguage), found);
  assert.deepEqual(await suggest('canis', 'la'), []);
  await assert.rejects(suggest('dog'), /a word and a language tag/);
});

test('a translation settles a meaning, or speaks against a picture', async () => {
  const pairs = [
    ['Fledermaus', 'bat'],
    ['Computermaus', 'mouse'],
    ['Maus', 'mouse'],
    ['Bank', 'bench'],
  ];
  assert.deepEqual(await surePictures(pairs, ['de', 'en']), ['🦇', '🖱️', undefined, undefined]);
  const defined = [['owl', 'a bird that hunts at night']];
  assert.deepEqual(await surePictures(defined, ['en', 'en']), ['🦉']);
});

test('a column in another language than its index has no say', async () => {
  const pairs = Object.entries({
    dog: 'canis',
    cat: 'feles',
    horse: 'equus',
    fox: 'vulpes',
    owl: 'noctua',
  });
  assert.deepEqual(await surePictures(pairs, ['en', 'de']), ['🐕', '🐈', '🐎', '🦊', '🦉']);
});

test('two different words never get the same picture', async () => {
  const words = [['dog'], ['dogs'], ['dog'], ['cat']];
  assert.deepEqual(await surePictures(words, ['en'], ['🐈']), ['🐕', undefined, '🐕', undefined]);
});

test('works out the language of a few words, or says that it cannot', async () => {
  const lists = {
    de: ['der Hund', 'die Katze', 'die Freiheit'],
    it: ['cane', 'gatto', 'cavallo', 'tavolo'],
    uk: ['кіт', 'кінь', 'жаба', 'лисиця'],
    ko: ['고양이', '기린', '펭귄'],
  };
  for (const [lang, words] of Object.entries(lists))
    assert.equal(await guessLanguage(words, ['en']), lang);
  assert.equal(await guessLanguage(['noctua', 'vulpes', 'equus'], ['en']), undefined);
});

test('a search finds the start of a word, in any of its languages, and an emoji', async () => {
  const indexes = await Promise.all(['en', 'de'].map(loadIndex));
  const first = (query) => searchPictures(query, indexes)[0]?.name;
  assert.deepEqual(['gira', 'schmetterl', '🦊', ' '].map(first), [
    'giraffe',
    'butterfly',
    'fox',
    undefined,
  ]);
});

test('meets its targets on the words that it was not tuned on', async () => {
  for (const outcomes of Object.values(await outcomesOf('held-out'))) {
    const { found, right } = scoreOf(outcomes);
    assert.ok(found >= 80 && right >= 95, `${found}% found, ${right}% right`);
  }
});
