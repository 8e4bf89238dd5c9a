import { expect } from 'chai';
import { gamesUnder } from '../../../src/store/games.js';
import { resultsUnder } from '../../../src/store/results.js';
import { deepText, mount, until } from '../game.harness.js';

const deckOf = (letters) => ({
  cards: [...letters].map((face) => ({ face, match: face.toUpperCase() })),
});
const open = (attributes, deck = deckOf('abcde')) =>
  mount(`<memory-game assignment ${attributes}></memory-game>`, { deck });

const texts = ({ view }) => view.cards.map(({ face }) => face.text);
const words = (player) => texts(player).filter((text) => text >= 'a');
const take = (player, ...chosen) => player.flip(...chosen.map((one) => texts(player).indexOf(one)));
const find = (player, chosen) => take(player, ...chosen.flatMap((one) => [one, one.toUpperCase()]));
const win = (player) => find(player, words(player));
const result = (player) => player.text('memory-result');

describe('<memory-game assignment>', () => {
  it('plays words face up with spare answers, and twins face down', async () => {
    const player = await open('pairs="3"');
    expect([player.view.cards.length, player.text('memory-scoreboard')]).to.eql([
      8,
      'Round 1 of 2 · 2 cards have no partner Mistakes lower your grade.',
    ]);
    expect(player.cards.map(deepText)).to.eql(texts(player));
    const { view } = await open('pairs="3"', { cards: [...'abcde'].map((face) => ({ face })) });
    expect(view.cards).to.eql(Array(6).fill({ state: 'down' }));
  });

  it('grades its rounds, through a restart and a reload', async () => {
    const first = await open('pairs="3" seed="x" persist="homework"');
    const spare = texts(first).find((text) => !texts(first).includes(text.toLowerCase()));
    await take(first, words(first)[0], spare);
    expect(first.cards.flatMap(({ badge }) => badge ?? [])).to.eql(['Missed', 'Missed']);
    await first.press('Restart');
    const played = words(first);
    await win(first);
    expect([/Round 1 of 2 .*Next round/.test(result(first)), first.view.outcome.grade]).to.eql([
      true,
      undefined,
    ]);
    await until(async () => !(await gamesUnder('homework')).length);
    first.game.remove();

    const second = await open('pairs="3" seed="x" persist="homework"');
    expect(second.text('memory-scoreboard')).to.include('Round 2 of 2');
    expect([...played, ...words(second)].sort().join('')).to.equal('abcde');
    await win(second);
    expect([second.eventsOf('end')[0].grade, result(second).includes('80%')]).to.eql([80, true]);
    expect([second.spoken.includes('Score'), second.text('memory-scoreboard')]).to.eql([
      false,
      'Grade 80%',
    ]);
    await until(async () => second.find('li') && (await resultsUnder('homework')).length);
    const headingOf = (row) => deepText(row.parentElement.previousElementSibling);
    expect(second.all('li').map(headingOf)).to.eql(['Missed', 'Recap', 'Recap']);
    expect((await resultsUnder('homework')).map(({ score, pairs }) => [score, pairs])).to.eql([
      [80, 5],
    ]);
    await second.press('Play again');
    expect(second.view.assignment).to.eql({ round: 1, rounds: 2, grade: undefined });
  });

  it('gives nothing for the answers that "Time is up" has listed', async () => {
    const player = await open('time-limit="0.3"');
    await find(player, ['a', 'b']);
    await until(() => player.find('li'));
    await player.press('Play again');
    await win(player);
    expect(player.view.outcome.grade).to.equal(40);
  });

  it('keeps the progress of the pairs that stay when a typo on the board is fixed', async () => {
    const first = await open('pairs="3" persist="typo"', deckOf('abcdef'));
    await win(first);
    await first.press('Next round');
    const [found, missed, typo] = words(first);
    await find(first, [found]);
    await take(first, missed, typo.toUpperCase());
    await until(async () => (await gamesUnder('typo'))[0]?.data.state.flips === 4);
    first.game.remove();

    const second = await open('pairs="3" persist="typo"', deckOf('abcdef'.replace(typo, 'z')));
    expect([second.view.assignment.round, words(second).sort()]).to.eql([2, [missed, 'z']]);
    await win(second);
    expect(second.view.outcome.grade).to.equal(83);
  });

  it('has one result when two pages play its last rounds', async () => {
    const first = await open('pairs="3" persist="twice"');
    await find(first, words(first).slice(0, 1));
    await until(async () => (await gamesUnder('twice')).length);
    for (const player of [await open('pairs="3" persist="twice"'), first]) {
      await find(player, words(player).slice(1));
      await player.press('Next round');
      await win(player);
      await until(() => player.view.standing);
    }
    expect(await resultsUnder('twice')).to.have.length(1);
  });
});
