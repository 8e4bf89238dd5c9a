// WebKit freezes a page that it keeps for the Back button with its transactions half done, and every
// other page of the origin then waits for them. So such a page ends those, and begins no more.
import { wrap } from 'idb';

const unfinished = new Set<IDBTransaction>();
let returned: Promise<unknown> | undefined;

function leave({ persisted }: PageTransitionEvent) {
  if (!persisted) return;
  returned = new Promise((wake) => addEventListener('pageshow', wake, { once: true }));
  for (const transaction of unfinished) {
    try {
      transaction.abort();
    } catch {
      // It is committing, which needs no page.
    }
  }
}

/** Resolves while the page may begin a transaction. */
export async function awake(): Promise<void> {
  addEventListener('pagehide', leave);
  await returned;
}

export function endOnLeaving(transaction: IDBTransaction): IDBTransaction {
  const forget = () => unfinished.delete(transaction);
  unfinished.add(transaction);
  wrap(transaction).done.then(forget, forget);
  return transaction;
}

/** This also covers those that idb's shortcuts begin. */
export function watchTransactions(db: IDBDatabase): void {
  const begin = db.transaction.bind(db);
  db.transaction = (...args) => endOnLeaving(begin(...args));
}
