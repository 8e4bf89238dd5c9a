import '../../components/memory/memory-game.js';
import type { Deck } from '../deck/deck.js';
import type { Problem } from '../deck/problem.js';
import { unpackDeck } from '../import/link.js';
import { isUnfetched } from './offline/chunks.js';
import { attributesOf, levelIn, type Level } from './games/level.js';
import { firstGameOf, gameNamed, gameOf } from './games/index.js';
import { packedDeckOf, readAddress } from './address.js';

// The page inside another site's iframe: the game of a link, with no app around it.
const { name, id: deckId = '', query } = readAddress(location.hash);
const named = gameNamed(name);
const asked = levelIn(query, named);
document.documentElement.lang = navigator.language;
addEventListener('hashchange', () => location.reload());

async function play(deck: Deck, level: Level) {
  const definition = gameOf(level);
  await definition.load?.();
  const game = document.createElement(definition.tag);
  game.deck = deck;
  for (const attribute of Object.entries(attributesOf(deck, level, query.get('speak') === '1')))
    game.setAttribute(...attribute);
  document.title = deck.title ?? document.title;
  document.body.append(game);
}

function say(textContent: string) {
  document.body.append(Object.assign(document.createElement('p'), { dir: 'auto', textContent }));
}

/** A link that carries its deck needs none of the app's decks and strings. */
async function playBuiltIn() {
  const [{ catalog }, { adoptLanguage }] = await Promise.all([
    import('./decks/catalog.js'),
    import('./language.js'),
  ]);
  const strings = await adoptLanguage();
  const entry = catalog(strings).find(({ id }) => id === deckId);
  const game = named && entry && firstGameOf(entry);
  if (!game) {
    say(strings.notFound);
    return;
  }
  const level = game === named ? asked : undefined;
  await play(entry.deck, game.within(entry, level ?? game.usual(entry)));
}

function offerRetry() {
  document.querySelector('#unfetched')?.removeAttribute('hidden');
  document.querySelector('button')?.addEventListener('click', () => location.reload());
}

/** The sentences for errors load on demand, or they would join the app's own first download. */
async function explain(problem: Problem) {
  const { describeIn } = await import('../locales/translated-problems.js');
  say((await describeIn(navigator.language))(problem));
}

try {
  const packed = packedDeckOf(deckId);
  if (packed === undefined) await playBuiltIn();
  else await play(await unpackDeck(packed), asked ?? {});
} catch (problem) {
  if (isUnfetched(problem)) offerRetry();
  else await explain(problem as Problem).catch(offerRetry);
}
