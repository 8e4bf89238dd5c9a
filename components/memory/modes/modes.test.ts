import { expect } from 'chai';
import { gamesUnder } from '../../../src/store/games.js';
import { deepText, game, mount, sleep, tap, until, WORDS } from '../game.harness.js';

const badges = (player) => player.cards.map((card) => card.getAttribute('badge'));
const announced = (player) =>
  player.find('memory-scoreboard').shadowRoot.querySelector('[role=status]').textContent.trim();
const result = (player) => player.text('memory-result');

describe('<memory-game> modes', () => {
  it('lets players take turns, names who took each pair, and rotates the first move', async () => {
    const player = await game('players="Ada, <b>Bo</b>" mismatch-time="0.3"', WORDS);
    await player.turn('Hund', 'dog', 'Katze', 'mouse');
    expect([player.text('[aria-current=true]'), announced(player)]).to.eql([
      '<b>Bo</b> 0',
      'The pair goes to Ada. Turn: <b>Bo</b>',
    ]);
    const refused = player.cards[player.at('cat')];
    refused.click();
    await player.game.updateComplete;
    expect([player.view.flips, refused.getAnimations().length, announced(player)]).to.eql([
      4,
      1,
      'Wait for your turn.',
    ]);
    await until(() => !player.view.wrong);

    await player.turn('Katze', 'cat', 'Maus', 'mouse');
    expect(['dog', 'cat'].map((text) => badges(player)[player.at(text)])).to.eql([
      'Ada',
      '<b>Bo</b>',
    ]);
    expect(player.cards[player.at('dog')].shadowRoot.querySelector('button').ariaLabel).to.match(
      /dog, found, Ada$/,
    );
    expect(result(player)).to.include('Winner: <b>Bo</b>');
    await player.press('Play again');
    expect(player.view).to.deep.include({ turn: 1, points: [0, 0] });
  });

  it("shows and speaks the computer's moves, refuses a tap in its turn, and resumes it after a reload", async () => {
    const attributes = 'opponent="hard" mismatch-time="0.05" persist="duel"';
    const first = await game(attributes, WORDS);
    await first.turn('Hund', 'cat');
    await until(
      async () =>
        !first.view.wrong && (await gamesUnder('duel'))[0]?.data.state.turned.length === 0,
    );
    await tap(first.cards[first.at('Maus')]);
    expect([first.view.flips, first.text('[aria-current=true]')]).to.eql([2, 'Computer 0']);
    first.game.remove();

    const second = await game(attributes, WORDS);
    await second.press('Resume');
    await until(() => second.eventsOf('flip').length);
    const [{ face, seat }] = second.eventsOf('flip');
    expect([seat, second.view.seat, second.spoken]).to.eql([1, 0, `${face.text}.`]);
  });

  it('plays face up, marks the chosen card, and adds a wrong pair to the clock', async () => {
    const player = await game('face-up', WORDS);
    expect(player.cards.map(deepText)).to.eql(player.faces.map(({ text }) => text));
    await player.turn('Hund');
    expect(badges(player).filter(Boolean)).to.eql(['Chosen']);
    await player.turn('cat');
    expect(badges(player).filter(Boolean)).to.eql(['+3 s', '+3 s']);
    await sleep(100);
    await player.win();
    expect(player.view.outcome.seconds).to.be.within(3.1, 6);
  });

  it('gives the two sides backs that differ in more than colour', async () => {
    const player = await game('sides', WORDS);
    const backOf = (text) =>
      getComputedStyle(player.cards[player.at(text)].shadowRoot.querySelector('[part=back]'));
    expect(['Hund', 'dog'].map((text) => badges(player)[player.at(text)])).to.eql(['A', 'B']);
    expect(backOf('Hund').backgroundImage).not.to.equal(backOf('dog').backgroundImage);
    expect(backOf('Hund').backgroundColor).not.to.equal(backOf('dog').backgroundColor);
  });

  it('recaps the pairs with their notes, the missed one first', async () => {
    const player = await game('', WORDS);
    await player.turn('Maus', 'dog', 'mouse', 'cat');
    await player.win();
    await until(() => player.find('li'));
    expect(player.text('memory-recap')).to.equal('Missed Maus mouse');
    expect(player.all('li').map(deepText).sort()).to.eql([
      'Hund dog der Hund',
      'Katze cat',
      'Maus mouse',
    ]);
    expect(player.eventsOf('end')[0].missed.map(({ face }) => face.text)).to.eql(['Maus']);
  });

  it('says that time is up, with the standings and no winner', async () => {
    const player = await game('opponent="easy" time-limit="0.2"', WORDS);
    await player.turn('Hund', 'dog');
    await until(() => player.find('dialog'));
    expect(result(player)).to.match(/^Time is up You 1 Computer 0/);
    expect([player.find('.celebration'), player.eventsOf('end')[0].winners]).to.eql([
      undefined,
      [],
    ]);
  });

  for (const [attributes, cause] of [
    ['players="Ada"', 'players="Ada" must be two to four names'],
    ['players="a,b,c,d,e"', 'must be two to four names'],
    ['players="a,b" opponent="easy"', 'or one name with an opponent'],
    ['opponent="clever"', 'opponent="clever" must be “easy”, “normal” or “hard”'],
    ['assignment players="2"', 'An assignment is for one player'],
    ['layout="0-1-2"', 'layout="0-1-2" must be a board of this deck'],
  ]) {
    it(`names the fault in ${attributes}`, async () => {
      const { events } = await mount(`<memory-game ${attributes}></memory-game>`);
      expect(events[0].message).to.include(cause);
    });
  }
});
