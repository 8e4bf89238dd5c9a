/** Whether a round is under way. A page asks before it knows its race, too. */
export const isRunning = (race?: { readonly phase: string }): boolean =>
  race?.phase === 'countdown' || race?.phase === 'playing';
