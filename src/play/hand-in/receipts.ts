import type { Attempt } from '../../rules/homework.js';
import { pupilKey, type Pupil } from './pupils.js';
import { StoredMap } from '../stored-map.js';

/** What has become of a finished attempt. It is `sending` until the first try is over. */
export type Delivery =
  | { readonly status: 'sending' | 'waiting'; readonly attempt: Attempt }
  | { readonly status: 'refused'; readonly attempt: Attempt; readonly reason: Refusal }
  | { readonly status: 'arrived' }
  | { readonly status: 'link'; readonly link: string };

/** The homework is gone, it has all the results that it can hold, or else the HTTP status. */
export type Refusal = 'gone' | 'full' | number;

/** A finished attempt, as the pupil's device remembers it. */
export interface Receipt {
  readonly id: string;
  readonly pupil: Pupil;
  readonly grade: number;
  readonly date: number;
  /** `editionOf` the pairs that were asked. */
  readonly edition: string;
  readonly delivery: Delivery;
}

const stored = new StoredMap<Receipt>('flipdeck:receipt:');
const listeners = new Set<() => void>();

export const receiptOf = (id: string): Receipt | undefined => stored.get(id);

export const isStored = ({ id }: Receipt): boolean => stored.isStored(id);

/** The latest first. */
export const allReceipts = (): Receipt[] => stored.values().sort((a, b) => b.date - a.date);

export const receiptsOf = (pupil: Pupil): Receipt[] =>
  allReceipts().filter((one) => pupilKey(one.pupil) === pupilKey(pupil));

export const isWaiting = ({ delivery: { status } }: Receipt): boolean =>
  status === 'sending' || status === 'waiting';

/** The teacher may have deleted results since, or the refusal came from a proxy whose server was down. */
export const mayBeSentAgain = ({ delivery }: Receipt): boolean =>
  delivery.status === 'refused' && delivery.reason !== 'gone';

/** The one to show where there is room for one: an attempt that has not arrived, or else the latest. */
export const mostUrgent = (receipts: readonly Receipt[]): Receipt | undefined =>
  receipts.find(({ delivery }) => 'attempt' in delivery) ?? receipts[0];

export function saveReceipt(receipt: Receipt): void {
  stored.set(receipt.id, receipt);
  for (const listener of listeners) listener();
}

/** Calls `listener` when a receipt may have changed, in this tab or another, until `signal` ends that. */
export function onReceipts(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
  addEventListener('storage', listener, { signal });
}
