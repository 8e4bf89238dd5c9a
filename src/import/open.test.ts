import { expect } from 'chai';
import { bytesOf, causeOf, raw, wav } from '../media/samples.harness.js';
import { pack, picture, pictures, read, reasons } from './files.harness.js';
import { openFiles } from './open.js';

const cards = (...cards) => ({ cards });
const WORDS = 'Hund,dog\nKatze,cat\n';

describe('openFiles', () => {
  it('tells a file by its content, whatever its name', async () => {
    const deck = cards({ face: 'Hund', match: 'dog' });
    for (const content of [
      WORDS,
      deck,
      pack({ 'unit/deck.json': deck }),
      pack({ 'a.csv': WORDS }),
    ]) {
      for (const name of ['download', 'words.json', 'words.zip', 'words.xls']) {
        expect((await read({ [name]: content })).deck.cards[0].match).to.eql({ text: 'dog' });
      }
    }
    expect((await read({ 'fox.txt': picture() })).deck.cards[0].face.alt).to.equal('fox');
  });

  it('takes a list that begins like another format for a list', async () => {
    for (const start of ['{{c1::a}}', '[Lesson 1]', 'BMW', 'ID3', raw('\xff\xf1\xed\xee')]) {
      const { deck } = await read({ words: new Blob([start, '\tone\nb\ttwo\nc\tthree']) });
      expect(deck.cards.at(-1).match).to.eql({ text: 'three' });
    }
  });

  for (const [name, content, code] of [
    ['a.zip', () => pack({ 'flipdeck-backup.json': {} }), 'isBackup'],
    ['b.zip', () => pack({ 'Backup/flipdeck-backup.json': {} }), 'isBackup'],
    ['a.xls', () => raw('\xd0\xcf\x11\xe0'), 'isSpreadsheet'],
    ['a.numbers', () => pack({}), 'isSpreadsheet'],
    ['slides', () => pack({ 'ppt/presentation.xml': '' }), 'isDocument'],
    ['paper', () => '%PDF-1.7', 'isDocument'],
    ['a.rar', () => raw('Rar!\x1a\x07'), 'isOtherArchive'],
    ['a.mov', () => raw('\0\0\0\x14ftypqt  '), 'isVideo'],
    ['a.html', () => '<!DOCTYPE html><p>Hello', 'isWebPage'],
    ['a.exe', () => raw('MZ\0\0'), 'unknownFile'],
    ['empty.zip', () => pack({ '__MACOSX/a': '' }), 'emptyArchive'],
    ['cut.json', () => '{ "cards": [', 'notJson'],
  ]) {
    it(`has advice for ${name}`, async () => {
      expect((await causeOf(read({ [name]: content() }))).slice(0, 2)).to.eql([code, name]);
    });
  }

  for (const name of ['a.xlsx', 'a.ods', 'a.docx', 'a.apkg', 'a.colpkg', 'a.h5p']) {
    it(`names what is wrong with ${name}`, async () => {
      const whole = await pack({ 'a.png': picture() });
      for (const [content, ...cause] of [
        ['', 'emptyFile', name],
        ['Not Found\n', 'textForArchive', name, 'Not Found'],
        ['{"error":"gone"}', 'textForArchive', name, '{"error":"gone"}'],
        ['<!doctype html><h1>Sign in', 'isWebPage', name],
        [raw('\xd0\xcf\x11\xe0'), 'lockedFile', name],
        [whole.slice(0, -30), 'brokenArchive', name],
        [whole, 'brokenArchive', name],
      ]) {
        expect(await causeOf(read({ [name]: content }))).to.eql(cause);
      }
      const huge = { path: name, size: 201e6, read: () => expect.fail() };
      expect(await causeOf(openFiles([huge]))).to.eql(['fileTooLarge', name]);
    });
  }

  it('refuses JSON that is no deck', async () => {
    expect(await causeOf(read({ data: { words: [] } }))).to.eql(['notDeck']);
  });

  it('reads the first of several lists, and reports the others', async () => {
    const reading = await read({ 'unit 10.csv': 'a,b', 'unit 9.csv': WORDS, 'LICENSE.txt': 'MIT' });
    expect(reading.deck.cards).to.have.length(2);
    expect(reasons(reading)).to.eql(['LICENSE.txt: unusedFile', 'unit 10.csv: otherDeck']);
  });

  it('reads a workbook, alone or zipped with its pictures', async () => {
    const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
    const workbook = pack({
      'xl/workbook.xml': '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Type="/worksheet" Target="a.xml"/></Relationships>',
      'xl/a.xml': `<worksheet><sheetData><row>${cell('fox')}${cell('a.png')}</row></sheetData></worksheet>`,
    });
    expect((await read({ download: workbook })).deck.cards[0].face).to.eql({ text: 'fox' });
    const zipped = await read({ 'a.zip': pack({ 'a.xlsx': workbook, 'a.png': picture() }) });
    expect([zipped.media.size, zipped.skipped]).to.eql([1, []]);
  });

  it('gives a decklist the pictures of its cards, and their back', async () => {
    const files = pictures('ember_drake.png', '11110001.png', 'cardback.png');
    for (const [name, list, copies] of [
      ['deck.txt', '4 Ember Drake\n2 Moss Elk\n4 River Sprite\n\nSideboard\n1 Owl', 4],
      ['deck.dec', '3 Ember Drake\nSB: 2 Moss Elk', 3],
      ['deck.ydk', '#main\n11110001\n11110001\n11110002', 2],
    ]) {
      const { deck, media } = await read({ [name]: list, ...files });
      expect([deck.cards[0].copies, ...media.keys()]).to.have.members([
        copies,
        deck.cards[0].face.image,
        deck.back,
      ]);
    }
  });

  it('gives a list the media beside it', async () => {
    const reading = await read({
      'Food/words.txt': 'cheese\tKÄSE.png\nbread\timg/brot.png\n',
      ...pictures('Food/img/ka\u0308se.png', 'Food/img/brot.png', 'Food/img/spare.png'),
    });
    expect(reading.media.size).to.equal(2);
    expect(reasons(reading)).to.eql(['Food/img/spare.png: unusedFile']);
  });
});

describe('importing deck JSON', () => {
  it('reads the ready-to-upload folder without remarks', async () => {
    const reading = await read({
      'site/deck.json': cards({ face: { image: './my%20fox.png?v=2', audio: 'media/a.wav' } }),
      ...{ 'site/my fox.png': picture(), 'site/media/a.wav': wav() },
      ...{ 'site/index.html': '<!doctype html>', 'site/game.js': '\0', 'site/notices.txt': 'MIT' },
    });
    expect([reading.media.size, reading.skipped]).to.eql([2, []]);
  });

  it('reads the deck inside an exported page', async () => {
    const base64 = btoa(String.fromCharCode(...(await bytesOf(await picture()))));
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 1" fill="%23f00"/>';
    const deck = cards({
      face: { text: '</script>', image: `data:image/png;base64,${base64}` },
      match: { image: `data:image/svg+xml,${svg}` },
    });
    const json = JSON.stringify(deck).replaceAll('<', '\\u003c');
    const page = `<!doctype html><script type="application/json" id="flipdeck-deck">${json}</script>`;
    const reading = await read({ 'game.html': page });
    expect(reading.deck.cards[0].face.text).to.equal('</script>');
    expect([...reading.media.values()].map(({ type }) => type)).to.eql(['image/png', 'image/png']);
  });

  it('keeps a logo, and pictures of the library', async () => {
    const { deck, skipped } = await read({
      'deck.json': { ...cards({ face: { image: 'emoji:🦊' } }), theme: { logo: 'logo.png' } },
      'logo.png': picture(),
    });
    expect([deck.cards[0].face.image, skipped]).to.eql(['emoji:🦊', []]);
    expect(deck.theme.logo).to.match(/^media\//);
  });

  it('fetches no address, and keeps what words a face has', async () => {
    const remote = `${location.origin}/public/icon-192.png`;
    const reading = await read({
      'deck.json': cards(
        { face: { text: 'one', image: remote } },
        { face: { alt: 'two', image: 'javascript:alert(1)' } },
        { face: 'three', match: { audio: 'gone.mp3' } },
        { face: { alt: 'four', image: 'a.wav' } },
      ),
      ...{ 'icon-192.png': picture(), 'a.wav': wav() },
    });
    expect(reading.deck.cards).to.eql(['one', 'two', 'four'].map((text) => ({ face: { text } })));
    expect(reasons(reading)).to.eql([
      `${remote}: remoteMedium`,
      'javascript:alert(1): remoteMedium',
      'gone.mp3: absentMedium',
      'a.wav: brokenPicture',
      '3: emptiedCard',
      'icon-192.png: unusedFile',
    ]);
    expect(performance.getEntriesByName(remote)).to.be.empty;
  });
});
