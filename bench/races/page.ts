import { once } from 'node:events';
import { WebSocket } from 'ws';
import { newSecret } from '../../src/play/online/seat-token.js';
import { patched } from '../../src/rules/patch.js';
import { PROTOCOL, type Reply } from '../../src/rules/protocol.js';
import type { Role } from '../../src/rules/race/types.js';

/** A host or a pupil without a browser. Each race has an address of its own, which its class shares. */
export class Page<Update extends { readonly sequence: number }, Action> {
  readonly token = newSecret();
  readonly socket: WebSocket;
  update?: Update;
  #sequence = 0;
  #onUpdate?: () => void;

  constructor(port: number, race: number) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/races/race-${race}`, {
      localAddress: `127.0.0.${2 + (race % 100)}`,
    });
    this.socket.on('message', (data: Buffer) => {
      const reply = JSON.parse(data.toString()) as Reply;
      if (reply.type === 'alive') return;
      if (reply.type === 'fault' || reply.type === 'refused') throw new Error(data.toString());
      this.update = (reply.type === 'patch' ? patched(this.update, reply.patch) : reply) as Update;
      this.#onUpdate?.();
    });
  }

  async join(game: Role): Promise<this> {
    await once(this.socket, 'open');
    const { token } = this;
    const hello = { type: 'hello', protocol: PROTOCOL, game, token, name: '', opens: true };
    this.socket.send(JSON.stringify(hello));
    await this.until(() => true);
    return this;
  }

  until(isSo: (update: Update) => unknown): Promise<void> {
    return new Promise((resolve) => {
      this.#onUpdate = () => this.update && isSo(this.update) && resolve();
      this.#onUpdate();
    });
  }

  /** Resolves once the action is stored and answered. */
  act(action: Action): Promise<void> {
    const sequence = ++this.#sequence;
    this.socket.send(JSON.stringify({ type: 'act', sequence, action }));
    return this.until((update) => update.sequence >= sequence);
  }
}
