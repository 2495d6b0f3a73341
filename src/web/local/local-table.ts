import type { Answer } from '../../bots/think.ts';
import { SecureChance } from '../../engine/chance.ts';
import { messageOf } from '../../engine/errors.ts';
import type { GameRecord } from '../../engine/record.ts';
import { DEFAULT_TABLE_LIMITS, type Environment, systemClock } from '../../host/environment.ts';
import { Refusal, type Setup } from '../../host/protocol.ts';
import { type Connection, Table } from '../../host/table.ts';
import { loadGame } from '../load-game.ts';
import { rememberTable } from '../my-tables.ts';
import { toast } from '../parts/toast.tsx';
import type { Person } from '../person.ts';
import { settings } from '../settings.ts';
import type { Connect } from '../table/session/session.ts';
import { Background } from '../workers/background.ts';
import { browserStore } from './browser-store.ts';

const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');

function environment(background: Background): Environment {
  return {
    store: browserStore,
    // A page has one table, so there is nobody to make way for.
    timeSlices: () => () => undefined,
    clock: systemClock,
    chance: new SecureChance(),
    think: (job) => background.run<Answer>(job),
    loadGame,
    // Tokens that never leave this browser have nobody to be hidden from.
    tokens: { make: randomId, hash: (token) => token },
    limits: DEFAULT_TABLE_LIMITS,
    get pace() {
      return settings.value.pace;
    },
    report(error) {
      toast(`Something went wrong: ${messageOf(error)}`);
      reportError(error);
    },
  };
}

/** Has a table in memory for one piece of work. */
async function briefly<Result>(work: (env: Environment) => Promise<[Table, Result]>): Promise<Result> {
  const background = new Background();
  try {
    const [table, result] = await work(environment(background));
    await table.close();
    return result;
  } finally {
    background.stop();
  }
}

/** Makes a table in this browser, seats the people in order, and gives its id. */
export function createLocalTable(setup: Setup, people: readonly Person[]): Promise<string> {
  return briefly(async (env) => {
    const id = randomId();
    const { table, token } = await Table.create(env, id, setup);
    const tokens = [token];
    for (const person of people) tokens.push((await table.request([], { type: 'join', ...person })).token as string);
    rememberTable(id, { local: true, game: setup.game, tokens });
    return [table, id];
  });
}

export function localRecord(id: string, round: number): Promise<GameRecord> {
  return briefly(async (env) => {
    const table = await Table.open(env, id);
    const reply = table.request([], { type: 'record', round }).finally(() => table.close());
    return [table, (await reply).record as GameRecord];
  });
}

/** Runs a table in this page, and connects to it. */
export const connectLocal: Connect = (id, tokens, handlers) => {
  const background = new Background();
  let table: Table | undefined;
  let connection: Connection | undefined;
  let closed = false;

  async function open(): Promise<void> {
    try {
      table = await Table.open(environment(background), id);
      if (closed) return await table.close();
      // Stale means that another tab has moved, so this one reads the table again.
      table.onEnd = (reason) => (reason === 'stale' ? open() : handlers.status?.('gone', 'This table was deleted.'));
      connection = table.connect(tokens, handlers.update);
      handlers.status?.('online');
      // Fetched now, so that the game goes on if the network then goes away.
      const plan = table.projection.round?.plan;
      if (plan) background.run({ kind: 'load', game: plan.game, version: plan.version }).catch(() => {});
    } catch (error) {
      const isGone = error instanceof Refusal && error.status === 404;
      if (isGone) handlers.status?.('gone', 'This game is not in this browser. It stays on the device where it began.');
      else handlers.status?.('offline', messageOf(error));
    }
  }
  void open();

  return {
    request: async (command) =>
      connection?.request(command) ?? Promise.reject(new Refusal(503, 'The table is not open yet.')),
    sendLive: (bytes) => connection?.sendLive(bytes),
    close() {
      closed = true;
      void table?.close();
      background.stop();
    },
  };
};
