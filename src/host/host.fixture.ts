import { createHash, randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { runBotJob } from '../bots/think.ts';
import { SeededChance } from '../engine/chance.ts';
import { loadBuiltInGame } from '../games/load.ts';
import { AlreadyWritten, DEFAULT_TABLE_LIMITS } from './environment.ts';
import { Mirror } from './mirror.ts';
import { Table } from './table.ts';

/** Lets every promise that is ready run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A host's environment with a store in memory and a clock that moves only when told to. */
export function testEnvironment({ games = [], seed = 1 } = {}) {
  const rows = new Map();
  const saved = new Map();
  const timers = new Set();
  let time = 0;
  const loadGame = async (id, version) => games.find((game) => game.info.id === id) ?? loadBuiltInGame(id, version);
  const env = {
    rows,
    saved,
    entriesRead: 0,
    beforeSnapshot: async () => {},
    timers,
    reports: [],
    thoughts: [],
    /** Set it to hold up or fail each write. */
    beforeWrite: async () => {},
    store: {
      async append(id, number, entry) {
        await env.beforeWrite(entry);
        const kept = rows.get(id) ?? [];
        if (kept.length !== number) throw new AlreadyWritten();
        rows.set(id, kept);
        return kept[kept.push(JSON.stringify(entry)) - 1].length;
      },
      async *read(id, from, to) {
        for (const row of (rows.get(id) ?? []).slice(from, to)) {
          env.entriesRead++;
          yield { entry: JSON.parse(row), bytes: row.length };
        }
      },
      remove: async (id) => void rows.delete(id),
    },
    snapshots: {
      async save(id, _entries, snapshot) {
        // A real cache writes bit by bit, while the table goes on.
        await env.beforeSnapshot();
        saved.set(id, serialize(snapshot));
        return saved.get(id).length;
      },
      load: async (id) => saved.get(id) && { snapshot: deserialize(saved.get(id)), bytes: saved.get(id).length },
    },
    timeSlices: () => () => undefined,
    clock: {
      now: () => time,
      after(ms, action) {
        const timer = { at: time + ms, action };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
    async pass(ms) {
      const end = time + ms;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        time = Math.max(time, next.at);
        next.action();
      }
      time = end;
    },
    chance: new SeededChance(seed),
    async think(job) {
      env.thoughts.push(job);
      return runBotJob(await loadGame(job.game, job.version), structuredClone(job));
    },
    loadGame,
    tokens: { make: randomUUID, hash: (token) => createHash('sha256').update(token).digest('hex') },
    limits: { ...DEFAULT_TABLE_LIMITS },
    pace: 1,
    report: (error) => env.reports.push(error),
  };
  return env;
}

/** A page at a table, which keeps all that it is sent. */
export function visit(table, tokens = [], paged = false) {
  const mirror = new Mirror();
  const sent = [];
  const connection = table.connect(
    tokens,
    (update) => {
      sent.push(structuredClone(update));
      mirror.apply(structuredClone(update));
    },
    paged,
  );
  const sight = () => [...mirror.perspectives.values()][0].sight;
  const move = (text, extra = {}) =>
    connection.request({ type: 'move', seat: sight().view.seat, moves: [text], at: sight().at, ...extra });
  return { mirror, sent, connection, sight, move, request: connection.request };
}

/** A table with a page open for each named person. */
export async function seated(setup, names, env = testEnvironment()) {
  const { table, token } = await Table.create(env, 't', setup);
  const people = [];
  for (const name of names) {
    const page = visit(table);
    people.push({ ...page, ...(await page.request({ type: 'join', name })) });
  }
  return { env, table, hostToken: token, people, asHost: (command) => table.request([token], command) };
}

/** The people play their first legal moves, and time passes for the bots. */
export async function playOut({ env, table, people }) {
  while (table.projection.status === 'playing') {
    const mover = people.find((person) => person.mirror.you.seats.length > 0 && person.sight().moves.length > 0);
    if (mover) await mover.move(mover.sight().moves[0]);
    else await env.pass(1000);
  }
}
