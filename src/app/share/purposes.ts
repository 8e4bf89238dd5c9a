import type { DeckSize } from '../games/definition.js';
import { DEFAULT_GAME, gameOf } from '../games/index.js';
import {
  changeLevel,
  levelName,
  readLevel,
  rememberedGame,
  rememberedLevel,
  speaks,
  type Level,
} from '../games/level.js';
import { PLAIN_CARDS } from '../memory/fields.js';
import { ALONE } from '../memory/modes.js';
import { prefer, preference } from '../preferences.js';

/** What a deck is handed out for. Paper has a screen of its own. */
const PURPOSES = ['homework', 'play', 'site'] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Settings {
  readonly level: Level;
  readonly speak: boolean;
}

export const purposesOf = (deck: DeckSize): Purpose[] =>
  PURPOSES.filter((purpose) => purpose !== 'homework' || DEFAULT_GAME.canPlay(deck));

/** The one that an address asks for, or that suits its level, or else the deck's last. */
export function purposeOf(deck: DeckSize, asked: string | null, level?: Level): Purpose {
  const suited = level && (level.assignment ? 'homework' : 'play');
  const name = asked ?? suited ?? preference(`purpose:${deck.id}`);
  return purposesOf(deck).find((purpose) => purpose === name) ?? 'play';
}

/** Drops from a level what a purpose cannot use, so that the settings show what is really handed out. */
function levelFor(purpose: Purpose, level: Level) {
  const plain = changeLevel(level, { layout: '0', beat: '0' });
  if (purpose === 'homework')
    return changeLevel(plain, { ...ALONE, ...PLAIN_CARDS, assignment: '1' });
  // Practice keeps its marks in the app, which a page of one's own lacks.
  return purpose === 'site' ? changeLevel(plain, { practice: '0' }) : plain;
}

/** A website's settings default to the link's, and the link's to the level that the deck was last played at. */
export function settingsOf(deck: DeckSize, purpose: Purpose): Settings {
  const stored = (one: Purpose) => preference(`hand-out:${one}/${deck.id}`);
  const name = stored(purpose) ?? (purpose === 'site' ? stored('play') : undefined);
  const game = purpose === 'homework' ? DEFAULT_GAME : (rememberedGame(deck) ?? DEFAULT_GAME);
  const chosen = name ? readLevel(name) : undefined;
  const usual = purpose === 'homework' ? game.usual(deck) : rememberedLevel(deck, game);
  const level = chosen && gameOf(chosen).canPlay(deck) ? chosen : usual;
  return {
    level: levelFor(purpose, gameOf(level).within(deck, level)),
    speak: name ? new URLSearchParams(name).has('speak') : speaks(deck.id),
  };
}

export const keepSettings = (deckId: string, purpose: Purpose, { level, speak }: Settings): void =>
  prefer(`hand-out:${purpose}/${deckId}`, levelName({ ...level, ...(speak && { speak: '1' }) }));

export const keepPurpose = (deckId: string, purpose: Purpose): void =>
  prefer(`purpose:${deckId}`, purpose);
