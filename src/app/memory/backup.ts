import * as v from 'valibot';
import {
  cardWith,
  faceWith,
  number,
  places,
  savedGame,
  text,
  type GameBackup,
} from '../games/backup.js';

const schema = savedGame(
  {
    pairs: number,
    state: v.object({
      options: v.object({}),
      time: number,
      turned: places,
      found: places,
      seen: places,
      missed: v.array(v.string()),
    }),
  },
  {
    cards: v.array(v.object({ face: faceWith(text), look: number })),
    pairs: v.record(v.string(), cardWith(faceWith(text))),
    pile: places,
    spares: v.optional(number),
    round: v.optional(
      v.object({
        progress: v.object({
          deck: number,
          size: number,
          round: number,
          left: places,
          missed: places,
          names: v.optional(v.array(v.string())),
        }),
        places: v.record(v.string(), places),
        rounds: number,
      }),
    ),
  },
);

export const backup: GameBackup = { schema };
