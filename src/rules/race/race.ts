import { lengthOf } from './deal.js';
import { COUNTDOWN } from './limits.js';
import { isRunning } from './phase.js';
import type { Run } from './run.js';
import type { RaceInfo, RaceOptions, RacePhase } from './types.js';

/** What pages may know of a deck. */
export interface Cover extends Pick<RaceInfo, 'title' | 'back' | 'theme' | 'hasNotes'> {
  /** Its pairs. */
  readonly size: number;
}

/** A round, from its start until the next. */
export interface Play {
  readonly id: string;
  readonly cover: Cover;
  readonly teams: number;
  readonly deadline?: number;
  /** The moment at which the race's clock read 0. */
  readonly origin: number;
  /** What that clock read when it was last noted. */
  readonly time: number;
}

/** All of a race but its deal and its pupils. A pupil's move never changes it. */
export interface Race {
  readonly phase: RacePhase;
  readonly round: number;
  readonly options: RaceOptions;
  readonly locked: boolean;
  readonly dismissed: readonly number[];
  /** By pupils' ids. One who is not in it joins the smallest team. */
  readonly teams: Readonly<Record<number, number>>;
  /** Of the next round's deck. */
  readonly cover?: Cover;
  readonly play?: Play;
}

export interface Pupil {
  readonly id: number;
  readonly name: string;
  /** Of the latest round that this pupil was in. */
  readonly run?: Run;
}

export const NEW_RACE: Race = {
  phase: 'lobby',
  round: 0,
  options: {},
  locked: false,
  dismissed: [],
  teams: {},
};

export const teamCount = ({ play, options }: Race): number => play?.teams ?? options.teams ?? 0;

export const runOf = (race: Race, { run }: Pupil): Run | undefined =>
  race.play && run?.round === race.round ? run : undefined;

export const needsName = ({ options }: Race, { name }: Pupil): boolean => !!options.names && !name;

/** The race's clock. It never goes back, though another process's may be a little ahead. */
export function timeOf(race: Race, now: number): number {
  const { origin = 0, time = 0, deadline = Infinity } = race.play ?? {};
  return isRunning(race) ? Math.min(deadline, Math.max(time, now - origin)) : time;
}

export function started(race: Race, id: string, cover: Cover, now: number): Race {
  const { teams = 0, timeLimit } = race.options;
  const deadline = timeLimit ? Math.round(timeLimit * 1000) : undefined;
  const play = { id, cover, teams, deadline, origin: now + COUNTDOWN, time: -COUNTDOWN };
  return { ...race, phase: 'countdown', round: race.round + 1, play };
}

/** Notes the time, and with it the end of the countdown or of the time limit. */
export function ticked(race: Race, now: number): Race {
  if (!race.play || !isRunning(race)) return race;
  const time = timeOf(race, now);
  const phase = time < 0 ? 'countdown' : time === race.play.deadline ? 'ended' : 'playing';
  return { ...race, phase, play: { ...race.play, time } };
}

/** When the phase next changes by itself. */
export function dueOf(race: Race): number {
  const { origin = 0, deadline = Infinity } = race.play ?? {};
  return isRunning(race) ? origin + (race.phase === 'countdown' ? 0 : deadline) : Infinity;
}

/** After a break that lasted until `since`, the clock goes on from where it was last noted. */
export function resumed(race: Race, since: number): Race {
  const { play } = race;
  if (!play || !isRunning(race) || play.origin + play.time >= since) return race;
  return { ...race, play: { ...play, origin: since - play.time } };
}

/** A clock that was set back by a break goes on from the latest pair found, so that places stay fair. */
export function caughtUp(race: Race, pupils: readonly Pupil[], now: number): Race {
  const time = Math.max(0, ...pupils.map((pupil) => runOf(race, pupil)?.foundAt ?? 0));
  if (!race.play || race.phase !== 'playing' || time <= timeOf(race, now)) return race;
  return { ...race, play: { ...race.play, origin: now - time, time } };
}

const inLobby = (race: Race): Race => ({ ...race, phase: 'lobby', play: undefined });

/** A round that is ended in its countdown has nothing to show. */
export const ended = (race: Race, now: number): Race =>
  race.phase === 'countdown' ? inLobby(race) : { ...ticked(race, now), phase: 'ended' };

export function infoOf(race: Race): RaceInfo {
  const { phase, round, options, play } = race;
  const { size = 0, ...look } = play?.cover ?? race.cover ?? {};
  const total = play ? size : lengthOf(size, options);
  return { phase, round, total, teams: teamCount(race), deadline: play?.deadline, ...look };
}
