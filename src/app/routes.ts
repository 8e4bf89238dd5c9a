import { GAMES, LEVEL_GAMES, prefixOf, SETUP_GAMES } from './games/index.js';
import { open as openHome } from './home/index.js';
import { open as openKey } from './online/key.js';
import { open as openGame } from './play/index.js';
import type { OpenScreen } from './screen.js';
import type { AppStrings } from './strings.js';

export interface Route {
  /** The first part of its addresses, as in `#/NAME/ID?QUERY`. Links keep it, so it must not change. */
  readonly name: string;
  /** Fetches its feature, which registers its own elements. */
  readonly load: () => { open: OpenScreen } | Promise<{ open: OpenScreen }>;
  readonly title?: (strings: AppStrings) => string;
  /**
   * When a new version of the app may interrupt it, if not at any time. A paste or a drop does not
   * lead away from such a screen either.
   */
  readonly interrupt?: 'never' | 'between-games';
  /** Whether it imports what is pasted or dropped on it. */
  readonly takesInput?: boolean;
  /** Whether people come to it by a link that was sent to them. */
  readonly isForGuests?: boolean;
}

const loadClass = () => import('./class/index.js');
const loadRace = () => import('./race/index.js');

/** Home and the game screen are in the first download. Every other feature loads when it is opened. */
export const ROUTES: readonly Route[] = [
  { name: '', load: () => ({ open: openHome }) },
  { name: 'deck', load: () => import('./deck/index.js') },
  {
    name: 'results',
    load: () => import('./results/index.js'),
    title: ({ screens }) => screens.results,
  },
  {
    name: 'library',
    load: () => import('./library/index.js'),
    title: ({ screens }) => screens.library,
  },
  {
    name: 'new',
    load: () => import('./import/index.js'),
    title: ({ screens }) => screens.new,
    interrupt: 'never',
    takesInput: true,
  },
  {
    name: 'edit',
    load: () => import('./editor/index.js'),
    title: ({ screens }) => screens.edit,
    interrupt: 'never',
    takesInput: true,
  },
  { name: 'share', load: () => import('./share/index.js'), title: ({ screens }) => screens.share },
  { name: 'key', load: () => ({ open: openKey }) },
  { name: 'server', load: async () => ({ open: (await loadClass()).openServer }) },
  {
    name: 'class',
    load: async () => ({ open: (await loadClass()).openClass }),
    title: ({ screens }) => screens.report,
  },
  { name: 'result', load: async () => ({ open: (await loadClass()).openResult }) },
  { name: 'report', load: async () => ({ open: (await loadClass()).openTeachersLink }) },
  {
    name: 'join',
    load: () => import('./join/index.js'),
    title: ({ screens }) => screens.join,
    interrupt: 'never',
  },
  {
    name: 'host',
    load: async () => ({ open: (await loadRace()).openSetup }),
    title: ({ screens }) => screens.race,
  },
  {
    name: 'projector',
    load: async () => ({ open: (await loadRace()).openProjector }),
    title: ({ screens }) => screens.race,
    interrupt: 'never',
  },
  {
    name: 'round',
    load: async () => ({ open: (await loadRace()).openRound }),
    title: ({ screens }) => screens.report,
  },
  { name: 'words', load: () => import('./words/index.js'), title: ({ screens }) => screens.words },
  { name: 'print', load: () => import('./print/index.js'), title: ({ screens }) => screens.print },
  {
    name: 'homework',
    load: () => import('./homework/index.js'),
    title: ({ homework }) => homework.title,
    interrupt: 'never',
    isForGuests: true,
  },
  {
    name: 'today',
    load: () => import('./today/index.js'),
    title: ({ screens }) => screens.today,
    interrupt: 'never',
    isForGuests: true,
  },
  {
    name: 'little',
    load: () => import('./little/index.js'),
    title: ({ screens }) => screens.little,
    interrupt: 'never',
  },

  // A game's routes follow from its definition.
  ...LEVEL_GAMES.map(({ id }): Route => ({
    name: id,
    load: () => ({ open: openGame }),
    interrupt: 'between-games',
  })),
  ...SETUP_GAMES.map(({ id, load, name }): Route => ({
    name: id,
    load,
    title: name,
    interrupt: 'never',
  })),
  ...GAMES.flatMap((game): Route[] => {
    const { loadRooms } = game;
    if (!loadRooms) return [];
    return [
      {
        name: `${prefixOf(game, '-')}online`,
        load: async () => ({ open: (await loadRooms()).openEntrance }),
        title: ({ screens }) => screens.online,
        interrupt: 'never',
      },
      {
        name: `${prefixOf(game, '-')}room`,
        load: async () => ({ open: (await loadRooms()).openRoom }),
        interrupt: 'never',
        isForGuests: true,
      },
    ];
  }),
];

export const routeNamed = (name: string): Route | undefined =>
  ROUTES.find((route) => route.name === name);
