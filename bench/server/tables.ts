// Two people at a table of Bugs, on our server, on boardgame.io's or on a bare relay. `move` resolves when the mover has its answer.
// All speak their server's frames by hand, since a whole client would take the cores that the server needs.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Protocol } from '@colyseus/shared-types';
import { WebSocket } from 'ws';
import { HEADER_BYTES } from '../../src/client/framing.ts';
import { addressOf, createTable, getTicket } from '../../src/client/http.ts';
import { Channel, TAKES_PARTS } from '../../src/client/wire.ts';
import { applyPatch as patched } from '../../src/host/patch.ts';

const { applyPatch } = createRequire(createRequire(import.meta.url).resolve('boardgame.io/server'))('rfc6902');

const choose = (mayStop: boolean) => (mayStop && Math.random() < 0.3 ? 'stop' : 'draw');

/** Waits for a condition that only a message can change. */
function watcher() {
  let wake = () => {};
  return {
    changed: () => wake(),
    async until(isReady: () => unknown) {
      while (!isReady()) await new Promise<void>((resolve) => (wake = resolve));
    },
  };
}

const wiresOf = (sockets) => ({
  bytes: () => sockets.reduce((sum, socket) => sum + socket._socket.bytesRead, 0),
  close: () => sockets.map((socket) => socket.terminate()),
});

const JSON_FRAME = String.fromCharCode(Protocol.ROOM_DATA_BYTES, Channel.json);

/** One socket at our table, which reads every message but keeps only what it needs to move. */
async function ourPlayer(url: string, id: string, tokens: string[], changed: () => void) {
  const ticket = await getTicket(url, id);
  const socket = new WebSocket(addressOf(url, `${ticket.url}&${TAKES_PARTS}`).href.replace(/^http/, 'ws'));
  const player = { socket, info: undefined, seat: 0, moves: [], at: 0, answered: 0, send };
  let asked = 0;
  function send(command) {
    socket.send(`${JSON_FRAME}[${++asked},${JSON.stringify(command)}]`, { binary: true });
    return asked;
  }
  socket.on('message', (bytes: Buffer) => {
    if (bytes[0] !== Protocol.ROOM_DATA_BYTES) return;
    for (const item of JSON.parse(bytes.toString('utf8', HEADER_BYTES))) {
      if (typeof item === 'number' || item.type === 'reply') player.answered = item.number ?? item;
      else if (Array.isArray(item)) {
        player.moves = patched(player.moves, item[1].moves ?? [player.moves]);
        player.at = item[1].at ?? player.at;
      } else if (item.type === 'refusal') throw new Error(item.error);
      else if (item.type === 'table') player.info = item;
      else if (item.type === 'changed') player.info = patched(player.info, item.patch);
      else if (item.type === 'sights') {
        const { view, moves = [], at } = item.sights[0]?.sight ?? {};
        Object.assign(player, { seat: view?.seat, moves, at });
      }
    }
    changed();
  });
  await once(socket, 'message');
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  send({ type: 'tokens', tokens });
  return player;
}

export async function ourTable(url: string) {
  const { id, token } = await createTable(url, { game: 'bugs', seats: ['human', 'human'] });
  const { changed, until } = watcher();
  const players = [await ourPlayer(url, id, [token], changed), await ourPlayer(url, id, [], changed)];
  function request(player, command) {
    const number = player.send(command);
    return until(() => player.answered >= number);
  }
  for (const player of players) await request(player, { type: 'join', name: 'Player' });
  const [host] = players;
  const mover = () => players.find(({ moves }) => moves.length > 0);
  return {
    /** Resolves once somebody can move, and says whether that took a new game. */
    async ready() {
      await until(() => mover() || host.info.table.status === 'over');
      if (mover()) return false;
      await request(host, { type: 'next' });
      await until(mover);
      return true;
    },
    move() {
      const player = mover();
      const { seat, moves, at, info } = player;
      return request(player, { type: 'move', seat, moves: [choose(moves.length > 1)], at, round: info.table.round });
    },
    ...wiresOf(players.map(({ socket }) => socket)),
  };
}

let matches = 0;

export async function peerTable(url: string) {
  const { changed, until } = watcher();
  const states = [];
  let match = '';
  const emit = (seat: number, ...message) => sockets[seat].send(`42/bugs,${JSON.stringify(message)}`);
  const sockets = [0, 1].map((seat) => {
    const socket = new WebSocket(`${url}socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false });
    return socket.on('message', (bytes) => {
      const text = String(bytes);
      if (text === '2') socket.send('3');
      else if (text[0] === '0') socket.send('40/bugs,');
      else if (text.startsWith('40')) socket.emit('joined');
      if (!text.startsWith('42')) return;
      const [event, id, ...rest] = JSON.parse(text.slice('42/bugs,'.length));
      if (id !== match) return;
      if (event === 'sync') states[seat] = rest[0].state;
      if (event === 'update') states[seat] = rest[0];
      if (event === 'patch') applyPatch(states[seat], rest[2]);
      changed();
    });
  });
  await Promise.all(sockets.map((socket) => once(socket, 'joined')));
  async function newMatch() {
    match = `match-${matches++}`;
    states.length = 0;
    for (const seat of [0, 1]) {
      emit(seat, 'sync', match, String(seat), undefined, 2);
      await until(() => states[seat]);
    }
  }
  await newMatch();
  return {
    async ready() {
      await until(() => states[0]._stateID === states[1]._stateID);
      if (states[0].G.mode !== 'over') return false;
      await newMatch();
      return true;
    },
    move() {
      const { G, _stateID: stateId } = states[0];
      const [seat, playerID] = [G.turn, String(G.turn)];
      const action = { type: 'MAKE_MOVE', payload: { type: choose(!G.mustDraw), args: [], playerID } };
      emit(seat, 'update', action, stateId, match, playerID);
      return until(() => states[seat]._stateID > stateId);
    },
    ...wiresOf(sockets),
  };
}

export async function relayTable(url: string) {
  const { changed, until } = watcher();
  const address = `${url}${matches++}`;
  const heard = [0, 0];
  const sockets = [0, 1].map((seat) =>
    new WebSocket(address).on('message', () => {
      heard[seat]++;
      changed();
    }),
  );
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  let moves = 0;
  return {
    ready: () => until(() => heard[moves % 2] === moves),
    move() {
      const seat = moves++ % 2;
      sockets[seat].send('draw');
      return until(() => heard[seat] === moves);
    },
    ...wiresOf(sockets),
  };
}
