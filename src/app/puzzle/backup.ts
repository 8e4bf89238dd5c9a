import * as v from 'valibot';
import type { DealtPuzzle } from '../../play/puzzle-saver.js';
import { faceWith, number, places, savedGame, text, type GameBackup } from '../games/backup.js';

const schema = savedGame(
  {
    placed: number,
    total: number,
    state: v.object({
      options: v.object({}),
      time: number,
      tiles: places,
      moves: v.array(v.object({ from: number, to: number })),
    }),
  },
  { picture: faceWith(text), tiles: places, album: number },
);

export const backup: GameBackup = {
  schema,
  // The player's own photo.
  file: {
    field: 'photo',
    folder: 'photos',
    addressOf: ({ picture }: Partial<DealtPuzzle>) => picture?.image,
  },
};
