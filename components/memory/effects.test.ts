import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { frames, game, sleep, tap, until, WORDS } from './game.harness.js';

describe('the effects of <memory-game>', () => {
  const { start } = OscillatorNode.prototype;
  let pitches, pulses;

  beforeEach(() => {
    [pitches, pulses] = [[], []];
    OscillatorNode.prototype.start = function (...when) {
      pitches.push(this.frequency.value);
      start.apply(this, when);
    };
    navigator.vibrate = (pattern) => pulses.push(pattern[0]);
  });

  afterEach(async () => {
    delete OscillatorNode.prototype.start;
    delete navigator.vibrate;
    await emulateMedia({ reducedMotion: 'no-preference' });
  });

  /** A game whose sounds have loaded, in a page that has been touched. */
  async function sounding(attributes = '') {
    const player = await game(`sound ${attributes}`);
    await tap({ x: 1, y: 1 });
    await until(
      async () => (await player.flip(player.pairs[0][0], player.pairs[1][0]), pitches[0]),
    );
    return player;
  }

  /** The first pitch of the sound that answers this move. */
  async function pitchOf(player, [first, second]) {
    await player.flip(first);
    pitches = [];
    await player.flip(second);
    await frames();
    return pitches[0];
  }

  it('builds a run for the eye, the ear and the hand, until a wrong move', async () => {
    const player = await sounding();
    await customElements.whenDefined('memory-run');
    const { pairs } = player;
    const heard = [await pitchOf(player, pairs[0])];
    expect(player.text('memory-run')).to.equal('');
    heard.push(await pitchOf(player, pairs[1]), await pitchOf(player, pairs[2]));
    expect(player.text('memory-run')).to.equal('3 in a row');
    expect([heard[0] < heard[1] && heard[1] < heard[2], pulses]).to.eql([true, [15, 21, 27]]);

    await player.flip(pairs[3][0], pairs[4][0]);
    expect(await pitchOf(player, pairs[3])).to.equal(heard[0]);
    expect(player.text('memory-run')).to.equal('');
  });

  it('begins a new board without a run', async () => {
    const player = await game();
    await player.flip(...player.pairs.slice(0, 2).flat());
    await until(() => player.text('memory-run') === '2 in a row');
    player.game.restart();
    await player.flip(...player.pairs[0]);
    await frames();
    expect(player.text('memory-run')).to.equal('');
  });

  it('is silent and does not vibrate unless asked, stars and all', async () => {
    const player = await game('speak', WORDS);
    await tap({ x: 1, y: 1 });
    const landed = new Promise((resolve) => player.game.addEventListener('flipdeck-star', resolve));
    await player.win();
    await landed;
    await sleep(0);
    expect([pitches, pulses]).to.eql([[], []]);
  });

  it('keeps its sounds, but does not vibrate, with reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const player = await sounding();
    expect([!!(await pitchOf(player, player.pairs[0])), pulses]).to.eql([true, []]);
  });
});
