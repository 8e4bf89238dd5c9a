import type { Game } from './games/definition.js';
import { gameOf, prefixOf } from './games/index.js';
import { levelName, type Level } from './games/level.js';

export const HOME = '#/';
export const RESULTS = '#/results';
export const LIBRARY = '#/library';
export const WORDS = '#/words';
export const NEW_DECK = '#/new';
export const SERVER = '#/server';
export const JOIN = '#/join';
export const TODAY = '#/today';
export const LITTLE_ONES = '#/little';

export const littleLink = (deckId: string): string => `${LITTLE_ONES}/${deckId}`;

export const deckLink = (deckId: string): string => `#/deck/${deckId}`;
/** Without an id, it begins an empty deck. */
export const editLink = (deckId?: string): string => (deckId ? `#/edit/${deckId}` : '#/edit');
export const shareLink = (deckId: string, level?: Level, picture?: string): string =>
  `#/share/${deckId}${level ? `?${levelName({ ...level, ...(picture && { picture }) })}` : ''}`;
/** Hand out, for one purpose and with the settings that this last had. */
export const handOutLink = (deckId: string, purpose: string, picture?: string): string =>
  shareLink(deckId, { for: purpose }, picture);
export const classLink = (deckId: string): string => `#/class/${deckId}`;
export const hostLink = (deckId: string): string => `#/host/${deckId}`;
export const projectorLink = (deckId: string): string => `#/projector/${deckId}`;
export const roundLink = (roundId: string): string => `#/round/${roundId}`;
export const printLink = (deckId: string): string => `#/print/${deckId}`;

/** Without a level, it opens the deck's first game at the level last played. */
export const gameLink = (deckId: string, level?: Level, speak = false): string =>
  `#/${gameOf(level ?? {}).id}/${deckId}${level ? `?${levelName(level)}${speak ? '&speak=1' : ''}` : ''}`;
export const setupLink = (game: Game, deckId?: string): string =>
  `#/${game.id}${deckId ? `?deck=${deckId}` : ''}`;
export const resultsLink = (deckId: string, level: Level): string =>
  `${RESULTS}/${deckId}?${levelName(level)}`;

/** Homework with no server. `homework` is the id that its result links name. */
export const homeworkLink = (
  deckId: string,
  level: Level,
  homework: string,
  speak = false,
): string =>
  `#/homework/${deckId}?${levelName({ for: homework, ...level, ...(speak && { speak: '1' }) })}`;

export const onlineLink = (game: Game, deckId: string, level: Level): string =>
  `#/${prefixOf(game, '-')}online/${deckId}?${levelName(level)}`;
/** `server` is the room's, if it is not the app's own. */
export const roomLink = (game: Game, code: string, server?: string): string =>
  `#/${prefixOf(game, '-')}room/${code}${server ? `?${levelName({ server })}` : ''}`;

/** A link that means something only at this app's own address, such as a short link or a teacher's. */
function ownLinkIn(text: string) {
  const [, rest = ''] = text.split(new URL('.', location.href).href);
  const [, code, fragment] = /^(?:d\/([a-z\d]+)|[\w.]*(#\/\S*[\w-]))/i.exec(rest) ?? [];
  return code ? `#/homework/${code}` : fragment;
}

/** The link in a message, wherever it stands. One to a deck, a room or results may be of any app. */
export function linkIn(text: string): string | undefined {
  // A chat can hold a whole class's results, and their screen reads them all from one address.
  const results = text.replace(/%23%2Fresult%2F/gi, '#/result/').match(/#\/result\/[\w.-]+/g);
  if (results) return results.join(',');
  const [, app = '', room, query] =
    /(https?:\/\/[^\s#?]*\/)[^\s#/]*(#\/(?:\w+-)?room\/[\w-]+)(\?server=[\w%.-]*\w)?/.exec(text) ??
    [];
  if (room) return room + (query ?? `?${levelName({ server: app })}`);
  const deck = /#\/\w+\/link\.[\w-]*(\?[\w=&%+*-]*)?/.exec(text)?.[0];
  return deck ?? ownLinkIn(text);
}
