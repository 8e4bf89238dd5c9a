import { expect } from 'chai';
import {
  deepAll,
  deepText,
  frames,
  game,
  mount,
  PICTURE,
  tap,
  until,
  WORDS,
} from './game.harness.js';

/** A second of silence, at an address of its own. */
function sound() {
  const header = new Uint32Array([
    0x46464952, 8036, 0x45564157, 0x20746d66, 16, 0x10001, 8000, 8000, 0x80001, 0x61746164, 8000,
  ]);
  return URL.createObjectURL(
    new Blob([header, new Uint8Array(8000).fill(128)], { type: 'audio/wav' }),
  );
}

let releasing = false;
addEventListener('pointerup', () => (releasing = true), { capture: true });
addEventListener('pointerup', () => (releasing = false));

/** Records the receivers of a method's calls, and lets them through. */
async function watching(prototype, method, run) {
  const original = prototype[method];
  const calls = [];
  prototype[method] = function (...parameters) {
    calls.push({ target: this, inGesture: releasing });
    return original.apply(this, parameters);
  };
  await run(calls).finally(() => (prototype[method] = original));
}

const withDeck = (...faces) =>
  mount('<memory-game seed="x"></memory-game>', {
    deck: { cards: faces.map((face) => ({ face })) },
  });

describe('<memory-game> media', () => {
  it('loads pictures ahead, in an order that tells nothing of the board', async () => {
    const faces = [...'abcdef'].map((alt) => ({ image: `${PICTURE}?ahead=${alt}`, alt }));
    await watching(HTMLImageElement.prototype, 'decode', async (calls) => {
      const deck = { cards: faces.map((face) => ({ face })) };
      const player = await mount('<memory-game></memory-game>', { deck });
      expect(calls.map(({ target }) => target.src.at(-1))).to.eql([...'aabbccddeeff']);
      await until(() => calls.every(({ target }) => target.complete));
      await player.flip(0);
      const [picture] = deepAll(player.cards[0], 'img');
      expect([picture.hidden, picture.naturalWidth]).to.eql([false, 192]);
    });
  });

  it('shows alt text for a broken picture, and can still be won', async () => {
    const broken = (name) => `data:image/png,${name}`;
    const player = await withDeck({ image: broken(1), alt: 'owl' }, { image: broken(2) });
    await player.win();
    expect(player.view.phase).to.equal('won');
    expect([...new Set(player.cards.map(deepText))].sort().join()).to.match(/^Picture \d+,owl$/);
  });

  it('names a broken picture that has no words to stand in for it', async () => {
    const player = await game('', '<img src="/gone.png"><img src="/lost.png" alt="owl">');
    await until(() => player.eventsOf('error').length);
    const [{ message }] = player.eventsOf('error');
    expect(message).to.match(/^The picture “.*\/gone\.png” could not be loaded/);
    expect(player.text('[part=warning]')).to.equal(message);
  });

  it('shows alt text until a slow picture arrives', async () => {
    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    const image = `/reply?${new URLSearchParams({ body, delay: 400, type: 'image/svg+xml' })}`;
    const player = await withDeck({ image, alt: 'slow' }, 'b');
    await player.turn('slow');
    await frames();
    const card = player.cards[player.at('slow')];
    expect(deepText(card)).to.equal('slow');
    await until(() => deepText(card) === '' && !deepAll(card, 'img')[0].hidden);
  });

  it("plays a card's sound within the tap, one at a time, and again on another tap", async () => {
    const player = await withDeck({ audio: sound(), alt: 'bark' }, { audio: sound(), alt: 'purr' });
    await import('./sounds.js');
    await frames();
    await watching(HTMLMediaElement.prototype, 'play', async (calls) => {
      for (const name of ['bark', 'bark', 'purr']) await tap(player.cards[player.at(name)]);
      expect(calls.map(({ inGesture }) => inGesture)).to.eql([true, true, true]);
      await until(() => calls[2].target.currentTime > 0);
      expect([calls[0].target.paused, player.view.flips]).to.eql([true, 2]);
      player.game.remove();
      expect(calls[2].target.paused).to.be.true;
    });
  });

  it('makes sound effects only with `sound`', async () => {
    await watching(AudioScheduledSourceNode.prototype, 'start', async (calls) => {
      const player = await game('', WORDS);
      await player.turn('Hund', 'cat');
      expect(calls).to.eql([]);
      player.game.sound = true;
      await until(() => player.turn('Hund', 'cat').then(() => calls.length));
      calls.length = 0;
      await tap(player.cards[player.at('Hund')]);
      await tap(player.cards[player.at('dog')]);
      // Three notes, of two partials each.
      expect(calls.map(({ inGesture }) => inGesture)).to.eql(Array(6).fill(true));
    });
  });

  it("shows a pair's note once it is found, and the credits on request", async () => {
    const player = await game(
      '',
      WORDS.replace('cat', `<img src="${PICTURE}" alt="cat" data-credit="CC BY 4.0">`),
    );
    await until(() => player.find('summary'));
    expect(player.text('memory-notes')).not.to.include('der Hund');
    await player.turn('Hund', 'dog');
    expect(player.text('[part=note]')).to.equal('der Hund');
    const list = player.find('summary + p');
    expect(list.checkVisibility()).to.be.false;
    player.find('summary').click();
    expect([list.checkVisibility(), list.textContent.trim()]).to.eql([true, 'CC BY 4.0']);
  });
});
