import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { readCatalogues } from '../scripts/locales/catalogues.js';
import { compileCatalogues } from '../scripts/locales/compile.js';
import { valuesOf } from '../scripts/locales/message.js';

const root = mkdtempSync(join(tmpdir(), 'flipdeck-locales-'));
after(() => rmSync(root, { recursive: true }));
writeFileSync(join(root, 'package.json'), '{ "type": "module" }');

const english = () => JSON.parse(readFileSync('src/locales/en.json', 'utf8'));

/** Compiles these catalogues beside the real English, in a folder of their own. */
function compile(catalogues) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const file of ['en.json', 'format.ts', 'languages.ts'])
    cpSync(join('src/locales', file), join(folder, file));
  for (const [language, sections] of Object.entries(catalogues)) {
    const catalogue = { language: { name: language }, ...sections };
    writeFileSync(join(folder, `${language}.json`), JSON.stringify(catalogue));
  }
  compileCatalogues(folder);
  const load = (path) => import(pathToFileURL(join(folder, `${path}.ts`)).href);
  const strings = async (bundle, tag) => (await load(`compiled/${bundle}`)).translate(tag);
  return { folder, load, strings };
}

test('every catalogue parses, with just the values of English', () => {
  const { english, others } = readCatalogues('src/locales');
  for (const { language, messages } of others) {
    assert.ok(messages.size, language);
    for (const [path, message] of messages) {
      const values = valuesOf(english.messages.get(path));
      const own = Object.keys(valuesOf(message));
      assert.deepEqual(own.sort(), Object.keys(values).sort(), `${language}: ${path}`);
    }
  }
});

test('every language says all that a player sees, and runs its own way', () => {
  const { english, others } = readCatalogues('src/locales');
  const forAuthors = /^(forms|deckProblems|listProblems|fileProblems)\./;
  const forPlayers = [...english.messages.keys()].filter((path) => !forAuthors.test(path));
  const lacking = others.flatMap(({ language, messages }) =>
    forPlayers.filter((path) => !messages.has(path)).map((path) => `${language}: ${path}`),
  );
  assert.deepEqual([others.length >= 52, lacking], [true, []]);
  assert.deepEqual(
    others.filter(({ isRtl }) => isRtl).map(({ language }) => language),
    ['ar', 'fa', 'he', 'ur'],
  );
});

test('no catalogue passes off an English sentence as a translation', () => {
  const { english, others } = readCatalogues('src/locales');
  const isSentence = ({ value }) => /[a-z]+ [a-z]+ [a-z]+/i.test(value);
  const copied = others.flatMap(({ language, messages }) =>
    [...messages]
      .filter(
        ([path, message]) =>
          message.some(isSentence) && isDeepStrictEqual(message, english.messages.get(path)),
      )
      .map(([path]) => `${language}: ${path}`),
  );
  assert.deepEqual(copied, []);
});

test('a page’s own strings get their values in the order that was released', () => {
  const { messages } = readCatalogues('src/locales').english;
  const released = {
    'common.place': 'row, column',
    'memory.match': 'found, pairs',
    'modes.round': 'round, rounds',
    'puzzle.fromTo': 'from, to',
    'tableLog.by': 'name, deed',
    'tableLog.moved': 'card, from, to',
    'tableLog.turned': 'card, pose',
    'tableLog.revealed': 'card, zone',
    'tableLog.gained': 'by, life',
    'tableLog.lost': 'by, life',
    'deckProblems.unreachable': 'src, reason',
    'deckProblems.notJson': 'src, reason',
    'deckProblems.blank': 'card, field',
    'deckProblems.notText': 'card, field',
    'deckProblems.notAddress': 'card, field',
    'deckProblems.notCount': 'card, field',
    'deckProblems.unknown': 'card, field',
    'deckProblems.tooLong': 'card, field',
    'deckProblems.brokenBackup': 'name, part',
    'deckProblems.option': 'name, value',
    'listProblems.listDocument': 'name, format',
    'listProblems.lineTooLong': 'name, row',
    'listProblems.rowLacksMedium': 'row, file',
    'listProblems.rowExtraMedium': 'row, file',
    'fileProblems.tooManyEntries': 'name, limit',
    'pictureProblems.tooManyPixels': 'name, limit',
    'fileProblems.repeatedMedium': 'name, first',
    'fileProblems.otherH5p': 'name, type',
    'roomProblems.roomProtocol': 'page, server',
    'table.zoneOf': '0, 1',
    'tableLog.counted': '0, 1',
  };
  for (const [path, order] of Object.entries(released))
    assert.equal(Object.keys(valuesOf(messages.get(path))).join(', '), order, path);
});

test('a message that is missing or empty is in English, by English rules', async () => {
  const { strings } = compile({
    fr: { app: { back: 'Retour', close: '', screens: { library: 'Bibliothèque' } } },
  });
  const { back, close, screens, pairs, lang } = await strings('app', 'fr');
  assert.deepEqual(
    [lang, back, close, screens.library, screens.results, pairs(0), pairs(12_000)],
    ['fr', 'Retour', 'Close', 'Bibliothèque', 'Results', '0 pairs', '12,000 pairs'],
  );
});

test('a case that a translation lacks is in English', async () => {
  const option = '{name, select, time_limit {{value} Sekunden?} other {…}}';
  const problems = await compile({ de: { deckProblems: { option } } }).strings('problems', 'de');
  assert.equal(problems.option('time-limit', 'x'), 'x Sekunden?');
  assert.equal(problems.option('mode', 'x'), 'mode="x" must be “swap” or “slide”.');
});

test('a region falls back to its base language, and then to English', async () => {
  const { strings } = compile({
    pt: { common: { time: 'Tempo', moves: 'Jogadas' }, result: { best: 'Recorde {score}' } },
    'pt-PT': { common: { moves: 'Lances' } },
  });
  const said = async (tag) => {
    const { lang, moves, time, score, best } = await strings('memory', tag);
    return [lang, moves, time, score, best(12_000)];
  };
  assert.deepEqual(await said('pt-PT'), [
    'pt-PT',
    'Lances',
    'Tempo',
    'Score',
    'Recorde 12\u00a0000',
  ]);
  assert.deepEqual(await said('pt-BR'), ['pt', 'Jogadas', 'Tempo', 'Score', 'Recorde 12.000']);
});

test('a tag finds its region, or else its script, or else its base language', async () => {
  const { load } = compile({ nb: {}, pt: {}, 'pt-PT': {}, zh: {}, 'zh-TW': {} });
  const { languageOf } = await load('languages');
  const found = {
    PT_pt: 'pt-PT',
    'pt-AO': 'pt',
    'pt-': 'pt',
    zh: 'zh',
    'zh-HK': 'zh-TW',
    'zh-Hant': 'zh-TW',
    'zh-Hans-TW': 'zh',
    'en-AU': 'en',
    'no-NO': 'nb',
    it: undefined,
    '': undefined,
  };
  for (const [tag, language] of Object.entries(found)) assert.equal(languageOf(tag), language, tag);
});

test('one catalogue adds a language, with its name, direction and digits, and takes it away', async () => {
  const { folder, load, strings } = compile({
    fa: {
      language: { name: 'فارسی' },
      modes: { turn: 'نوبت {name}' },
      result: { best: '{score}' },
    },
  });
  const { dir, turn, best } = await strings('memory', 'fa-IR');
  assert.deepEqual([dir, turn('Ann'), best(12_000)], ['rtl', 'نوبت \u2068Ann\u2069', '12,000']);
  assert.deepEqual((await load('compiled/names')).LANGUAGE_NAMES, [
    ['en', 'English'],
    ['fa', 'فارسی'],
  ]);
  rmSync(join(folder, 'fa.json'));
  compileCatalogues(folder);
  assert.ok(!existsSync(join(folder, 'compiled/fa')));
});

test('a translation is text, whatever it holds', async () => {
  const text = '"`\\ $& </script> <b>\n';
  const { strings } = compile({ de: { modes: { you: text, turn: `${text}$'{'x'}'{name}` } } });
  const { you, turn } = await strings('memory', 'de');
  assert.deepEqual([you, turn('{name}#')], [text, `${text}\${x}{name}#`]);
});

test('a faulty catalogue stops the build, which names the file and the message', () => {
  const cards = (text) => ({ pl: { table: { cards: text } } });
  const en = english();
  const faults = [
    [cards('{count'), /pl.json: table.cards: EXPECT_ARGUMENT_CLOSING_BRACE/],
    [cards('{total}'), /table.cards: English has no value {total}/],
    [cards('{MAX_NOTHING}'), /table.cards: {MAX_NOTHING} is not a limit/],
    [cards('{count, plural, one {a} other {b}}'), /plural form “many” is missing/],
    [cards('{count, plural, uno {a} other {b}}'), /“uno” is not a plural form/],
    [cards('{count, plural, offset:1 other {#}}'), /offsets and ordinals/],
    [cards('{count, select, some {a} other {b}}'), /English has no case “some”/],
    [cards('{count, number, currency}'), /must be a skeleton/],
    [cards('{count, date}'), /dates and times/],
    [cards(3), /table.cards: a message must be text/],
    [{ pl: { tableLog: { said: '{text, number}' } } }, /{text} is not a number in English/],
    [{ pl: { table: { crads: 'a' } } }, /table.crads: English has no such message/],
    [{ pl: { language: {} } }, /pl.json: language.name is missing/],
    [{ pl: { language: { name: 'Polski', tag: 'de' } } }, /“de” is another language/],
    [{ 'en-GB': {} }, /English has no regions/],
    [{ 'pt-pt': {} }, /must be pt-PT.json/],
    [{ en: { ...en, quiz: { go: 'Go' } } }, /“quiz” is not in scripts/],
    [{ en: { ...en, modes: { pause: 'Break' } } }, /modes.pause: another section/],
  ];
  for (const [catalogues, error] of faults) assert.throws(() => compile(catalogues), error);
});
