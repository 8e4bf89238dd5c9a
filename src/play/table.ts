import type { Deck } from '../deck/deck.js';
import { setup } from '../rules/table/setup.js';
import { table } from '../rules/table/table.js';
import type { Reason, Table, TableOptions, TableState, TableView } from '../rules/table/types.js';
import { caughtUp, view } from '../rules/table/view.js';
import type { RoomView } from './online/remote.js';
import {
  Session,
  type GameDefinition,
  type SessionEvent,
  type SessionRequest,
  type SessionStatus,
} from './session.js';

export interface TableSetup {
  readonly options: TableOptions;
  /** The key under which the game is stored. Without it, nothing is. */
  readonly persist?: string;
}

export type TableSessionEvent = SessionEvent<Table, unknown>;
export type TableSessionRequest = SessionRequest<Table>;

/** Why an action was refused. */
export type Objection = Reason | 'offline';

export interface TableSessionView extends TableView, SessionStatus {
  readonly room?: RoomView;
  /** Whether the room has yet to answer an action that may move this player's cards. */
  readonly isSettling?: boolean;
}

/** The view while nothing is dealt. */
export const NO_TABLE: TableSessionView = {
  ...table.view(setup([], {}, Math.random), 0),
  phase: 'waiting',
};

/** Game after game of one deck, at a table for one. */
export function tableDefinition(
  deck: Deck,
  { options, persist }: TableSetup,
  onRefused: (reason: Objection) => void,
): GameDefinition<Table> {
  let told: { state: TableState; view: TableView } | undefined;
  return {
    rules: {
      ...table,
      apply(...args) {
        const step = table.apply(...args);
        if ('refused' in step) onRefused(step.refused as Reason);
        return step;
      },
      // As in a room, what has not changed stays the same object, and the log is not read anew.
      view(state, seat) {
        const before = told?.state.lists === state.lists ? told : undefined;
        const news = view(state, seat, before?.state);
        told = { state, view: before ? caughtUp(before.view, news) : news };
        return told.view;
      },
    },
    deal: (state) => setup([deck], options, Math.random, state && { state, seats: [0] }),
    isUnderWay: ({ logged }) => logged > 0,
    isWanted: ({ logged }) => logged > 2,
    introduce: () => ({}),
    openSaver: persist
      ? async (onStatus) =>
          (await import('./table-saver.js')).tableSaver(persist, deck, options, onStatus)
      : undefined,
  };
}

/** A table for one. `undo` brings back a game that a restart has just replaced, and otherwise takes an action back. */
export class TableSession extends Session<Table> {
  override request(request: TableSessionRequest): void {
    super.request(request.type === 'undo' && !this.view?.undoable ? { type: 'takeBack' } : request);
  }
}
