import { expect } from 'chai';
import { until } from '../../components/common/page.harness.js';
import { deckOf, places } from '../rules/memory/memory.harness.js';
import { AUTHORITY } from '../rules/rules.js';
import { resultsUnder } from '../store/results.js';
import { LocalPlay } from './local.js';
import { modesDefinition } from './memory-modes.js';

const WORDS = deckOf('a-x', 'b-y', 'c-z');
const DUEL = { seats: 2, opponent: 'hard' };

const definitionOf = (options, { deck = WORDS, persist, order } = {}) =>
  modesDefinition(deck, { options, persist }, { order }, () => undefined);

const turn = ({ rules }, state, ...texts) =>
  places(state, ...texts).reduce(
    (now, index) => rules.apply(now, 0, { type: 'flip', index }, Math.random).state,
    state,
  );

/** Stores a game, and returns what a definition finds under its key after a reload. */
async function reloaded(definition, state, later = definition) {
  (await definition.openSaver(() => undefined)).save(state);
  await until(async () => (await definition.openSaver(() => undefined)).last);
  return later.openSaver(() => undefined);
}

describe('a definition with modes', () => {
  it('runs on after a tick has cost time', async () => {
    const refusals = [];
    const rules = {
      running: ({ ticks }) => ticks < 3,
      due: ({ time }) => ({ type: 'tick', time: time + 5 }),
      apply(state, seat, { time }) {
        if (seat === AUTHORITY && time >= state.time)
          return { state: { ticks: state.ticks + 1, time: time + 3000 }, events: [] };
        refusals.push(time);
        return { refused: 'time' };
      },
    };
    const play = new LocalPlay(rules, { ticks: 0, time: 0 }, () => undefined);
    await until(() => play.state.ticks === 3);
    expect([refusals, play.state.time >= 9000]).to.eql([[], true]);
  });

  it('stores the standings, and lets the computer open a game only for a player who is there', async () => {
    const definition = definitionOf(DUEL, { persist: 'opening' });
    const over = turn(definition, definition.deal(), ...'axbycz');
    const { last } = await reloaded(definition, over);
    expect(
      [over, last]
        .map((one) => definition.rules.view(definition.deal(one), 0))
        .map(({ turn, phase }) => [turn, phase]),
    ).to.eql([
      [1, 'playing'],
      [1, 'paused'],
    ]);
    expect((await resultsUnder('opening')).map(({ points }) => points)).to.eql([[3, 0]]);
  });

  it("keeps a restart undoable through the computer's pairs", () => {
    const definition = definitionOf(DUEL);
    const state = turn(definition, definition.deal(), ...'ax');
    expect([state, { ...state, owners: [1] }].map(definition.isWanted)).to.eql([true, false]);
  });

  it('forgets no miss of a practice round on a restart', () => {
    const orders = [[0, 1], [2], [2]];
    const definition = definitionOf(
      { faceUp: true, pairs: 2 },
      { order: () => orders.shift() ?? [] },
    );
    const again = definition.deal(definition.deal(turn(definition, definition.deal(), 'b', 'x')));
    const over = turn(definition, again, ...'axby');
    const { missed, moves, score } = definition.rules.view(over, 0).outcome;
    expect([moves, score]).to.eql([3, 74]);
    expect(missed.map(({ face }) => face.text)).to.have.members(['a', 'b']);
    expect(definition.deal(over)).to.deep.include({ missed: [], carried: 0 });
  });

  it('goes on with an assignment whose deck has grown, but not with that of another deck', async () => {
    const [before, grown, other] = [
      WORDS,
      deckOf('d-w', 'a-x', 'b-y', 'c-z'),
      deckOf('a-x', 'p-q', 'r-s'),
    ].map((deck) => definitionOf({ assignment: true }, { deck, persist: 'grown' }));
    const { game } = await reloaded(before, turn(before, before.deal(), ...'axbz'), grown);
    expect(grown.rules.view(game, 0)).to.deep.include({ found: 1, pairs: 3 });
    expect(grown.rules.view(game, 0).progress).to.deep.include({ size: 4, missed: [2, 3] });
    expect(await other.openSaver(() => undefined)).to.include({
      game: undefined,
      last: undefined,
    });
  });
});
