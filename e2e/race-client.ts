import { newSecret } from '../src/play/online/seat-token.js';
import { connect, until } from './room-client.js';

/** Words that pair with themselves in capitals. */
export const wordsFor = (count, stem = 'word') => ({
  title: `The ${stem}s`,
  cards: Array.from({ length: count }, (_, index) => ({
    face: `${stem}-${index}.`,
    match: `${stem}-${index}.`.toUpperCase(),
  })),
});

const textOf = (card) => card.face?.text.toLowerCase();

async function enter({ port }, code, hello, options) {
  const page = await connect({ port, path: 'races' }, code, { name: '', ...hello }, options);
  let sequence = page.update?.sequence ?? 0;
  return Object.assign(page, {
    code,
    /** Resolves to whether the action was applied. */
    act: (action) => page.move({ type: 'act', action }, ++sequence),
    /** Sends an action without waiting for its answer. */
    post: (action) => page.send({ type: 'act', action, sequence: ++sequence }),
    inPhase: (phase) => until(() => page.update.race.phase === phase),
  });
}

export const hostAt = (server, code = newSecret(), hello = {}, options = {}) =>
  enter(server, code, { game: 'race-host', ...hello }, options);

/** The host of a new race that has its deck. */
export async function openRace(server, { deck = wordsFor(4), options = {}, media = {} } = {}) {
  const host = await hostAt(server);
  await host.sendDeck({ deck, options, media });
  await until(() => host.update.race.total);
  return host;
}

/** A pupil who knows the words of `wordsFor`. */
export async function pupilAt(server, code, hello = {}, options = {}) {
  const pupil = await enter(server, code, { game: 'race', opens: false, ...hello }, options);
  const open = () =>
    [...pupil.view.cards.keys()].filter((index) => pupil.view.cards[index].state !== 'matched');
  const fit = (a, b) => a !== b && textOf(pupil.view.cards[a]) === textOf(pupil.view.cards[b]);
  const tap = (index, first) => ({ type: 'flip', board: pupil.update.board.id, index, first });

  /** Two cards that are a pair, or else two that have their partners on the board and are not. */
  function two(isPair = true) {
    const paired = open().filter((a) => open().some((b) => fit(a, b)));
    return [paired[0], paired.slice(1).find((other) => fit(paired[0], other) === isPair)];
  }
  async function play([first, second]) {
    pupil.post(tap(first));
    return pupil.act(tap(second, first));
  }
  /** Finds so many pairs, or all that are left. */
  async function find(count = Infinity) {
    await until(() => pupil.view?.phase === 'playing');
    for (let left = count; left > 0 && !pupil.update.finish;) {
      if (await play(two())) left--;
      else if (pupil.update.race.phase !== 'playing') return;
    }
  }
  return Object.assign(pupil, { tap, two, play, find });
}

export const pupilsAt = (server, code, count) =>
  Promise.all(Array.from({ length: count }, () => pupilAt(server, code)));

/** Moves the clock of servers in this process on. What is then due happens within half a second. */
export function skip(milliseconds, ...servers) {
  for (const { store } of servers) {
    const clock = store.clock;
    const read = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(clock), 'now').get;
    // Or Redis would take the jump for a break, and give the time back.
    clock.interrupt = () => undefined;
    clock.skipped = (clock.skipped ?? 0) + milliseconds;
    Object.defineProperty(clock, 'now', {
      configurable: true,
      get: () => read.call(clock) + clock.skipped,
    });
  }
}

/** Starts a round, and skips its countdown on these servers. */
export async function begin(host, ...servers) {
  await host.act({ type: 'start' });
  skip(3_000, ...servers);
  await host.inPhase('playing');
}
