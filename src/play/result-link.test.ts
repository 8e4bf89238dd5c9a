import { expect } from 'chai';
import { describe, it } from 'node:test';
import { attemptOf, editionOf, resultAddress, resultLink, resultsIn } from './result-link.js';

const ADDRESS = resultAddress('https://school.example/flipdeck/', 'k3x9-a1');
const editionWith = (size) =>
  Array.from({ length: size }, (_, n) => ({ pair: `p${n}`.padEnd(5, '_'), words: [`w${n}`] }));
const attemptAt = (edition, name = 'Zoë') => ({
  id: 'abcdefg-hijklmn',
  name,
  grade: 67,
  seconds: 95,
  pairs: edition.map(({ pair }) => pair),
  missed: edition.filter((_, place) => place % 3 === 1),
});

describe('a result link', () => {
  it('gives back its attempt, and fits a small QR code at 1,000 pairs and the longest name', () => {
    for (const size of [2, 8, 9, 1000]) {
      const edition = editionWith(size);
      const attempt = attemptAt(edition, '🦊'.repeat(40));
      const link = resultLink(ADDRESS, attempt);
      const [found] = resultsIn(link);
      expect(link.length).to.be.below(620);
      expect(found.homework).to.equal('k3x9-a1');
      expect(found.attempt.edition).to.equal(editionOf(attempt.pairs));
      expect(attemptOf(found.attempt, edition)).to.eql(attempt);
    }
  });

  it('is found among the words and signs of a chat', () => {
    const link = resultLink(ADDRESS, attemptAt(editionWith(5), 'a "b"\u0000'));
    const chat = `Zoë: ${link}.\n(${link}), _${link}_ «${link}» ?u=${encodeURIComponent(link)}&x`;
    expect(link.split('.').at(-1)).to.match(/^[a-z\d]+$/);
    expect(resultsIn(chat).map(({ attempt }) => attempt.name)).to.eql(Array(5).fill('a "b"\u0000'));
  });

  it('is called cut wherever it is cut or changed', () => {
    const link = resultLink(ADDRESS, attemptAt(editionWith(20)));
    for (let end = ADDRESS.length - 3; end < link.length; end++) {
      const changed = link.slice(0, end) + (link[end] === 'a' ? 'b' : 'a') + link.slice(end + 1);
      const found = resultsIn(`${link.slice(0, end)} ${changed}`);
      expect(found.map(({ fault }) => fault)).to.eql(['cut', 'cut']);
    }
  });
});
