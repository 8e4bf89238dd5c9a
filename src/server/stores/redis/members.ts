import type { Member, Members } from '../store.js';
import type { Client } from './clients.js';
import { placesOf, type Connections, type Names } from './collection.js';

/** A record is stored behind its revision, so that Redis need not parse it. */
const memberIn = (stored: string) => JSON.parse(stored.slice(stored.indexOf(' ') + 1)) as Member;

/** An entry's members are one hash. Its signals go by a channel of the same name, to those who watch it alone. */
export function redisMembers(
  names: Names,
  { client, self }: Connections,
  listener: Client,
): Members {
  const { entryAt, membersAt } = placesOf(names);
  return {
    async members(key) {
      const stored = Object.entries(await client.hGetAll(membersAt(key)));
      return new Map(stored.map(([id, member]) => [id, memberIn(member)]));
    },
    async readMember(key, id) {
      const stored = await client.hGet(membersAt(key), id);
      return stored ? memberIn(stored) : undefined;
    },
    async writeMember(key, id, member) {
      const values = [self, id, member.revision, JSON.stringify(member)];
      return (await client.swapMember([entryAt(key), membersAt(key)], values)) === 1;
    },
    async watchMembers(key, onMember) {
      function hear(signal: string) {
        if (signal.startsWith(self)) return;
        const [, id = '', member = ''] = signal.split('\n');
        onMember(id, JSON.parse(member) as Member);
      }
      await listener.subscribe(membersAt(key), hear);
      return () => void listener.unsubscribe(membersAt(key), hear).catch(() => undefined);
    },
  };
}
