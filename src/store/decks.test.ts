import { expect } from 'chai';
import { binDeck, dropUnusedMedia, eraseDeck, listDecks, readDeck, saveDeck } from './decks.js';
import { newId } from './id.js';
import { addResult, resultsUnder } from './results.js';
import { mergeSnapshot } from './snapshot.js';

const bundleOf = (...images) => ({
  deck: { version: 1, cards: images.map((image) => ({ face: { image } })) },
  media: new Map(images.map((image) => [image, new Blob([image])])),
});
const addressesOf = async (id) => [...(await readDeck(id)).media.keys()];
const failureOf = (work) =>
  work.then(
    () => 'none',
    ({ name }) => name,
  );

describe('stored decks', () => {
  it('are written whole or not at all', async () => {
    const id = newId();
    const base = await saveDeck(id, bundleOf('a'));
    const unstorable = bundleOf('b', 'c');
    unstorable.media.set('c', () => 'no blob');
    expect(await failureOf(saveDeck(id, unstorable, base))).to.equal('DataCloneError');
    expect([(await readDeck(id)).deck, await addressesOf(id)]).to.eql([bundleOf('a').deck, ['a']]);

    const decks = [bundleOf('a'), unstorable].map((one) => ({ ...one, id: newId(), changed: 1 }));
    expect(
      await failureOf(
        mergeSnapshot({ decks, results: [], games: [], practice: [] }, () => 'A copy'),
      ),
    ).to.equal('DataCloneError');
    expect(await readDeck(decks[0].id)).to.be.undefined;
  });

  it('take only the first of two changes to one revision, and none once deleted', async () => {
    const id = newId();
    const base = await saveDeck(id, bundleOf('a'));
    const [first, second] = await Promise.all(
      ['b', 'c'].map((one) => saveDeck(id, bundleOf(one), base)),
    );
    expect([first > base, second, (await readDeck(id)).deck]).to.eql([
      true,
      undefined,
      bundleOf('b').deck,
    ]);
    await binDeck(id, true);
    expect(await saveDeck(id, bundleOf('d'), first)).to.be.undefined;
  });

  it('keep unused media until they are dropped', async () => {
    const id = newId();
    await saveDeck(id, bundleOf('b'), await saveDeck(id, bundleOf('a')));
    expect(await addressesOf(id)).to.eql(['a', 'b']);
    await dropUnusedMedia(id);
    expect(await addressesOf(id)).to.eql(['b']);
  });

  it('come out of the bin with a backup, and keep the changes made since', async () => {
    const id = newId();
    const changed = await saveDeck(id, bundleOf('a'));
    await saveDeck(id, bundleOf('b'), changed);
    await binDeck(id, true);
    const decks = [{ ...bundleOf('a'), id, changed }];
    await mergeSnapshot(
      { decks, results: [], games: [], practice: [], homework: [], rounds: [] },
      () => 'A copy',
    );
    const both = (await listDecks()).filter((one) => one.id.startsWith(id));
    expect(await Promise.all(both.map(async (one) => (await readDeck(one.id)).deck))).to.eql([
      bundleOf('b').deck,
      { ...bundleOf('a').deck, title: 'A copy' },
    ]);
  });

  it('are erased only from the bin, and leave a deck of a like name alone', async () => {
    const id = newId();
    for (const one of [id, `${id}x`]) {
      await saveDeck(one, bundleOf('a'));
      await addResult({ key: `${one}?pairs=2`, date: 1 });
    }
    await eraseDeck(id, [`${id}?`]);
    expect(await addressesOf(id)).to.eql(['a']);
    await binDeck(id, true);
    await eraseDeck(id, [`${id}?`]);
    expect((await listDecks()).map((one) => one.id).filter((one) => one.startsWith(id))).to.eql([
      `${id}x`,
    ]);
    expect([await addressesOf(`${id}x`), (await resultsUnder(id)).length]).to.eql([['a'], 1]);
  });
});
