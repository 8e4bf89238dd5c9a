import type { Attempt } from '../../rules/homework.js';
import {
  allReceipts,
  isWaiting,
  mayBeSentAgain,
  onReceipts,
  receiptOf,
  saveReceipt,
  type Delivery,
  type Receipt,
  type Refusal,
} from './receipts.js';

/** Milliseconds between tries, since a server can fail and return with no `online` event. */
const RETRY = { first: 1_000, longest: 15_000 };
const PATIENCE = 20_000;
/** A browser lets a request outlive its page only if it is small. */
const MOST_KEPT_ALIVE = 16_000;

const REFUSALS: Partial<Record<string, Refusal>> = { homeworkGone: 'gone', resultsFull: 'full' };

function refusalIn(body: string, status: number): Refusal {
  try {
    return REFUSALS[String((JSON.parse(body) as { cause?: unknown }).cause)] ?? status;
  } catch {
    return status;
  }
}

async function post(address: string, attempt: Attempt): Promise<Delivery> {
  const body = JSON.stringify(attempt);
  try {
    const response = await fetch(address, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
      keepalive: body.length < MOST_KEPT_ALIVE,
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { ok, status } = response;
    const answer = await response.text();
    // A network's sign-in page answers any request with 200.
    if (ok && !/^\s*<(!doctype|html)/i.test(answer)) return { status: 'arrived' };
    if (!ok && status < 500 && status !== 408 && status !== 429)
      return { status: 'refused', attempt, reason: refusalIn(answer, status) };
  } catch {
    // It may have arrived all the same. The server knows a repeat by its id.
  }
  return { status: 'waiting', attempt };
}

async function deliver(id: string) {
  const receipt = receiptOf(id);
  if (!receipt || !('attempt' in receipt.delivery)) return;
  const { attempt, status } = receipt.delivery;
  if (status === 'refused') saveReceipt({ ...receipt, delivery: { status: 'sending', attempt } });
  const delivery = await post(receipt.pupil.address, attempt);
  if (receiptOf(id)?.delivery.status !== 'arrived') saveReceipt({ ...receipt, delivery });
}

/** Tabs take turns. Plain HTTP has no locks, and a page without storage is refused them. */
async function deliverInTurn(id: string) {
  const work = () => deliver(id);
  if ('locks' in navigator)
    await navigator.locks.request(`flipdeck:receipt:${id}`, work).catch(work);
  else await work();
}

const onTheirWay = new Map<string, Promise<void>>();

function send(id: string) {
  const sending = onTheirWay.get(id) ?? deliverInTurn(id).finally(() => onTheirWay.delete(id));
  onTheirWay.set(id, sending);
  return sending;
}

/**
 * Tries once to hand in those of these attempts that wait, or are `chosen`. The oldest go first,
 * since a report tells a pupil's first attempt from the others by its arrival.
 */
export async function sendInOrder(
  receipts: readonly Receipt[],
  chosen?: (receipt: Receipt) => boolean,
): Promise<void> {
  const due = receipts.filter((one) => isWaiting(one) || chosen?.(one));
  for (const { id } of due.sort((a, b) => a.date - b.date)) await send(id);
}

/** Sends what waits for one address, or for any, now and until it has arrived or `signal` ends that. */
export function keepSending(signal: AbortSignal, address?: string): void {
  let wait = RETRY.first;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const own = () => allReceipts().filter(({ pupil }) => !address || pupil.address === address);

  const sendAll = () => sendInOrder(own()).then(plan);

  function plan() {
    if (signal.aborted || !own().some(isWaiting)) wait = RETRY.first;
    else
      timer ??= setTimeout(
        () => {
          timer = undefined;
          wait = Math.min(2 * wait, RETRY.longest);
          void sendAll();
        },
        // A whole class must not come back in the same instant.
        wait * (0.5 + Math.random() / 2),
      );
  }

  onReceipts(plan, signal);
  addEventListener('online', () => void sendAll(), { signal });
  document.addEventListener('visibilitychange', () => void sendAll(), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  void sendInOrder(own(), mayBeSentAgain).then(plan);
}
