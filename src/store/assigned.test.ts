import { expect } from 'chai';
import { addHandIns, assignedOf, handInsOf, putAssigned } from './assigned.js';
import { binDeck, eraseDeck, saveDeck } from './decks.js';
import { newId } from './id.js';

const at = new Date(0).toISOString();
const result = (id) => ({ id, name: 'Ada', grade: 100, seconds: 9, pairs: [], missed: [], at });

async function homework() {
  const [id, deckId] = [newId(), newId()];
  await saveDeck(deckId, { deck: { version: 1, cards: [] }, media: new Map() });
  await putAssigned({ id, deckId, title: '', editions: {} });
  return { id, deckId };
}

describe('stored homework', () => {
  it('counts a result once when two tabs add it together', async () => {
    const { id } = await homework();
    const added = await Promise.all([
      addHandIns(id, [result('a'), result('a')]),
      addHandIns(id, [result('a'), result('b')]),
    ]);
    expect(added).to.eql([1, 1]);
    expect(await handInsOf(id)).to.have.length(2);
  });

  it('waits in the bin with its deck, and goes for good with that one alone', async () => {
    const [gone, kept] = [await homework(), await homework()];
    const counts = async ({ id, deckId }) => [
      (await assignedOf(deckId)).length,
      (await handInsOf(id)).length,
    ];
    for (const { id } of [gone, kept]) await addHandIns(id, [result('a')]);
    await binDeck(gone.deckId, true);
    expect(await counts(gone)).to.eql([1, 1]);
    await eraseDeck(gone.deckId, []);
    expect([await counts(gone), await counts(kept)]).to.eql([
      [0, 0],
      [1, 1],
    ]);
  });
});
