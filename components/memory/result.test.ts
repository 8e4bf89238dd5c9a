import { emulateMedia, sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { centre, focused, frames, game, mount, tap, until, WORDS } from './game.harness.js';

const LONG_WORDS = Object.entries({
  Krankenschwester: 'nurse',
  Eichhörnchen: 'squirrel',
  Schmetterling: 'butterfly',
  Hund: 'dog',
  Geschwindigkeit: 'speed',
  Katze: 'cat',
  Kühlschrank: 'fridge',
  Schildkröte: 'tortoise',
}).map(([face, match]) => ({ face, match }));

const box = (element) => element.getBoundingClientRect();
const pieces = (player) => player.find('flipdeck-confetti')?.shadowRoot.children.length ?? 0;
const animations = (player) => player.all('*').flatMap((one) => one.getAnimations());

async function win(player) {
  await player.win();
  await until(() => player.find('dialog'));
  await frames();
  return player;
}

describe('the result of <memory-game>', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('counts the stars up under confetti, and leaves nothing running', async () => {
    const player = await game('pairs="2"');
    const stars = [];
    player.game.addEventListener('flipdeck-star', ({ detail }) => stars.push(detail));
    await win(player);
    await until(() => pieces(player) > 40);
    await until(() => !pieces(player));
    expect(stars).to.eql([0, 1, 2]);
    expect(animations(player)).to.eql([]);
  });

  it('takes a tap through the confetti', async () => {
    const player = await win(await game('pairs="2"'));
    await player.find('memory-result').getAnimations()[0]?.finished;
    await until(() => pieces(player));
    const flying = player.find('flipdeck-confetti').shadowRoot.children[0].getAnimations()[0];
    await tap(centre(player.button('Play again')));
    await until(() => player.view.phase === 'playing');
    expect(flying.playState).to.equal('idle');
  });

  it('is still with reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const player = await win(await game('relaxed pairs="3"'));
    await player.find('memory-result').getAnimations()[0]?.finished;
    expect(pieces(player)).to.equal(0);
    expect(player.all('.earned, .celebration i').flatMap((one) => one.getAnimations())).to.eql([]);
    expect(player.all('.earned')).to.have.length(3);
  });

  it('celebrates neither a lost game nor a round that leads to another', async () => {
    const lost = await mount('<memory-game time-limit="0.05"></memory-game>', {
      deck: { theme: { message: 'Bravo' }, cards: LONG_WORDS },
    });
    await lost.flip(0);
    await until(() => lost.find('dialog'));
    expect(lost.all('flipdeck-confetti, .message')).to.eql([]);

    const round = await game('assignment pairs="2"', WORDS);
    round.faces = round.view.cards.map(({ face }) => face);
    for (const { face, match } of round.game.deck.cards)
      if (round.at(face.text) >= 0) await round.turn(face.text, match.text);
    await until(() => round.find('dialog'));
    expect([round.view.outcome.won, round.all('flipdeck-confetti')]).to.eql([true, []]);
  });

  it('has one main action, and a way out', async () => {
    const player = await win(await game('', WORDS));
    const controls = player.all('dialog :is(button, a, summary), memory-recap summary');
    expect(controls.map((one) => one.ariaLabel ?? one.textContent.trim())).to.eql([
      'Play again',
      'See the cards',
    ]);
    expect(player.all('dialog .main')).to.have.length(1);
  });

  it('opens again at once, with the focus and without a second show', async () => {
    const player = await game('pairs="2"');
    player.cards[0].focus();
    await win(player);
    await until(() => focused().localName === 'dialog');
    await sendKeys({ press: 'Escape' });
    expect(player.find('dialog')).to.be.undefined;
    player.button('Result').focus();
    await sendKeys({ press: 'Enter' });
    await until(() => focused().localName === 'dialog');
    expect([player.all('flipdeck-confetti'), player.find('memory-result').getAnimations()]).to.eql([
      [],
      [],
    ]);

    await player.press('Play again');
    expect(player.button('Result')).to.be.undefined;
  });

  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
  ]) {
    it(`shows eight missed pairs and its action without scrolling at ${width} x ${height}`, async () => {
      const before = { width: innerWidth, height: innerHeight };
      await setViewport({ width, height });
      const player = await mount('<memory-game seed="a"></memory-game>', {
        deck: { cards: LONG_WORDS },
      });
      for (const side of ['face', 'match']) {
        for (const [index, card] of LONG_WORDS.entries())
          await player.turn(card[side], LONG_WORDS.at(index - 1)[side]);
      }
      await win(player);
      const [dialog, actions] = [box(player.find('dialog')), box(player.find('.actions'))];
      const rows = player.all('li').map(box);
      await setViewport(before);
      expect(player.view.outcome.missed).to.have.length(8);
      expect(Math.max(...rows.map(({ bottom }) => bottom))).to.be.at.most(actions.top);
      expect(actions.bottom).to.be.at.most(Math.min(dialog.bottom, height));
    });
  }
});
