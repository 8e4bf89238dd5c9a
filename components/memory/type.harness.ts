import { deepAll, frames, mount } from './game.harness.js';

/** A deck from `face=match` between semicolons. */
export const deckOf = (pairs) => ({
  cards: pairs.split(/;\s*/).map((pair) => {
    const [face, match] = pair.split('=');
    return { face, match };
  }),
});

export const GERMAN =
  deckOf(`Krankenschwester=nurse; Schmetterling=butterfly; Eichhörnchen=squirrel;
  der Hund=dog; Kühlschrank=fridge; Entschuldigung=sorry; Berg=mountain; das Pferd=horse`);

export const box = (element) => element.getBoundingClientRect();

/** Waits until no card moves. */
export async function settled(player) {
  await frames();
  for (const card of player.cards) card.shadowRoot.getAnimations().forEach((one) => one.finish());
  await frames();
  return player;
}

/** A game with all its cards up. */
export async function showing(deck, attributes = 'face-up', properties = {}) {
  const markup = `<memory-game seed="type" ${attributes}></memory-game>`;
  return settled(await mount(markup, { deck, ...properties }));
}

/** How each text on the board is set. */
export const typeOf = (player) =>
  player.cards
    .flatMap((card) => deepAll(card, 'p:not(.emoji)'))
    .map((p) => {
      const node = [...p.childNodes].find((one) => one instanceof Text && one.data);
      const isBroken = ({ index, 0: word }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return (
          new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom))).size > 1
        );
      };
      return {
        text: node.data,
        size: parseFloat(getComputedStyle(p).fontSize),
        isSentence: p.matches('.sentence'),
        isCut: p.scrollWidth > p.clientWidth || p.scrollHeight > p.clientHeight,
        broken: [...node.data.matchAll(/\S+/g)].filter(isBroken).flat(),
      };
    });

export const sizesOf = (texts) => [...new Set(texts.map(({ size }) => size))];
