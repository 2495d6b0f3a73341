import type { Game } from '../engine/contract/index.ts';
import { isInputError } from '../engine/errors.ts';
import type { Told } from '../engine/match.ts';
import { SPECTATOR, seatsIn } from '../engine/seats.ts';
import { absenceCommands } from './commands/absence.ts';
import { type CommandContext, requireHost } from './commands/context.ts';
import { feedbackCommands } from './commands/feedback.ts';
import { gameCommands } from './commands/game.ts';
import { historyCommands } from './commands/history.ts';
import { peopleCommands } from './commands/people.ts';
import { storyCommands } from './commands/story.ts';
import { Connections, type Peer } from './connections.ts';
import { Core } from './core.ts';
import { Drafts } from './drafts.ts';
import type { Driver, DriverHost } from './drivers/driver.ts';
import { RealTimeDriver } from './drivers/real-time.ts';
import { Scheduler, type WantedTasks } from './drivers/scheduler.ts';
import { TurnBasedDriver } from './drivers/turn-based.ts';
import { type Entry, isFeedback, TABLE_FORMAT } from './entries.ts';
import type { Environment } from './environment.ts';
import { History } from './history.ts';
import { loadProjection, noSuchTable } from './load.ts';
import { Notifier } from './notifier.ts';
import { planNewGame } from './plans.ts';
import { Presence } from './presence.ts';
import { Projection } from './projection.ts';
import {
  type Command,
  givesOwnToken,
  Refusal,
  type Reply,
  type Report,
  type Setup,
  type Standing,
  type Update,
} from './protocol.ts';
import { readCommand, readSetup } from './read-command.ts';
import { Reports } from './report.ts';
import type { StoryLine } from './story-protocol.ts';

const HANDLERS = {
  ...peopleCommands,
  ...gameCommands,
  ...absenceCommands,
  ...storyCommands,
  ...feedbackCommands,
  ...historyCommands,
};

/** With no snapshot a table is read whole, so it cannot grow for ever. Past this, the game in hand can still be finished. */
export const MOST_ENTRIES = 100_000;
const PUBLIC: Command['type'][] = ['join', 'claim', 'record', 'page', 'visible'];
/** A page sends these by itself, so they do not show that anybody is at it. */
const UNPROMPTED: Command['type'][] = ['record', 'page', 'visible', 'subscribe', 'unsubscribe', 'draft', 'memo'];
const HOST_IS_BACK: Entry = { type: 'acting-host', member: null, notice: 'The host is back.' };
const WHEN_FULL: Command['type'][] = ['move', 'resign', 'leave', 'point', 'record', 'page', 'visible', 'delete'];

/** A page's or a socket's hold on a table. */
export interface Connection {
  /** Resolves once all that its tokens may see has been sent. Ask nothing of it before. */
  ready: Promise<void>;
  /** The line's round trip in milliseconds. The transport sets it, and races rely on it. */
  delay: number;
  /** The token that a `join` gives becomes one of this connection's. */
  request(command: Command): Promise<Reply>;
  setTokens(tokens: readonly string[]): void;
  sendLive(bytes: Uint8Array): void;
  close(): void;
}

const movedRefusal = (): Refusal => new Refusal(503, 'This table has moved. Please try again.');

function asRefusal(error: unknown, env: Environment, id: string): Refusal {
  if (error instanceof Refusal) return error;
  if (isInputError(error)) return new Refusal(400, error.message);
  env.report(error, id);
  return new Refusal(500, "The game's own code failed, so nothing has changed.");
}

/** A live table: its people, its games one after another, and its bots and clocks. It runs in a server or a browser. */
export class Table {
  /** Called once, when the table is deleted or the store turns out to be ahead of it. It is closed by then. */
  onEnd: ((reason: 'deleted' | 'stale') => void) | undefined;
  private readonly core: Core;
  private readonly connections: Connections;
  private readonly driverHost: DriverHost;
  /** For what the table does by itself whatever its game. */
  private readonly scheduler: Scheduler;
  private chosen: { game: Game | null; driver: Driver } | undefined;
  private readonly presence: Presence;
  private readonly drafts: Drafts;
  private readonly notifier: Notifier;
  private readonly history: History;
  private readonly reports: Reports;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private closed: Refusal | null = null;

  private constructor(env: Environment, id: string, projection: Projection) {
    this.core = new Core(env, id, projection, {
      stored: (entry, told) => this.announce(entry, told),
      stale: () => this.end('stale'),
    });
    const { core } = this;
    this.drafts = new Drafts(core);
    this.history = new History(core);
    this.reports = new Reports(core);
    this.connections = new Connections(core, {
      countdownFor: (seat) => this.driver.countdownFor?.(seat) ?? null,
      draftOf: (seat) => this.drafts.of(seat),
      memoOf: (seat) => this.drafts.memoOf(seat),
      isNudged: (who) => this.presence.isNudged(who),
      hasStandIn: (seat) => this.driver.hasStandIn(seat),
    });
    const { connections, drafts } = this;
    this.driverHost = { core, connections, drafts, enqueue: (change) => this.enqueue(change) };
    this.presence = new Presence(core, connections);
    this.notifier = new Notifier(this.driverHost);
    this.scheduler = new Scheduler(this.driverHost);
  }

  /** A table's first entry, and its host's token. Whoever stores the entry has made the table. */
  static async firstEntry(env: Environment, given: Setup | { story: true }): Promise<{ entry: Entry; token: string }> {
    try {
      const story = (given as { story?: unknown } | null)?.story === true;
      const setup = story ? null : readSetup(given);
      const plan = setup && (await planNewGame({ env, id: '' }, setup, () => [])).plan;
      const token = env.tokens.make();
      return { entry: { type: 'created', format: TABLE_FORMAT, host: env.tokens.hash(token), story, plan }, token };
    } catch (error) {
      throw asRefusal(error, env, '');
    }
  }

  static async create(
    env: Environment,
    id: string,
    given: Setup | { story: true },
  ): Promise<{ table: Table; token: string }> {
    const { entry, token } = await Table.firstEntry(env, given);
    const table = new Table(env, id, new Projection());
    await table.enqueue(async () => {
      await table.core.write(entry);
      await table.core.resume();
      await table.core.beginIfReady();
      table.review();
    });
    return { table, token };
  }

  /** Refuses with 404 for no such table, 503 where the store is away, and 500 for a damaged table. */
  static async open(env: Environment, id: string): Promise<Table> {
    try {
      // A snapshot is only a cache, so no fault in it may cost the table.
      const table =
        (await Table.load(env, id, true).catch((error) => {
          if (error instanceof Refusal) throw error;
          env.report(error, id);
        })) ?? ((await Table.load(env, id, false)) as Table);
      await table.enqueue(() => table.core.beginIfReady());
      table.review();
      return table;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      env.report(error, id);
      throw new Refusal(
        500,
        `This table cannot be opened. ${isInputError(error) ? error.message : 'Its record is damaged.'}`,
      );
    }
  }

  /** Nothing where it is to come from a snapshot, and there is none. */
  private static async load(env: Environment, id: string, fromSnapshot: boolean): Promise<Table | undefined> {
    const saved = fromSnapshot ? await env.snapshots?.load(id) : undefined;
    if (fromSnapshot && !saved) return undefined;
    const { projection, isSameRound, workMs } = await loadProjection(env, id, saved?.snapshot);
    const table = new Table(env, id, projection);
    await table.core.resume(isSameRound ? saved?.snapshot : undefined);
    table.core.snapshots.opened(saved?.bytes ?? 0, workMs);
    return table;
  }

  /** For reading only. */
  get projection(): Projection {
    return this.core.projection;
  }

  /** The seats that may move now. */
  get acting(): number[] {
    const open = this.projection.status === 'playing' ? this.core.play?.match.state.open : undefined;
    return open ? seatsIn(open.acting, open.seats) : [];
  }

  get isRacing(): boolean {
    return this.core.play?.match.state.open.mode === 'race';
  }

  /** It has work in hand or a timer running, so it should stay in memory. */
  get busy(): boolean {
    return this.waiting > 0 || this.scheduler.busy || this.driver.busy || this.core.snapshots.busy;
  }

  /** Refuses with 401 where tokens are given and none of them is good here. */
  standing(tokens: readonly string[]): Standing {
    return this.checkedStanding(this.hashesOf(tokens));
  }

  /** Rejects with a `Refusal`, and then nothing has changed. */
  request(tokens: readonly string[], command: Command): Promise<Reply> {
    return this.ask(this.hashesOf(tokens), command, null);
  }

  /** The table as the token's seat sees it or, with no token or no seat, as a spectator does. `before` pages a spectator's log. */
  async report(token?: string, before?: number): Promise<Report> {
    if (this.closed) throw this.closed;
    const who = this.standing(token === undefined ? [] : [token]);
    this.noteRequest(who);
    const seat = who.seats[0] ?? SPECTATOR;
    return this.reports.make(seat, this.drafts.of(seat), before);
  }

  /**
   * Sends all that the tokens may see, and then each change. Bad tokens count for nothing. The first is sent before this
   * returns, unless a connection that does not page needs the start of a long story from the store.
   */
  connect(tokens: readonly string[], send: (update: Update) => void, paged = false): Connection {
    const { connections, core } = this;
    const { projection } = core;
    const hashes = this.hashesOf(tokens);
    const peer: Peer = { hashes, standing: projection.standing(hashes), delay: 0, paged, send };
    let isClosed = false;
    const check = (): void => {
      if (this.closed) throw this.closed;
      if (connections.isFullFor(peer.standing)) {
        throw new Refusal(429, `This table already has ${core.env.limits.spectators} spectators.`);
      }
    };
    const admit = async (): Promise<void> => {
      let story: readonly StoryLine[] = [];
      while (!paged && story.length < projection.storyLog.start) story = await this.history.storedStory();
      check();
      if (isClosed) return;
      connections.add(peer, story);
      this.peerChanged(peer);
    };
    check();
    return {
      ready: admit(),
      get delay() {
        return peer.delay;
      },
      set delay(ms) {
        peer.delay = ms;
      },
      request: async (command) => {
        const reply = await this.ask(peer.hashes, command, peer);
        if (givesOwnToken(command.type) && reply.token)
          this.setHashes(peer, [...peer.hashes, ...this.hashesOf([reply.token])]);
        return reply;
      },
      setTokens: (next) => this.setHashes(peer, this.hashesOf(next)),
      sendLive: (bytes) => this.driver.receive?.(peer, bytes),
      close: () => {
        isClosed = true;
        if (!connections.remove(peer) || this.closed) return;
        this.presence.noteSeen(peer.standing);
        connections.refresh();
        this.review();
      },
    };
  }

  /** Stops its bots and timers, and refuses all else. Resolves once any write under way has ended. */
  async close(): Promise<void> {
    // A draft that cannot be stored now is lost to the table, and its page still has it.
    if (!this.closed) this.queue = this.queue.then(() => this.drafts.saveAll()).catch(() => {});
    this.closed ??= movedRefusal();
    this.scheduler.stop();
    this.driver.stop();
    await Promise.all([this.queue, this.core.snapshots.stop()]);
  }

  /** The one place where the host asks whether a game is turn-based or real-time. */
  private get driver(): Driver {
    const { game } = this.core;
    if (this.chosen?.game === game) return this.chosen.driver;
    const earlier = this.chosen?.driver;
    const driver = game?.live ? new RealTimeDriver(this.driverHost) : new TurnBasedDriver(this.driverHost);
    this.chosen = { game, driver };
    earlier?.stop();
    return driver;
  }

  private get isFull(): boolean {
    const { projection, env } = this.core;
    return projection.entries >= MOST_ENTRIES || projection.bytes >= env.limits.tableMegabytes * 2 ** 20;
  }

  private hashesOf(tokens: readonly string[]): string[] {
    return tokens.map((token) => this.core.env.tokens.hash(token));
  }

  private checkedStanding(hashes: readonly string[]): Standing {
    const who = this.projection.standing(hashes);
    if (hashes.length > 0 && !who.host && who.members.length === 0) {
      throw new Refusal(401, 'That token does not belong to anybody at this table.');
    }
    return who;
  }

  private noteRequest(who: Standing): void {
    this.presence.noteRequest(who);
    this.welcomeBack(who);
  }

  private async ask(hashes: readonly string[], given: Command, peer: Peer | null): Promise<Reply> {
    const { core, connections } = this;
    const { clock } = core.env;
    const arrived = clock.now();
    try {
      const command = readCommand(given, core.env.limits.batch);
      let reading: Promise<Reply | undefined> | undefined;
      const reply = await this.enqueue(async () => {
        const isPublic = PUBLIC.includes(command.type);
        const who = isPublic ? core.projection.standing(hashes) : this.checkedStanding(hashes);
        if (!peer) this.noteRequest(who);
        else if (!UNPROMPTED.includes(command.type)) this.welcomeBack(who);
        const isUnpausing = command.type === 'pause' && !command.on;
        if (this.isFull && !WHEN_FULL.includes(command.type) && !isUnpausing) {
          throw new Refusal(429, 'This table has seen all the games and chat that it can hold. Please set a new one.');
        }
        const { driver, presence, drafts, notifier, history } = this;
        const elapsed = Math.max(0, arrived - (driver.timerBegan ?? 0));
        const context: CommandContext = {
          core,
          connections,
          driver,
          presence,
          drafts,
          notifier,
          history,
          who,
          peer,
          elapsed,
        };
        notifier.noteSeen(who.members);
        if (command.type === 'delete') return this.delete(context);
        const handling = HANDLERS[command.type](context, command as never);
        if (!(command.type in historyCommands)) return handling;
        // It changes nothing, so the table's moves need not wait for it.
        reading = handling as typeof reading;
      });
      if (command.type === 'draft' || command.type === 'memo') this.review();
      return (reading ? await reading : reply) ?? {};
    } catch (error) {
      throw asRefusal(error, core.env, core.id);
    }
  }

  private enqueue<Value>(change: () => Promise<Value>): Promise<Value> {
    this.waiting++;
    const done = this.queue.then(() => (this.closed ? Promise.reject(this.closed) : change()));
    const leave = (): void => void this.waiting--;
    this.queue = done.then(leave, leave);
    return done;
  }

  private async delete(context: CommandContext): Promise<void> {
    requireHost(context);
    if (context.who.actingHost) throw new Refusal(403, 'Only the host who made this table can delete it.');
    const { env, id } = this.core;
    await env.store.remove(id).catch((error) => {
      if (error instanceof Refusal) throw error;
      env.report(error, id);
      throw new Refusal(503, 'The table could not be deleted. Please try again in a moment.');
    });
    this.closed = noSuchTable();
    this.connections.broadcast({ type: 'deleted' });
    this.end('deleted');
  }

  private end(reason: 'deleted' | 'stale'): void {
    this.closed ??= movedRefusal();
    void this.close();
    this.onEnd?.(reason);
  }

  private setHashes(peer: Peer, hashes: string[]): void {
    this.presence.noteSeen(peer.standing);
    peer.hashes = hashes;
    this.connections.refresh();
    this.peerChanged(peer);
  }

  private peerChanged(peer: Peer): void {
    // From now on the socket tells whether they are here.
    for (const member of peer.standing.members) this.presence.forget(member);
    this.notifier.noteSeen(peer.standing.members);
    this.welcomeBack(peer.standing);
    this.review();
  }

  /** Somebody who comes back takes their seat from the bot, and the host their place from whoever took over. */
  private welcomeBack({ seats, host, actingHost }: Standing): void {
    const { core } = this;
    const writeIf = (isDue: () => boolean, entry: Entry): void => {
      // If this cannot be stored, their next request does it.
      if (isDue()) this.enqueue(async () => (isDue() ? core.write(entry) : undefined)).catch(() => {});
    };
    for (const seat of seats) {
      writeIf(() => core.projection.round?.standIns.get(seat) === 'absent', { type: 'stand-in', seat, on: false });
    }
    if (host && !actingHost) writeIf(() => core.projection.roster.actingHost !== null, HOST_IS_BACK);
  }

  private review(): void {
    if (this.closed) return;
    const { core, scheduler } = this;
    const wanted: WantedTasks = new Map();
    if (core.isReady)
      wanted.set(`begin ${core.projection.roundNumber}`, (task) => scheduler.perform(task, () => core.begin()));
    this.drafts.addTasks(wanted, scheduler);
    scheduler.reconcile(wanted);
    this.driver.review();
    this.presence.review();
    this.notifier.review();
  }

  private announce(entry: Entry, told: readonly Told[]): void {
    const { connections, projection } = this;
    const { play } = this.core;
    if (isFeedback(entry)) return;
    if (entry.type === 'played' && play) this.driver.publish(play, entry, told);
    else if (entry.type !== 'said' && entry.type !== 'drafted') connections.refresh({ began: entry.type === 'began' });
    if (entry.type === 'said' || entry.notice) {
      const lines = projection.transcript.slice(-1);
      connections.broadcast({ type: entry.notice ? 'transcript' : 'chat', lines, replace: false });
    }
    if (told.length > 0) this.driver.noteEvents?.(told);
    this.review();
  }
}
