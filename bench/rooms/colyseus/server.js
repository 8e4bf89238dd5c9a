// A memory game for two as Colyseus's manual would have it, with its default settings. It stores nothing.
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const PAIRS = 8;
const MISMATCH_TIME = 200;

const Card = schema({ face: 'string', isMatched: 'boolean' });
const Board = schema({
  cards: [Card],
  points: ['uint8'],
  turn: 'uint8',
  flips: 'uint16',
  isWrong: 'boolean',
});

class MemoryRoom extends Room {
  maxClients = 2;
  /** The faces are kept out of the state until they are turned. */
  layout = Array.from({ length: 2 * PAIRS }, (_, n) => ({ n, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ n }) => ({ pair: n >> 1, face: `${n % 2 ? 'word' : 'meaning'} ${n >> 1}` }));
  turned = [];

  onCreate() {
    this.state = new Board().assign({ turn: 0, flips: 0, isWrong: false });
    this.state.cards = this.layout.map(() => new Card().assign({ face: '', isMatched: false }));
    this.state.points = [0, 0];
    this.onMessage('flip', (client, index) => this.flip(client, index));
  }

  flip(client, index) {
    const { state, layout, turned } = this;
    const card = state.cards[index];
    if (client !== this.clients[state.turn] || state.isWrong || !card || card.face) return;
    card.face = layout[index].face;
    state.flips++;
    if (turned.push(index) < 2) return;

    const cards = turned.map((one) => state.cards[one]);
    this.turned = [];
    if (layout[turned[0]].pair === layout[index].pair) {
      for (const one of cards) one.isMatched = true;
      state.points[state.turn]++;
      return;
    }
    state.isWrong = true;
    state.turn = 1 - state.turn;
    this.clock.setTimeout(() => {
      for (const one of cards) one.face = '';
      state.isWrong = false;
    }, MISMATCH_TIME);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('memory', MemoryRoom);
await server.listen(Number(process.argv.at(-1)), '127.0.0.1');
console.log('listening');
