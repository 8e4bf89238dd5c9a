import * as v from 'valibot';
import { Problem } from '../../deck/problem.js';
import { MAX_ROOM_CARDS } from '../../deck/room-limits.js';
import { MAX_NAME } from '../../rules/protocol.js';
import { MAX_TEAMS } from '../../rules/race/limits.js';
import type { HostAction, PupilAction, RaceOptions } from '../../rules/race/types.js';
import { checked, count, whole } from '../sockets/messages.js';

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
});

export const hostMove: v.GenericSchema<unknown, Act<HostAction>> = v.object({
  type: v.literal('act'),
  sequence: count,
  action: v.variant('type', [
    v.object({ type: v.picklist(['start', 'end', 'close']) }),
    v.object({ type: v.literal('dismiss'), id: count }),
    v.object({ type: v.literal('lock'), locked: v.boolean() }),
    v.object({ type: v.literal('configure'), options: raceOptions }),
  ]),
});

const naming = v.object({
  type: v.literal('name'),
  name: v.pipe(v.string(), v.maxCodePoints(MAX_NAME)),
});

const fieldsOf = (sent: unknown) => Object(sent) as Record<string, unknown>;
const isCount = (sent: unknown): sent is number => Number.isSafeInteger(sent) && Number(sent) >= 0;

/** A flip is checked by hand, since a schema would cost more than the rules. Throws a `Problem`. */
export function readPupilMove(sent: unknown): Act<PupilAction> {
  const { type: kind, sequence, action } = fieldsOf(sent);
  if (kind !== 'act' || !isCount(sequence)) throw new Problem('roomMessage');
  const { type, board, index, first } = fieldsOf(action);
  if (type !== 'flip') return { sequence, action: checked(naming, action) };
  if (!isCount(board) || !isCount(index) || !(first === undefined || isCount(first)))
    throw new Problem('roomMessage');
  return { sequence, action: { type, board, index, first } };
}
