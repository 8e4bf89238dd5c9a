import { expect } from 'chai';
import { binDeck, eraseDeck, saveDeck } from './decks.js';
import { newId } from './id.js';
import { addResult, resultsUnder } from './results.js';

describe('resultsUnder', () => {
  it('follows additions and deletions between two readings', async () => {
    const id = newId();
    const add = (name, date) => addResult({ key: `${id}/${name}`, date });
    const dates = async () => (await resultsUnder(id)).map(({ date }) => date);
    await add('gone', 3);
    expect(await dates()).to.eql([3]);
    await add('kept', 1);
    expect(await Promise.all([dates(), dates()])).to.eql([
      [1, 3],
      [1, 3],
    ]);

    await saveDeck(id, { deck: { version: 1, cards: [] }, media: new Map() });
    await binDeck(id, true);
    await eraseDeck(id, [`${id}/gone`]);
    await add('kept', 2);
    expect(await dates()).to.eql([1, 2]);
  });
});
