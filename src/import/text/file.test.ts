import { expect } from 'chai';
import { inputOf } from '../source.js';
import { ENCODINGS } from './encodings.js';
import { openTextFile } from './file.js';
import { cardsOf, refusalOf, skipsOf } from '../list.harness.js';

const open = (...parts) => openTextFile(inputOf(new Blob(parts), 'lists/unit.csv'));
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

function utf16(text, isLittleEndian) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  [...text].forEach((unit, at) => view.setUint16(2 * at, unit.charCodeAt(0), isLittleEndian));
  return view;
}

describe('openTextFile', () => {
  const LIST = 'Größe,size\nKühe,cows\nÄpfel,apples';
  const CARDS = ['Größe|size', 'Kühe|cows', 'Äpfel|apples'];

  for (const [encoding, bytes, cards = CARDS] of [
    ['utf-8', LIST],
    ['utf-8', `\uFEFF${LIST}`],
    ['utf-8', 'BMW,car\nID3,tag\0', ['BMW|car', 'ID3|tag']],
    ['utf-16le', utf16(`\uFEFF${LIST}`, true)],
    ['utf-16be', utf16(`\uFEFF${LIST}`, false)],
    [
      'windows-1252',
      bytesOf('école,school\ngarçon,boy\nété,summer'),
      ['école|school', 'garçon|boy', 'été|summer'],
    ],
    [
      'windows-1252',
      bytesOf('niño;child\naño;year\ncorazón;heart'),
      ['niño|child', 'año|year', 'corazón|heart'],
    ],
    [
      'cp850',
      bytesOf('K\x84se;cheese\r\nStra\xe1e;street\r\nT\x81r;door\r\n\x1a'),
      ['Käse|cheese', 'Straße|street', 'Tür|door'],
    ],
    [
      'shift_jis',
      bytesOf('\x82\xa0\x82\xe8\x82\xaa\x82\xc6\x82\xa4,thanks\n\x82\xcb\x82\xb1,cat'),
      ['ありがとう|thanks', 'ねこ|cat'],
    ],
  ]) {
    it(`reads ${cards[0]} in ${encoding}`, async () => {
      const reading = (await open(bytes)).read();
      expect([reading.choices.encoding, cardsOf(reading)]).to.eql([encoding, cards]);
      expect(reading.deck.title).to.equal('unit');
    });
  }

  it('is not misled by lines that end in a bare CR', async () => {
    const source = await open(bytesOf('K\xe4se;cheese\rT\xfcr;door\rStra\xdfe;street\r'));
    expect(cardsOf(source.read())).to.eql(['Käse|cheese', 'Tür|door', 'Straße|street']);
  });

  it('follows the choice of any encoding that it offers', async () => {
    const source = await open(bytesOf('\xea\xee\xf2,cat'));
    expect(cardsOf(source.read({ encoding: 'windows-1251' }))).to.eql(['кот|cat']);
    expect(skipsOf(source.read({ encoding: 'utf-8' }))).to.eql(['1 rowGarbled']);
    for (const encoding of Object.keys(ENCODINGS)) {
      expect(source.read({ encoding }).choices.encoding).to.equal(encoding);
    }
  });

  it('refuses an empty or binary file by name', async () => {
    const noise = Uint8Array.from({ length: 999 }, (_, at) => at * 37);
    expect(await refusalOf(() => open())).to.include('“unit.csv” is empty');
    expect(await refusalOf(() => open(noise))).to.include('“unit.csv” is not a text list');
  });

  it('refuses a huge file without reading it all', async () => {
    const file = new Blob(Array(50).fill(new Blob(['dog,Hund\n'.repeat(100_000)])));
    file.arrayBuffer = () => expect.fail('read whole');
    expect(await refusalOf(() => openTextFile(inputOf(file, 'all.csv')))).to.include(
      '10,000 cards',
    );
  });
});
