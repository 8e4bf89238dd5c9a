import type { Deck, Face } from '../../deck/deck.js';
import { lookOf } from '../../deck/face-look.js';
import { hash } from '../../deck/random.js';
import { deckName } from '../../rules/memory/modes/deck-name.js';
import type { Board } from '../../rules/memory/types.js';
import { atomically, type Writing } from '../../store/database.js';

const WORDS =
  'dog-face cat-face fish bird horse-face red-apple bread egg glass-of-milk house door chair bed ' +
  'open-book pencil key scissors umbrella alarm-clock sun crescent-moon star deciduous-tree tulip ' +
  'fire mountain automobile billed-cap running-shoe balloon';

/** Up to version 0.3, each card's picture was `art/NAME.svg`. */
const ART: Partial<Record<string, string>> = {
  animals:
    'fox panda frog octopus lion turtle butterfly honeybee spouting-whale owl penguin elephant ' +
    'giraffe zebra pig-face cow-face monkey-face rabbit-face dog-face cat-face chicken duck parrot ' +
    'crab snail lady-beetle snake dolphin tropical-fish hedgehog camel horse-face koala tiger-face ' +
    'bear flamingo',
  fruit:
    'red-apple banana grapes strawberry watermelon pineapple cherries kiwi-fruit lemon avocado ' +
    'peach pear tangerine mango coconut blueberries melon tomato',
  vehicles:
    'automobile bus locomotive rocket helicopter tractor bicycle sailboat fire-engine airplane ' +
    'ambulance police-car taxi delivery-truck motorcycle ship kick-scooter canoe high-speed-train ' +
    'flying-saucer',
  nature:
    'rainbow sunflower cactus maple-leaf four-leaf-clover mushroom snowflake volcano palm-tree ' +
    'evergreen-tree water-wave high-voltage ringed-planet spiral-shell rose ' +
    'globe-showing-europe-africa crescent-moon snowman',
  english: WORDS,
  chinese: WORDS,
};

/** Each picture as it is today, by its old address. */
type Moved = ReadonlyMap<string, Face | undefined>;

async function renewPractice(writing: Writing, deckId: string, moved: Moved) {
  const store = writing.objectStore('practice');
  const practice = await store.get(deckId);
  const hashOf = (image?: string) => hash(lookOf({ image }));
  const hashes = new Map(Array.from(moved, ([old, today]) => [hashOf(old), hashOf(today?.image)]));
  if (!practice?.marks.some(({ faces }) => faces.some((face) => hashes.has(face)))) return;
  const marks = practice.marks.map((mark) => ({
    ...mark,
    faces: mark.faces.map((face) => hashes.get(face) ?? face),
  }));
  await store.put({ ...practice, marks });
}

function renewedBoard(stored: Board, deck: Deck, moved: Moved): Board {
  // A game holds whole addresses, of whichever host it was played on.
  const today = (face: Face) => moved.get(face.image?.replace(/.*\/(?=art\/)/, '') ?? '') ?? face;
  const board = JSON.parse(JSON.stringify(stored), (key, value: unknown) =>
    key === 'face' || key === 'match' ? today(value as Face) : value,
  ) as Board;
  const { round } = board;
  if (!round || round.progress.deck === deckName(deck)) return board;
  // Without names, an assignment knows its pairs by their places.
  const progress = { ...round.progress, deck: deckName(deck), names: [] };
  return { ...board, round: { ...round, progress } };
}

/**
 * Migrates a built-in deck's practice and stored games to today's deck. Its cards keep their
 * places, but their addresses have changed with a release, and their names do with the language.
 */
export function renew(deckId: string, deck: Deck, gameIds: readonly string[]): Promise<void> {
  const names = ART[deckId]?.split(' ') ?? [];
  const moved = new Map(names.map((name, place) => [`art/${name}.svg`, deck.cards[place]?.face]));
  return atomically(async (writing) => {
    await renewPractice(writing, deckId, moved);
    const deals = writing.objectStore('deals');
    for (const id of gameIds) {
      const deal = (await deals.get(id)) as Board | { name?: number } | undefined;
      if (!deal) continue;
      // A table's deal is only a name for its cards, and without one it goes with any.
      const renewed = 'cards' in deal ? renewedBoard(deal, deck, moved) : {};
      if (JSON.stringify(renewed) !== JSON.stringify(deal)) await deals.put(renewed, id);
    }
  });
}
