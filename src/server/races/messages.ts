import * as v from 'valibot';
import { MAX_ROOM_CARDS } from '../../deck/room-limits.js';
import { MAX_NAME } from '../../rules/protocol.js';
import { MAX_TEAMS } from '../../rules/race/limits.js';
import type { HostAction, PupilAction, RaceOptions } from '../../rules/race/types.js';
import { whole } from '../rooms/games/schema.js';
import { count } from '../sockets/messages.js';

export interface Act<Action> {
  readonly sequence: number;
  readonly action: Action;
}

export const raceOptions: v.GenericSchema<unknown, RaceOptions> = v.object({
  pairs: v.optional(whole(2, 100)),
  length: v.optional(whole(2, MAX_ROOM_CARDS)),
  timeLimit: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6))),
  teams: v.optional(v.union([v.literal(0), whole(2, MAX_TEAMS)])),
  names: v.optional(v.boolean()),
  lang: v.optional(v.pipe(v.string(), v.maxLength(40))),
});

const act = <Action>(
  action: v.GenericSchema<unknown, Action>,
): v.GenericSchema<unknown, Act<Action>> =>
  v.object({ type: v.literal('act'), sequence: count, action });

export const hostMove = act<HostAction>(
  v.variant('type', [
    v.object({ type: v.picklist(['start', 'end', 'lobby', 'close']) }),
    v.object({ type: v.literal('dismiss'), id: count }),
    v.object({ type: v.literal('lock'), locked: v.boolean() }),
    v.object({ type: v.literal('configure'), options: raceOptions }),
  ]),
);

export const pupilMove = act<PupilAction>(
  v.variant('type', [
    v.object({
      type: v.literal('flip'),
      board: v.number(),
      index: v.number(),
      first: v.optional(v.number()),
    }),
    v.object({ type: v.literal('name'), name: v.pipe(v.string(), v.maxCodePoints(MAX_NAME)) }),
  ]),
);
