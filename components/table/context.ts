import { createContext } from '@lit/context';
import type { Card, Theme } from '../../src/deck/deck.js';
import type { Objection, TableSessionRequest, TableSessionView } from '../../src/play/table.js';
import type { Pose, TableCardView, Target } from '../../src/rules/table/types.js';
import { emit } from '../common/emit.js';
import type { FullSpot } from './spots.js';
import { en, type Strings } from './strings.js';

/** What lies over the table: a pile to go through, or one of the other sheets. */
export type Sheet =
  | FullSpot
  | ('log' | 'more' | 'keys' | 'concede' | 'sideboard')
  | ('draw' | 'mulligan' | 'token' | 'points' | 'tallies');

/** How a card will lie on the field. With a `layer`, it joins the card that it is put on. */
export type Plan = Pose & Pick<Target, 'layer'>;

/** What the player is in the middle of, which is no part of the game. */
export interface TableSettings {
  readonly strings: Strings;
  readonly theme?: Theme;
  /** The player's own cards in this game, in the order of their list. */
  readonly list?: readonly Card[];
  readonly selected?: FullSpot;
  /** How the selected card will lie if it is put on the field. */
  readonly pose?: Plan;
  readonly sheet?: Sheet;
  /** Why the last request came to nothing. */
  readonly objection?: Objection;
}

export const tableViewContext = createContext<TableSessionView>(Symbol.for('flipdeck.table.view'));
export const tableSettingsContext = createContext<TableSettings>(
  Symbol.for('flipdeck.table.settings'),
);

export const DEFAULT_SETTINGS: TableSettings = { strings: en };

/** A step towards an action. `touch` is a tap on a spot, which means what the selection makes it mean. */
export type Intent =
  | { readonly type: 'touch'; readonly place: FullSpot }
  | { readonly type: 'select'; readonly place: FullSpot }
  | { readonly type: 'put'; readonly to: Target; readonly from?: FullSpot }
  | { readonly type: 'lay'; readonly place: FullSpot; readonly pose: Plan }
  | { readonly type: 'open'; readonly sheet: Sheet }
  | { readonly type: 'cancel' }
  | Enlarge;

/** A `pinned` card stays large until the next action. `low` puts it at the other end, clear of its spot. */
export interface Enlarge {
  readonly type: 'enlarge';
  readonly card?: TableCardView;
  readonly pinned?: boolean;
  readonly low?: boolean;
  /** Where the card lies, if it is the other player's and was tapped to be read. */
  readonly at?: FullSpot;
}

export const UNPIN: Enlarge = { type: 'enlarge', pinned: false };

/** The `detail` of a `table-request` event. */
export type TableRequest = TableSessionRequest | Intent;

/** Asks the table around `source` to act. */
export const request = (source: EventTarget, detail: TableRequest): void =>
  emit(source, 'table-request', detail);
