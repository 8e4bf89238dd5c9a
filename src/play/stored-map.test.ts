import { expect } from 'chai';
import { StoredMap } from './stored-map.js';

describe('a stored map', () => {
  const { setItem } = Storage.prototype;
  const map = () => new StoredMap('test:map:');

  afterEach(() => {
    Storage.prototype.setItem = setItem;
    for (const key of ['a', 'b']) localStorage.removeItem(`test:map:${key}`);
  });

  it('is read by another map with its prefix, until a key is deleted', () => {
    map().set('a', { pairs: 8 });
    expect([map().keys(), map().values()]).to.deep.equal([['a'], [{ pairs: 8 }]]);
    map().delete('a');
    expect(localStorage.getItem('test:map:a')).to.equal(null);
  });

  it('passes over a damaged value, and keeps an empty text', () => {
    localStorage.setItem('test:map:a', '{');
    expect(map().values()).to.deep.equal([]);
    const texts = new StoredMap('test:map:', { parse: String, stringify: String });
    texts.set('b', '');
    expect([texts.get('b'), localStorage.getItem('test:map:b')]).to.deep.equal(['', '']);
  });

  it('holds what the browser refuses to store, in place of the stored value', () => {
    const own = map();
    own.set('a', 1);
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    own.set('a', 2);
    expect([own.values(), own.isStored('a'), map().get('a')]).to.deep.equal([[2], false, 1]);
    own.delete('a');
    expect(own.keys()).to.deep.equal([]);
  });
});
