import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { parseDeck } from '../deck/parse.js';
import { cardsOf, mediaNamed, readCsv as read, skipsOf } from '../import/list.harness.js';
import { toCsv } from './csv.js';

const csvOf = (deck) => toCsv(parseDeck(deck)).text();

describe('toCsv', () => {
  it('writes UTF-8 with a mark, CRLF, and only the columns in use', async () => {
    const blob = toCsv(parseDeck({ cards: [{ face: '猫', match: 'a "cat"' }, { face: 'ox' }] }));
    expect(new TextDecoder('utf-8', { ignoreBOM: true }).decode(await blob.bytes())).to.equal(
      '\uFEFF"face.text","match.text"\r\n"猫","a ""cat"""\r\n"ox",""\r\n',
    );
  });

  it('lets no cell start a formula', async () => {
    const cards = ['=1+1', '+1', '-ing', '@a', "'tis", 'a;=1'].map((face) => ({ face }));
    const [, ...rows] = (await csvOf({ cards })).trim().split('\r\n');
    expect(rows).to.eql([`"'=1+1"`, `"'+1"`, `"'-ing"`, `"'@a"`, `"''tis"`, `"a;'=1"`]);
  });

  it('keeps a decklist one, and makes none of a deck with copies', async () => {
    const cards = [{ face: 'Mountain', copies: 20 }];
    for (const decklist of [true, undefined])
      expect(read(await csvOf({ decklist, cards })).deck.decklist).to.equal(decklist);
  });

  it('finds pictures and sounds again, or reports them', async () => {
    const deck = {
      back: 'media/b.png',
      cards: [
        { face: 'dog', match: { image: 'media/d.png', audio: 'media/d.mp3' } },
        { face: 'ox' },
      ],
    };
    const csv = await csvOf(deck);
    const whole = read(csv, {}, mediaNamed('b.png', 'd.png', 'd.mp3'));
    expect([whole.deck, whole.media.size]).to.eql([parseDeck(deck), 3]);
    const bare = read(csv);
    expect(cardsOf(bare)).to.eql(['ox']);
    expect(skipsOf(bare)).to.include.members(['2 rowLacksMedium', '2 rowLacksSide']);
  });

  it('is still known after a spreadsheet has saved it', () => {
    const { deck } = read("face.text;match.text;title\nox;;\n'-ing;suffix;Words");
    expect([deck.title, cardsOf({ deck })]).to.eql(['Words', ['ox', '-ing|suffix']]);
  });

  it('reads back as the same deck', async () => {
    const unit = fc.oneof(
      fc.constantFrom(
        ...'=+-@\'",;\t\r\n #|\u00A0',
        '\r\n',
        ' - ',
        '1. ',
        '```',
        'e\u0301',
        'a.png',
      ),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    );
    const text = fc.string({ unit }).filter((value) => value.trim() !== '');
    const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys });
    const face = some({ text, lang: text, alt: text, credit: text }, 'text');
    const copies = fc.integer({ min: 1 });
    const card = some(
      {
        id: text,
        face,
        match: face,
        note: text,
        copies,
        pile: fc.constantFrom('sideboard', 'extra'),
      },
      'face',
    );
    const cards = fc.oneof(
      fc.array(card, { minLength: 1 }),
      fc.array(fc.record({ face: text }), { minLength: 1 }),
    );
    await fc.assert(
      fc.asyncProperty(some({ title: text, cards }, 'cards'), async (deck) => {
        expect(read(await csvOf(deck), {}, { name: 'a.csv' }).deck).to.eql(parseDeck(deck));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
