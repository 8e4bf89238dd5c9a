import { mediaOf, readdress } from '../../deck/media.js';
import { pairName, wordsOf } from '../../deck/pair-name.js';
import { Problem } from '../../deck/problem.js';
import { hash } from '../../deck/random.js';
import { inlineMedia } from '../../export/inline.js';
import { MAX_LINK_LENGTH, packDeck } from '../../export/link.js';
import { loadableAddresses } from '../../media/addresses.js';
import { editionOf, resultAddress } from '../../play/result-link.js';
import type { HomeworkOptions } from '../../rules/homework.js';
import { assignedOf, changeAssigned, putAssigned, removeAssigned } from '../../store/assigned.js';
import type { Assigned, Publication } from '../../store/database.js';
import { newId } from '../../store/id.js';
import { idOfPacked } from '../address.js';
import { askToPersist } from '../decks/library.js';
import { homeworkLink } from '../links.js';
import { access, type Access } from '../online/key.js';
import { deliverFile, type Handout, type Links } from '../share/handout.js';
import {
  deleteDeck,
  fetchDeck,
  postDeck,
  putDeck,
  sharedAddress,
  sharedHome,
  type Published,
} from './requests.js';

/** A room's limits are a published deck's too, but their sentences speak of rooms. */
const LIMITS: readonly string[] = ['roomCards', 'roomText', 'roomTooLarge'];

export const isPublished = (assigned: Assigned): assigned is Assigned & Published =>
  !!assigned.publication;

/** Stores the pairs that pupils will be asked, and gives the id that their result links will name. */
async function recordEdition(handout: Handout) {
  const { id: deckId, title, deck } = handout;
  // A side with no words goes by its file, which a page holds under another name.
  const names = (await inlineMedia(handout)).cards.map(pairName);
  const edition = deck.cards.map((card) => ({ pair: pairName(card), words: wordsOf(card) }));
  let id = newId();
  await changeAssigned(deckId, (all) => {
    const present = all.find((one) => !isPublished(one));
    id = present?.id ?? id;
    const editions = { ...present?.editions, [editionOf(names)]: edition };
    return [{ ...present, id, deckId, title, editions }];
  });
  askToPersist();
  return id;
}

/** Even a built-in deck travels in the link, or its pairs' names would follow each pupil's language. */
export async function linkWithoutServer(handout: Handout): Promise<Links> {
  const { deck, level, speak } = handout;
  if (mediaOf(deck).length) return 'hasMedia';
  const [home, packed, id] = await Promise.all([
    sharedHome(),
    packDeck(deck),
    recordEdition(handout),
  ]);
  const app = home + homeworkLink(idOfPacked(packed), level, id, speak);
  return app.length > MAX_LINK_LENGTH ? 'tooLong' : { app };
}

export async function deliverHomeworkFile(handout: Handout): Promise<void> {
  const handIn = resultAddress(await sharedHome(), await recordEdition(handout));
  await deliverFile('page', { ...handout, handIn });
}

const optionsOf = ({ level, speak }: Handout): HomeworkOptions => ({
  pairs: Number(level.pairs),
  ...(level.preview && { preview: Number(level.preview) }),
  ...(level['time-limit'] && { timeLimit: Number(level['time-limit']) }),
  ...(level.relaxed && { relaxed: true }),
  ...(level.matched && { matched: 'remove' }),
  ...(speak && { speak }),
});

/** Changes with all that pupils get. A medium's address is a hash of its bytes. */
export const versionOf = (handout: Handout): number =>
  hash(JSON.stringify([handout.deck, optionsOf(handout)]));

async function formOf(handout: Handout) {
  const { pack } = await import('../../play/online/upload.js');
  const deck = readdress(handout.deck, loadableAddresses(handout.media, handout));
  const form = await pack({ deck, options: optionsOf(handout), players: 1 }).catch(
    (error: unknown) => {
      const isLimit = error instanceof Problem && LIMITS.includes(error.cause[0]);
      throw isLimit ? new Problem('homeworkTooLarge') : error;
    },
  );
  form.delete('players');
  return form;
}

const changePublication = (
  deckId: string,
  code: string,
  change: (present: Publication) => Partial<Publication>,
) =>
  changeAssigned(deckId, (all) =>
    all
      .filter(isPublished)
      .filter(({ id }) => id === code)
      .map((one) => ({ ...one, publication: { ...one.publication, ...change(one.publication) } })),
  );

/** The deck is published whether or not this succeeds. Without it, a report goes by the pairs' words. */
async function recordNames({ id: deckId, deck }: Handout, homework: Published) {
  if (!mediaOf(deck).length) return;
  const published = await fetchDeck(homework).catch(() => undefined);
  const own = deck.cards.map(pairName);
  const renamed = (published?.cards ?? [])
    .map((card, at) => [pairName(card), own[at] ?? ''] as const)
    .filter(([there, here]) => here && here !== there);
  await changePublication(deckId, homework.id, ({ ownNames }) => ({
    ownNames: { ...ownNames, ...Object.fromEntries(renamed) },
  }));
}

export async function publishChanges(handout: Handout, homework: Published): Promise<void> {
  await putDeck(homework, await formOf(handout));
  await changePublication(handout.id, homework.id, () => ({ version: versionOf(handout) }));
  await recordNames(handout, homework);
}

export async function publish(handout: Handout, to: Access): Promise<void> {
  const { id: deckId, title } = handout;
  // Another tab may have published it meanwhile, and a deck has one link.
  const present = (await assignedOf(deckId)).find(isPublished);
  if (present) return publishChanges(handout, present);
  const shared = await sharedAddress(to);
  const { code, owner } = await postDeck(to, await formOf(handout));
  const publication = { server: to.server, shared, owner, version: versionOf(handout) };
  await putAssigned({ id: code, deckId, title, editions: {}, publication });
  askToPersist();
  await recordNames(handout, { id: code, publication });
}

/** A server's address on its network can change, as when it is started again with `--host`. */
export async function renewAddress({ id, deckId, publication }: Assigned): Promise<void> {
  const own = access();
  if (!own || own.server !== publication?.server) return;
  const shared = await sharedAddress(own).catch(() => publication.shared);
  if (shared !== publication.shared) await changePublication(deckId, id, () => ({ shared }));
}

/** Deletes the deck, its media and its results from the server, and then its token here. */
export async function takeDown(homework: Published): Promise<void> {
  await deleteDeck(homework).catch((error: unknown) => {
    if (!(error instanceof Problem && error.cause[0] === 'homeworkGone')) throw error;
  });
  await removeAssigned(homework.id);
}
