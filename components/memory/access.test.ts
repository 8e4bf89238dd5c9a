import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  deepAll,
  deepText,
  frames,
  game,
  mount,
  PICTURE,
  render,
  sleep,
  until,
  WORDS,
} from './game.harness.js';

const label = (card) => card.shadowRoot.querySelector('button').ariaLabel;
const markupOf = (card) => [card, ...deepAll(card)].map((part) => part.outerHTML).join();

describe('<memory-game> for everyone', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference', forcedColors: 'none' }));

  it("gives each card's place, state and face, and announces each result", async () => {
    const player = await game('', WORDS);
    expect([label(player.cards[4]), player.spoken]).to.eql(['Row 2, column 2, face down', '']);
    await player.turn('Hund');
    expect(label(player.cards[player.at('Hund')])).to.match(/^Row \d, column \d, Hund, face up$/);
    expect(player.spoken).to.equal('Hund.');
    await player.turn('cat');
    expect(player.spoken).to.equal('cat. No match.');
    await player.turn('Hund', 'dog');
    expect(player.spoken).to.equal('dog. A pair! 1 of 3 found. der Hund');
    expect(label(player.cards[player.at('dog')])).to.match(/dog, found$/);
    await player.win();
    expect(player.spoken).to.match(/3 of 3 found\. All pairs found\. Score 100\.$/);
  });

  it('keeps a face-down card out of the DOM, and one that is turning down from screen readers', async () => {
    const deck = {
      cards: [{ face: { image: PICTURE, alt: 'secret' }, match: 'hidden' }, { face: 'other' }],
    };
    const player = await mount('<memory-game seed="x" mismatch-time="tap"></memory-game>', {
      deck,
    });
    const everything = () => player.cards.map(markupOf).join() + JSON.stringify(player.view);
    expect(everything()).not.to.match(/secret|hidden<|other|icon-192/);

    const card = player.cards[player.at('secret')];
    await player.turn('secret', 'other');
    await sleep(350);
    await player.turn('hidden');
    expect(deepAll(card, '[aria-hidden=true] flipdeck-face')).to.have.length(1);
    expect([label(card).includes('secret'), card.face]).to.eql([false, undefined]);
    await until(() => !/secret|icon-192|other/.test(everything()));
  });

  it('gives each face its own direction and language', async () => {
    const deck = {
      cards: [{ face: { text: 'שלום!', lang: 'he' }, match: 'hello!' }, { face: 'b' }],
    };
    const player = await mount('<memory-game seed="x" lang="de" dir="rtl"></memory-game>', {
      deck,
    });
    await player.turn('hello!', 'שלום!');
    await frames();
    const [hebrew, latin] = ['שלום!', 'hello!'].map(
      (text) => deepAll(player.cards[player.at(text)], 'p')[0],
    );
    expect([hebrew.matches(':dir(rtl):lang(he)'), latin.matches(':dir(ltr):lang(de)')]).to.eql([
      true,
      true,
    ]);
    expect(player.find('[role=status] [lang=he]').textContent).to.include('שלום!');
  });

  it('speaks the nearest language, element by element', async () => {
    const chinese = await mount('<div lang="zh-CN"><memory-game></memory-game></div>');
    const english = await game();
    await until(() => chinese.button('重新开始'));
    expect(label(chinese.cards[0])).to.equal('第 1 行第 1 列, 未翻开');
    expect(english.button('Restart')).to.exist;
    await chinese.flip(0);
    chinese.game.parentElement.lang = 'en-GB';
    await until(() => chinese.button('Restart'));
    expect(chinese.up).to.eql([0]);
  });

  it('explains an error in its language, also from within a shadow root', async () => {
    const [host] = render('<div lang="zh"></div>');
    host.attachShadow({ mode: 'open' }).innerHTML = '<memory-game pairs="1"></memory-game>';
    await until(() => deepText(host).includes('游戏无法开始 pairs="1" 必须是 2 到 100 的整数'));
  });

  it('cross-fades with reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const player = await game();
    await player.flip(0);
    const moving = player.cards[0].shadowRoot.getAnimations().map((one) => one.transitionProperty);
    expect(moving).to.eql(['opacity']);
    expect(getComputedStyle(player.find('[part~=card]')).transform).to.equal('none');
  });

  it('marks right and wrong by shape, and outlines cards in forced colours', async () => {
    await emulateMedia({ forcedColors: 'active' });
    const player = await game('', WORDS);
    await player.turn('Hund', 'dog', 'cat', 'Maus');
    const mark = (text) => deepAll(player.cards[player.at(text)], 'path')[0]?.getAttribute('d');
    expect(new Set([mark('dog'), mark('cat'), mark('mouse')]).size).to.equal(3);
    expect(getComputedStyle(player.find('[part=back]')).borderColor).to.match(/^rgb\(/);
  });
});
