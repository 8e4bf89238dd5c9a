import { Entries } from '../entries.js';
import type { Services } from '../services.js';
import { roomArchive } from './archive.js';
import { migrate } from './migration.js';
import type { Room } from './room.js';

/** The server's rooms. Those that an earlier version stored are rewritten while it runs. */
export class Rooms extends Entries<Room> {
  readonly #migrating: Promise<void>;

  constructor(services: Services) {
    super(services, roomArchive(services));
    this.#migrating = this.#migrate();
  }

  override async close(): Promise<void> {
    await Promise.all([super.close(), this.#migrating]);
  }

  async #migrate() {
    const { store, log } = this.services;
    const report = (error: unknown) => log('error', { message: String(error) });
    for (const key of (await store.rooms.keys().catch(report)) ?? []) {
      if (!this.isClosed) await migrate(store, key).catch(report);
    }
  }
}
