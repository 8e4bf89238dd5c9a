import type {
  HostAction,
  HostUpdate,
  PupilAction,
  PupilUpdate,
} from '../../src/rules/race/types.js';
import type { Actor } from '../rooms/measure.js';
import { Page } from './page.js';

type Host = Page<HostUpdate, HostAction>;
type Pupil = Page<PupilUpdate, PupilAction>;

const PAIRS = 8;
const WRONG_SHARE = 0.05;
/** Each word pairs with itself in capitals. There are more than a run can finish. */
export const CARDS = Array.from({ length: 6 * PAIRS }, (_, index) => ({
  face: `a word, ${index}`,
  match: `A WORD, ${index}`,
}));

export async function openRace(port: number, race: number): Promise<Host> {
  const host = await new Page<HostUpdate, HostAction>(port, race).join('race-host');
  const body = new FormData();
  body.set('deck', JSON.stringify({ cards: CARDS }));
  body.set('options', JSON.stringify({ pairs: PAIRS, timeLimit: 3_600 }));
  const headers = { authorization: `Bearer ${host.token}` };
  await fetch(`http://127.0.0.1:${port}/races/race-${race}/deck`, { method: 'PUT', headers, body });
  return host;
}

export const joinRace = (port: number, race: number, pupils: number): Promise<Pupil[]> =>
  Promise.all(
    Array.from({ length: pupils }, () =>
      new Page<PupilUpdate, PupilAction>(port, race).join('race'),
    ),
  );

function flip(pupil: Pupil, isWrong = false) {
  const { view, board } = pupil.update ?? {};
  if (!view || !board) return undefined;
  const words = view.cards.map(
    ({ state, face }) => state !== 'matched' && face?.text?.toLowerCase(),
  );
  const first = view.turned.length === 1 ? view.turned[0] : undefined;
  const index = words.findIndex((word, place) => {
    if (!word || place === first) return false;
    return first === undefined
      ? words.includes(word, place + 1)
      : (word === words[first]) !== isWrong;
  });
  return pupil.act({ type: 'flip', board: board.id, index, first });
}

/** It is some way into its board, so that new boards are dealt as often as in a real class. */
export async function actorOf(pupil: Pupil, place: number, host?: Host): Promise<Actor> {
  await pupil.until(({ view }) => view);
  for (let flips = place % (2 * PAIRS); flips > 0; flips--) await flip(pupil);
  let waitsUntil = 0;
  async function act() {
    await flip(pupil, Math.random() < WRONG_SHARE);
    const { board, time = 0 } = pupil.update ?? {};
    waitsUntil = board?.waitUntil ? performance.now() + board.waitUntil - time + 1 : 0;
  }
  return {
    act: () => (performance.now() < waitsUntil ? undefined : act()),
    close: () => [pupil, host].forEach((page) => page?.socket.terminate()),
  };
}

/** A class in mid-race, with its projector. */
export async function racingClass(port: number, race: number, size: number): Promise<Actor[]> {
  const host = await openRace(port, race);
  const pupils = await joinRace(port, race, size);
  await host.act({ type: 'start' });
  return Promise.all(pupils.map((pupil, place) => actorOf(pupil, place, host)));
}
