export type { Card, Deck, DeckInput, Face } from '../src/deck/deck.js';
export type { SessionView } from '../src/play/memory.js';
export type { CardState, CardView, Outcome, Phase } from '../src/rules/memory/types.js';
export { FlipdeckFace } from './common/face.js';
export { settingsContext, type Settings } from './memory/settings.js';
export type { Strings } from './memory/strings.js';
export type { MemoryStrings } from './memory/strings.js';
export type { PuzzleStrings } from './puzzle/strings.js';
export type { PuzzleSessionView } from '../src/play/puzzle.js';
export { MemoryBoard } from './memory/board.js';
export { MemoryCard } from './memory/card.js';
export { memoryViewContext, type MemoryRequest } from './memory/context.js';
export type { MemoryEventMap } from './memory/events.js';
export { MemoryGame } from './memory/game.js';
export { MemoryNotes } from './memory/notes.js';
export { MemoryResult } from './memory/result.js';
export { MemoryStatus } from './memory/status.js';
export { MemoryStrip } from './memory/strip.js';
export { PuzzleBoard } from './puzzle/board.js';
export {
  puzzleSettingsContext,
  puzzleViewContext,
  type PuzzleRequest,
  type PuzzleSettings,
} from './puzzle/context.js';
export type { PuzzleEventMap } from './puzzle/events.js';
export { PicturePuzzle } from './puzzle/game.js';
export { PuzzleStatus } from './puzzle/status.js';
export { PuzzleTile } from './puzzle/tile.js';
export {
  raceSettingsContext,
  raceViewContext,
  type RaceRequest,
  type RaceSettings,
} from './race/context.js';
export type { RaceEventMap } from './race/events.js';
export { MemoryRace } from './race/game.js';
export type { RaceStrings } from './race/strings.js';
export type { RacePlayer, RaceView, RoundReport } from './race/view.js';
export type { TableSessionView } from '../src/play/table.js';
export type { LogLine, Pose, Spot, TableCardView, Target, Zone } from '../src/rules/table/types.js';
export { TableBoard } from './table/board.js';
export { TableCard } from './table/card.js';
export {
  tableSettingsContext,
  tableViewContext,
  type TableRequest,
  type TableSettings,
} from './table/context.js';
export type { TableEventMap } from './table/events.js';
export { CardTable } from './table/game.js';
export type { TableStrings } from './table/strings.js';
