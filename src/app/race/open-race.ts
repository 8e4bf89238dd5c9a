/** A server deletes a race a day after its last use. */
const KEPT = 24 * 3_600_000;

/** A race that this browser is the host of. A deck has at most one. */
export interface OpenRace {
  readonly server: string;
  readonly code: string;
  /** Whether a round was under way when it was last seen. */
  readonly isRunning?: boolean;
  readonly used?: number;
}

/** Not a preference, since the host's token does not travel in a backup. */
const PREFIX = 'flipdeck.race:';

/** Without storage, a race lasts as long as the page. */
const unstored = new Map<string, OpenRace>();

export function openRaceOf(deckId: string): OpenRace | undefined {
  try {
    const race = JSON.parse(localStorage.getItem(PREFIX + deckId) ?? '') as OpenRace;
    return unstored.get(deckId) ?? (Date.now() - (race.used ?? 0) < KEPT ? race : undefined);
  } catch {
    return unstored.get(deckId);
  }
}

/** The deck of the race that was last hosted here, if that is still open. */
export function lastRacedDeck(): string | undefined {
  try {
    const usedAt = (deckId: string) => openRaceOf(deckId)?.used ?? 0;
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))
      .filter(usedAt)
      .sort((a, b) => usedAt(b) - usedAt(a))[0];
  } catch {
    return undefined;
  }
}

export function keepRace(deckId: string, race: OpenRace): void {
  try {
    localStorage.setItem(PREFIX + deckId, JSON.stringify({ ...race, used: Date.now() }));
    unstored.delete(deckId);
  } catch {
    unstored.set(deckId, race);
  }
}

export function forgetRace(deckId: string): void {
  if (!unstored.delete(deckId)) localStorage.removeItem(PREFIX + deckId);
}
