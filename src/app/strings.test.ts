import { expect } from 'chai';
import { describe, it } from 'node:test';
import { pairLook } from '../deck/looks.js';
import { LANGUAGES } from '../locales/compiled/languages.js';
import { withoutIsolates } from '../locales/format.js';
import { catalog } from './decks/catalog.js';
import { en } from './strings.js';

const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');
const BUNDLES = ['app', 'problems', 'memory', 'puzzle', 'table'];

const bundle = async (name, language) =>
  (await import(`../locales/compiled/${name}.ts`)).translate(language);
const app = (language) => bundle('app', language);

/** One for each plural form of Arabic, and a million, which has its own in the Romance languages. */
const COUNTS = [0, 1, 2, 3, 11, 100, 1e6];

/** What comes before the counts, where a number cannot stand in for it. */
const ARGUMENTS = { option: ['pairs', 'x'], chosen: ['a.png'] };
for (const name of ['chart', 'tie', 'away', 'asked', 'awaited']) ARGUMENTS[name] = [['A', 'B']];

/** Every `[path, text]` that a dictionary can give. */
const textsOf = (value, path = []) =>
  typeof value === 'function'
    ? COUNTS.map((count) => [path, value(...(ARGUMENTS[path.at(-1)] ?? []), count, count, count)])
    : value instanceof Object
      ? Object.entries(value).flatMap(([key, one]) => textsOf(one, [...path, key]))
      : [[path, value]];

describe('the translations', () => {
  for (const language of TRANSLATED) {
    it(`give text for every string and count, in ${language}`, async () => {
      const all = await Promise.all(BUNDLES.map((name) => bundle(name, language)));
      const texts = textsOf(all);
      expect(texts.length).to.be.above(1000);
      expect(
        texts.filter(
          ([, text]) =>
            typeof text !== 'string' || /^$|undefined|NaN|#(?![\da-f]{6})|\[object/.test(text),
        ),
      ).to.eql([]);
    });

    it(`rename the built-in decks but keep what storage knows them by, in ${language}`, async () => {
      const [english, other] = [catalog(en), catalog(await app(language))];
      const identity = ({ id, deck }) => [id, deck.cards.map(pairLook)];
      expect(other.map(identity)).to.eql(english.map(identity));
      expect(other[0].deck.cards[0].face.alt).not.to.equal('fox');
    });
  }

  it('choose plural forms', async () => {
    const forms = async (language, counts) => counts.map((await app(language)).pairs);
    expect(await forms('ar', [0, 1, 2, 3, 11, 100, 103])).to.eql([
      'لا أزواج',
      'زوج واحد',
      'زوجان',
      '3 أزواج',
      '11 زوجًا',
      '100 زوج',
      '103 أزواج',
    ]);
    expect(await forms('fr', [0, 1, 2])).to.eql(['0 paire', '1 paire', '2 paires']);
    expect(await forms('pt', [0, 1, 2])).to.eql(['0 pares', '1 par', '2 pares']);
    expect([1, 2].map(en.pairs)).to.eql(['1 pair', '2 pairs']);
  });

  it('write numbers and lists as the language does', async () => {
    const [de, memory] = [await app('de'), await bundle('memory', 'de')];
    expect([de.pairs(12_000), de.seconds(1.5), de.percent(80), memory.tie(['A', 'B', 'C'])]).to.eql(
      ['12.000 Paare', '1,5 s', '80\u00a0%', 'Unentschieden: A, B und C'],
    );
  });

  it('isolate names in Arabic, but store no marks in a title', async () => {
    expect((await bundle('memory', 'ar')).theirTurn('Ann B.')).to.equal('دور \u2068Ann B.\u2069.');
    expect(withoutIsolates((await app('ar')).copyOf('Verbs'))).to.equal('Verbs (نسخة)');
  });
});
