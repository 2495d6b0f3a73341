// Two people at a table of Bugs, on our server or on boardgame.io's. `move` resolves when the mover has its answer.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { WebSocket } from 'ws';
import { connectTable, createTable } from '../../src/client/index.ts';
import { Mirror } from '../../src/host/mirror.ts';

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

export async function ourTable(url: string) {
  const { id, token } = await createTable(url, { game: 'bugs', seats: ['human', 'human'] });
  const { changed, until } = watcher();
  const people = [[token], []].map((tokens) => {
    const mirror = new Mirror();
    return { mirror, client: connectTable(url, id, tokens, { update: (update) => mirror.apply(update) && changed() }) };
  });
  for (const { client } of people) await client.request({ type: 'join', name: 'Player' });
  const [host] = people;
  const sightOf = ({ mirror }) => mirror.perspectives.get(mirror.you.seats[0])?.sight;
  const mover = () => people.find((person) => sightOf(person)?.moves.length > 0);
  const isOver = () => host.mirror.table.status === 'over';
  return {
    /** Resolves once somebody can move, and says whether that took a new game. */
    async ready() {
      await until(() => mover() || isOver());
      if (mover()) return false;
      await host.client.request({ type: 'next' });
      await until(mover);
      return true;
    },
    move() {
      const person = mover();
      const { view, moves, at } = sightOf(person);
      const { round } = person.mirror.table;
      return person.client.request({ type: 'move', seat: view.seat, moves: [choose(moves.length > 1)], at, round });
    },
    bytes: () => people.reduce((sum, { client }) => sum + client.line.socket._socket.bytesRead, 0),
    close: () => people.map(({ client }) => client.close()),
  };
}

let matches = 0;

/** It speaks socket.io's frames by hand: boardgame.io's own client would use up the machine before its server did. */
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
    bytes: () => sockets.reduce((sum, socket) => sum + socket._socket.bytesRead, 0),
    close: () => sockets.map((socket) => socket.terminate()),
  };
}
