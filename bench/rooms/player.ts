import { once } from 'node:events';
import { request } from 'node:http';
import { WebSocket } from 'ws';
import { newSecret } from '../../src/play/online/seat-token.js';
import { patched } from '../../src/rules/patch.js';
import { PROTOCOL, type Reply, type Update } from '../../src/rules/protocol.js';
import type { Game } from '../../src/rules/rules.js';

/** Rooms are capped for each address, so the players come from many of loopback's. */
const addressOf = (room: number) => `127.0.0.${2 + (room % 100)}`;

export async function connect(port: number, room: number): Promise<WebSocket> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/rooms/room-${room}`, {
    localAddress: addressOf(room),
  });
  await once(socket, 'open');
  return socket;
}

type Merge<G extends Game> = (before: G['view'], news: G['view']) => G['view'];

/** A player without a page. */
export class Player<G extends Game> {
  update?: Update<G>;

  readonly #token = newSecret();
  #sent?: Update<G>;
  #sequence = 0;
  #onUpdate?: () => void;

  private constructor(
    readonly socket: WebSocket,
    readonly port: number,
    readonly room: number,
    merge?: Merge<G>,
  ) {
    socket.on('message', (data: Buffer) => {
      const reply = JSON.parse(data.toString()) as Reply<G>;
      if (reply.type !== 'update' && reply.type !== 'patch') return;
      const sent = reply.type === 'patch' ? (patched(this.#sent, reply.patch) as Update<G>) : reply;
      const [before, news] = [this.update?.view, sent.view];
      this.#sent = sent;
      this.update = merge && before && news ? { ...sent, view: merge(before, news) } : sent;
      this.#onUpdate?.();
    });
  }

  static async join<G extends Game>(
    port: number,
    room: number,
    game: string,
    merge?: Merge<G>,
  ): Promise<Player<G>> {
    const player = new Player<G>(await connect(port, room), port, room, merge);
    const hello = { type: 'hello', protocol: PROTOCOL, game, name: 'Player', opens: true };
    player.socket.send(JSON.stringify({ ...hello, token: player.#token }));
    await player.until(() => true);
    return player;
  }

  until(isSo: (update: Update<G>) => unknown): Promise<void> {
    return new Promise((resolve) => {
      this.#onUpdate = () => this.update && isSo(this.update) && resolve();
      this.#onUpdate();
    });
  }

  act(action: G['action']): void {
    this.socket.send(JSON.stringify({ type: 'act', sequence: ++this.#sequence, action }));
  }

  async sendDeck(cards: readonly object[], options: G['options']): Promise<void> {
    const form = new FormData();
    form.set('deck', JSON.stringify({ cards }));
    form.set('options', JSON.stringify(options));
    form.set('players', '2');
    const encoded = new Response(form);
    const headers = {
      authorization: `Bearer ${this.#token}`,
      'content-type': encoded.headers.get('content-type') ?? '',
    };
    const upload = request(`http://127.0.0.1:${this.port}/rooms/room-${this.room}/deck`, {
      method: 'PUT',
      headers,
      agent: false,
      localAddress: addressOf(this.room),
    });
    upload.on('response', (response) => response.resume());
    await once(upload.end(Buffer.from(await encoded.arrayBuffer())), 'close');
  }
}
