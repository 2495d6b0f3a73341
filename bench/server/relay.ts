// The most that a Node server could do here: no rules and no storage, only a message as long as ours to both players.
import { WebSocketServer } from 'ws';

const MESSAGE = Buffer.alloc(170, 'x');
const tables = new Map();

const server = new WebSocketServer({ port: 0, host: '127.0.0.1' }, () => {
  console.log(JSON.stringify({ port: server.address().port }));
});
server.on('connection', (socket, { url }) => {
  const players = tables.get(url) ?? [];
  tables.set(url, players);
  players.push(socket);
  socket.on('message', () => {
    for (const player of players) player.send(MESSAGE);
  });
});
