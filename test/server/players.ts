import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { WebSocket } from 'ws';
import { chooseMoves } from '../../src/bots/think.ts';
import { frame } from '../../src/client/framing.ts';
import { connectTable, type Status, type TableClient } from '../../src/client/index.ts';
import { Channel } from '../../src/client/wire.ts';
import { Mirror } from '../../src/host/mirror.ts';
import type { TestServer } from '../support/server.ts';
import { until } from '../support/services.ts';

/** A pile so deep that no test ends the game by chance. */
export const LONG_BUGS = { game: 'bugs', options: { bugs: 200, ants: 100, stinkbugs: 20 } };

/** A table with its human seats taken, over HTTP. */
export async function seatedTable(server: TestServer, setup = {}, people?: number) {
  const body = { game: 'bugs', seats: ['human', 'human'], ...setup };
  const made = await server.api('api/tables', { body });
  if (made.status !== 200) throw new Error(made.body.error);
  const { id, token: host } = made.body;
  const path = `api/tables/${id}`;
  const tokens: string[] = [];
  while (tokens.length < (people ?? body.seats.filter((kind) => kind === 'human').length)) {
    tokens.push((await server.api(`${path}/seats`, { body: { name: `Player ${tokens.length}` } })).body.token);
  }
  const table = {
    id,
    host,
    tokens,
    path,
    see: async (seat?: number, via = server) => (await via.api(path, { token: tokens[seat] })).body,
    move: (seat: number, body, via = server) => via.api(`${path}/moves`, { token: tokens[seat], body }),
    command: (token: string, body, via = server) => via.api(`${path}/commands`, { token, body }),
    /** The first seat that has a move, with what it sees. */
    async turn(via = server) {
      for (const seat of tokens.keys()) {
        const sight = await table.see(seat, via);
        if (sight.moves?.length > 0) return { seat, ...sight };
      }
    },
    /** Plays somebody's first legal move, and gives the answer. */
    async step(via = server) {
      const { seat, moves, at } = await until(() => table.turn(via));
      return table.move(seat, { move: moves[0], at }, via);
    },
    async finish(via = server) {
      await until(async () => {
        for (let turn = await table.turn(via); turn; turn = await table.turn(via)) {
          await table.move(turn.seat, { move: turn.moves[0], at: turn.at }, via);
        }
        return (await table.see(undefined, via)).over;
      });
    },
  };
  return table;
}

/** Legal moves from a view alone, even where a form describes them. */
export const randomMoves = (game, view, chance) =>
  chooseMoves(game, 'random', view, game.memory?.start(view.seat, view.open.seats) ?? null, chance);

const open = new Set<{ close(): void }>();

/** For `afterEach`. */
export function closeAll() {
  for (const each of open) each.close();
  open.clear();
}

/** What a page holds of an online table. */
export class Page extends Mirror {
  readonly client: TableClient;
  readonly updates = [];
  readonly statuses: Status[] = [];
  reason?: string;

  constructor(site: string, id: string, tokens: string[]) {
    super();
    this.client = connectTable(site, id, tokens, {
      update: (update) => {
        this.updates.push(update);
        this.apply(update);
      },
      status: (status, reason) => {
        this.statuses.push(status);
        this.reason = reason;
      },
    });
    open.add(this.client);
  }

  get sight() {
    return [...this.perspectives.values()][0]?.sight;
  }

  async online() {
    await until(() => this.client.status === 'online');
    return this;
  }

  move(text = this.sight.moves[0], at = this.sight.at) {
    return this.client.request({
      type: 'move',
      seat: this.sight.view.seat,
      moves: [text],
      at,
      round: this.table.round,
    });
  }

  /** Resolves once all that the table had sent has come. */
  caughtUp() {
    return this.client.request({ type: 'record' }).catch(() => {});
  }
}

export const openPage = (server: { url: string }, id: string, ...tokens: string[]) =>
  new Page(server.url, id, tokens).online();

export const whoseTurn = (pages: Page[]) => until(() => pages.find((page) => page.sight?.moves.length > 0));

/** A socket with none of the client's manners. */
export async function rawSocket(server: TestServer, id: string, options = {}) {
  const ticket = await server.api(`api/tables/${id}/tickets`, { body: {} });
  const socket = new WebSocket(new URL(ticket.body.url, server.url), options);
  open.add({ close: () => socket.terminate() });
  const heard = [];
  socket.on('message', (bytes: Buffer) => {
    if (bytes[0] === 17 && bytes[1] === Channel.json) heard.push(...JSON.parse(String(bytes.subarray(2))));
  });
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
  await once(socket, 'message');
  socket.send(Uint8Array.of(10));
  const sendText = (text: string) => socket.send(frame(Channel.json, Buffer.from(text)));
  let last = 0;
  const answerTo = (number: number) => until(() => heard.find((item) => item === number || item.number === number));
  const ask = (command) => {
    sendText(JSON.stringify([++last, command]));
    return answerTo(last);
  };
  return { socket, heard, closed, sendText, ask };
}

/** A network between clients and a server, which can be slow or narrow, can lose the answers, and can be cut. */
export async function startLine(server: TestServer, oneWayMs = 0, bytesPerSecond = Infinity) {
  const sockets = new Set<Socket>();
  const later = (action: () => void) => (oneWayMs ? setTimeout(action, oneWayMs) : action());
  const carry = (from: Socket, to: Socket, isLost: () => boolean) => {
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => {
      line.bytes += bytes.length;
      if (!isLost()) later(() => to.write(bytes));
      if (bytesPerSecond === Infinity) return;
      from.pause();
      setTimeout(() => from.resume(), (1000 * bytes.length) / bytesPerSecond);
    });
    from.on('error', () => {});
    from.on('close', () => sockets.delete(from) && later(() => to.destroy()));
  };
  const listener = createServer((near) => {
    const far = connect(server.port, '127.0.0.1');
    carry(near, far, () => false);
    carry(far, near, () => line.losesAnswers);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const line = {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`,
    losesAnswers: false,
    /** All that it has carried, both ways. */
    bytes: 0,
    /** Cuts each connection for which `chosen` says so. */
    cut(chosen = () => true) {
      for (const socket of sockets) if (chosen()) socket.destroy();
      line.losesAnswers = false;
    },
    close() {
      listener.close();
      line.cut();
    },
  };
  open.add(line);
  return line;
}
