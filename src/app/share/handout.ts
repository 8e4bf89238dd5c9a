import type { Deck } from '../../deck/deck.js';
import { mediaOf } from '../../deck/media.js';
import { toCsv } from '../../export/csv.js';
import { fileName } from '../../export/file-name.js';
import { MAX_LINK_LENGTH, packDeck } from '../../export/link.js';
import type { GameTag } from '../../export/markup.js';
import type { PageSetup } from '../../export/page.js';
import { toSnippet } from '../../export/snippet.js';
import type { Bundle } from '../../media/bundle.js';
import { attributesOf, changeLevel, type Level } from '../games/level.js';
import { gameOf } from '../games/index.js';
import { idOfPacked } from '../address.js';
import { sharedHome } from '../class/requests.js';
import { gameLink } from '../links.js';
import { deliver } from '../forms/deliver.js';
import { packPictures } from './pictures.js';
import { runtimeOf } from './runtime.js';

/** A deck with the settings that it is handed out with. */
export interface Handout extends Bundle {
  readonly id: string;
  readonly title: string;
  readonly level: Level;
  readonly speak: boolean;
  readonly lang: string;
  /** Every copy of the app has such a deck, so a link need only name it. */
  readonly isBuiltIn: boolean;
  /** Where its results go, if it is homework. */
  readonly handIn?: string;
}

/** The puzzle's scenes are painted by its own code, and are no cards. */
export const isScenes = ({ cards }: Deck): boolean => !!cards[0]?.face.image?.startsWith('scene:');

/** A link to the app and one to the bare game, or else why there can be neither. */
export type Links = { readonly app: string; readonly frame?: string } | 'hasMedia' | 'tooLong';

const inApp = (path: string) => new URL(path, location.href).href;

export function gameIn({ id, deck, level, speak, handIn }: Handout): GameTag {
  const attributes = {
    ...attributesOf(deck, level, speak, id),
    ...(handIn && { 'hand-in': handIn }),
  };
  // Homework stores each pupil's progress by itself.
  const isUsed = ([name]: [string, unknown]) => !handIn || name !== 'persist';
  return {
    tag: gameOf(level).tag,
    attributes: Object.fromEntries(Object.entries(attributes).filter(isUsed)),
  };
}

export async function linksTo({ id, deck, level, speak, isBuiltIn }: Handout): Promise<Links> {
  const home = await sharedHome();
  const named = isBuiltIn && home + gameLink(id, level, speak);
  if (mediaOf(deck).length) return named ? { app: named } : 'hasMedia';
  const link = gameLink(idOfPacked(await packDeck(deck)), level, speak);
  const [app, frame] = [named || home + link, inApp('frame.html') + link];
  return frame.length > MAX_LINK_LENGTH ? 'tooLong' : { app, frame };
}

export const snippetOf = (handout: Handout): Promise<string | undefined> =>
  toSnippet(handout, gameIn(handout), inApp(`embed/${gameIn(handout).tag}.js`));

async function pageSetup(handout: Handout): Promise<PageSetup> {
  const game = gameIn(handout);
  const { deck, lang } = handout;
  const [runtime, pictures] = await Promise.all([runtimeOf(game.tag, lang), packPictures(deck)]);
  return { ...game, lang, runtime, pictures };
}

const pages = () => import('../../export/page.js');

const FILES = {
  page: [
    'html',
    async (handout) => (await pages()).toSingleFile(handout, await pageSetup(handout)),
  ],
  folder: [
    'site.zip',
    async (handout) => (await pages()).toFolder(handout, await pageSetup(handout)),
  ],
  deck: ['zip', async (handout) => (await import('../../export/deck-file.js')).toDeckFile(handout)],
  scorm: [
    'scorm.zip',
    async (handout) => {
      const level = changeLevel(handout.level, gameOf(handout.level).inScorm ?? {});
      return (await import('../../export/scorm.js')).toScorm(
        handout,
        await pageSetup({ ...handout, level }),
      );
    },
  ],
  csv: ['csv', ({ deck }) => toCsv(deck)],
} satisfies Record<string, [extension: string, make: (handout: Handout) => Blob | Promise<Blob>]>;

export type FileKind = keyof typeof FILES;

export async function deliverFile(kind: FileKind, handout: Handout): Promise<void> {
  const [extension, make] = FILES[kind];
  await deliver(await make(handout), fileName(handout.title, extension));
}
