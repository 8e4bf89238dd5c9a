import { sidesOf, type Card, type Deck, type Face } from '../../deck/deck.js';
import { lookOf } from '../../deck/face-look.js';
import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import type { Board } from './types.js';

/** All the faces that cannot be told apart, and the looks that the deck pairs them with. */
interface Look {
  readonly id: number;
  readonly partners: Set<Look>;
}

interface Entry {
  readonly place: number;
  readonly card: Card;
  readonly looks: readonly [Look, Look];
}

export const pairKey = (a: number, b: number): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/**
 * Deals up to `count` pairs from the top of the pile, and then from a shuffle of the other cards.
 * A pair that could leave the board unfinishable stays on top for the next round.
 */
export function deal(deck: Deck, count: number, pile: readonly number[], random: Random): Board {
  const entries = entriesOf(deck);
  const dealt: Entry[] = [];
  const partnerOnBoard = new Map<Look, Look>();

  /** Deals what it can, and returns the rest. */
  const draw = (from: readonly Entry[]) =>
    from.filter((entry) => {
      if (dealt.length >= count || !isSafe(entry.looks, partnerOnBoard)) return true;
      const [a, b] = entry.looks;
      partnerOnBoard.set(a, b).set(b, a);
      dealt.push(entry);
      return false;
    });

  const top = new Set(pile.flatMap((place) => entries[place] ?? []));
  const waiting = draw([...top]);
  if (dealt.length < count) {
    const others = entries.filter((entry) => !top.has(entry));
    waiting.push(...draw(shuffle(others, random)));
  }

  const cards = dealt.flatMap(({ card, looks: [a, b] }) => {
    const [face, match] = sidesOf(card);
    return [
      { face, look: a.id },
      { face: match, look: b.id },
    ];
  });
  // Of two entries with the same faces, the one that was dealt comes last and so gives the note.
  const listed = [...entries, ...dealt].filter(({ looks }) =>
    looks.every((look) => partnerOnBoard.has(look)),
  );
  return {
    cards: shuffle(cards, random),
    pairs: Object.fromEntries(listed.map(({ card, looks: [a, b] }) => [pairKey(a.id, b.id), card])),
    pile: waiting.map(({ place }) => place),
  };
}

function entriesOf(deck: Deck): Entry[] {
  const looks = new Map<string, Look>();
  function look(face: Face) {
    const key = lookOf(face);
    const found = looks.get(key) ?? { id: looks.size, partners: new Set() };
    looks.set(key, found);
    return found;
  }
  return deck.cards.map((card, place) => {
    const a = look(card.face);
    const b = card.match ? look(card.match) : a;
    a.partners.add(b);
    b.partners.add(a);
    return { place, card, looks: [a, b] };
  });
}

/**
 * A pair may join the board if it matches nothing there, or if it can stand in for a pair there,
 * card for card. Whichever of such cards the player then takes, those that are left still pair up.
 */
function isSafe([a, b]: Entry['looks'], partnerOnBoard: ReadonlyMap<Look, Look>): boolean {
  const board = [...partnerOnBoard.keys()];
  const likeA = board.find((look) => b.partners.has(look));
  const likeB = likeA && partnerOnBoard.get(likeA);
  if (!likeB) return !board.some((look) => a.partners.has(look));
  // Were only one side its own twin, two of that side could be taken and strand the other two.
  if (a.partners.has(a) !== b.partners.has(b)) return false;
  return [...board, a, b].every(
    (look) =>
      a.partners.has(look) === likeA.partners.has(look) &&
      b.partners.has(look) === likeB.partners.has(look),
  );
}
