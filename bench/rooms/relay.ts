// The floor for rooms: it hands each message to both sockets at a path, and checks and stores nothing.
import { WebSocketServer, type WebSocket } from 'ws';

const rooms = new Map<string | undefined, WebSocket[]>();
const port = Number(process.argv.at(-1));

new WebSocketServer({ host: '127.0.0.1', port }, () => console.log('listening')).on(
  'connection',
  (socket, { url }) => {
    const members = rooms.get(url) ?? [];
    rooms.set(url, members);
    members.push(socket);
    socket.on('message', (data) =>
      members.forEach((member) => member.send(data, { binary: false })),
    );
  },
);
