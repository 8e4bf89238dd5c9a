import { suggest } from 'flipdeck/pictures';
import 'flipdeck/react';

const game = document.createElement('memory-game');
// @ts-expect-error A count is a number.
game.pairs = 'many';
// @ts-expect-error A flip has no score.
game.addEventListener('memory-flip', ({ detail }) => detail.score);

// @ts-expect-error A suggestion has an emoji, and no address.
export const image = (await suggest('fox', 'en'))[0].image;

export const accepted = (
  <memory-game handIn="/results" numbered renderFace={({ text = '' }) => new Text(text)} />
);

export const refused = [
  // @ts-expect-error A face has no such field.
  <memory-game renderFace={({ formula }) => new Text(formula)} />,
  // @ts-expect-error A count is a number.
  <memory-game pairs="many" />,
  // @ts-expect-error A card needs a face.
  <memory-game deck={{ cards: [{ match: 'dog' }] }} />,
  // @ts-expect-error The view cannot be set.
  <memory-game view={game.view} />,
  // @ts-expect-error Nor can a method.
  <memory-game restart={() => undefined} />,
  // @ts-expect-error A flip has no score.
  <memory-game onmemory-flip={({ detail }) => detail.score} />,
  // @ts-expect-error There is no such mode.
  <picture-puzzle mode="jigsaw" />,
  // @ts-expect-error That is another game's option.
  <picture-puzzle pairs={4} />,
  // @ts-expect-error Life points are a number.
  <card-table life="20" />,
  // @ts-expect-error Teams are counted.
  <memory-race teams />,
  // @ts-expect-error A round has results, and no score.
  <memory-race onrace-end={({ detail }) => detail.score} />,
];
