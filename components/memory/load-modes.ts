import type { Modes } from './modes/modes.js';
import type { ModeSettings } from './modes/options.js';

async function loadPlayer({ room, handIn }: ModeSettings) {
  if (String(room).includes('/races/')) await import('./race/racing.js');
  else if (room) await import('./room/online.js');
  else if (handIn) await import('./hand-in/hand-in.js');
  else await import('../../src/play/memory-modes.js');
}

/**
 * Loads the modes, and beside them the part that will play this game, which would otherwise come a round
 * trip later. The modes say if that part has failed.
 */
export async function loadModes(settings: ModeSettings): Promise<typeof Modes> {
  void Promise.allSettled([loadPlayer(settings)]);
  return (await import('./modes/modes.js')).Modes;
}
