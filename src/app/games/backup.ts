import * as v from 'valibot';
import { SIDE_PILES } from '../../deck/values.js';
import { PREFIX } from '../results/records.js';

export const text = v.optional(v.string());
export const number = v.number();
export const places = v.array(number);
export const key = v.pipe(v.string(), v.startsWith(PREFIX));

/** Fields keep their order, so that a restored deck equals the stored one as JSON too. */
export const shaped = <Entries extends v.ObjectEntries>(entries: Entries) => {
  const schema = v.object(entries);
  return v.custom<v.InferOutput<typeof schema>>((input) => v.is(schema, input));
};

export const faceWith = (address: v.OptionalSchema<v.GenericSchema<string>, undefined>) =>
  v.object({ text, lang: text, alt: text, credit: text, image: address, audio: address });
export const cardWith = (face: ReturnType<typeof faceWith>) =>
  v.object({
    id: text,
    face,
    match: v.optional(face),
    note: text,
    copies: v.optional(number),
    pile: v.optional(v.picklist(SIDE_PILES)),
  });

/** An unfinished game in a backup's index: the entries of what is saved with each move, and of its deal. */
export const savedGame = (data: v.ObjectEntries, deal: v.ObjectEntries) =>
  v.object({
    game: v.object({
      id: v.string(),
      key,
      date: number,
      underWay: v.boolean(),
      data: shaped(data),
    }),
    deal: v.object(deal),
  });

/** How a game's unfinished games go into a backup. */
export interface GameBackup {
  readonly schema: ReturnType<typeof savedGame>;
  /** A field of its deals that may hold a blob, which travels as a file of the backup. */
  readonly file?: {
    readonly field: string;
    readonly folder: string;
    /** The blob's address, which names the file. Nothing, for another game's deal. */
    addressOf(deal: unknown): string | undefined;
  };
}
