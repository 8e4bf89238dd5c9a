import { StoredMap } from '../../play/stored-map.js';

/** A server deletes a race a day after its last use. */
const LIFETIME = 24 * 3_600_000;

/** A race that this browser is the host of. A deck has at most one. */
export interface OpenRace {
  readonly server: string;
  readonly code: string;
  /** Whether a round was under way when it was last seen. */
  readonly isRunning?: boolean;
  readonly used?: number;
}

/** Not a preference, since the host's token does not travel in a backup. */
const races = new StoredMap<OpenRace>('flipdeck.race:');

export function openRaceOf(deckId: string): OpenRace | undefined {
  const race = races.get(deckId);
  return Date.now() - (race?.used ?? 0) < LIFETIME ? race : undefined;
}

/** The deck of the race that was last hosted here, if that race is still open. */
export function lastRacedDeck(): string | undefined {
  const usedAt = (deckId: string) => openRaceOf(deckId)?.used ?? 0;
  return races
    .keys()
    .filter(usedAt)
    .sort((a, b) => usedAt(b) - usedAt(a))[0];
}

export const keepRace = (deckId: string, race: OpenRace): void =>
  races.set(deckId, { ...race, used: Date.now() });

export const forgetRace = (deckId: string): void => races.delete(deckId);
