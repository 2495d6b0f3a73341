import { setTimeout as sleep } from 'node:timers/promises';
import { defineRoom, matchMaker } from '@colyseus/core';
import { Refusal } from '../../host/protocol.ts';
import { unlistIfDead } from '../colyseus/adapter.ts';
import type { Context } from '../context.ts';
import { LargeAnswers, SlicedAnswer } from '../output/large-answers.ts';
import { PAGE } from '../storage/database.ts';
import type { Call, Outcome, Results } from './calls.ts';
import { TableRoom } from './room.ts';
import { isTableId } from './secrets.ts';

type Answerer = Pick<TableRoom, 'answer' | 'nextSlice' | 'discard'>;

export const ROOMS = { table: defineRoom(TableRoom) };

const ATTEMPTS = 4;
const REMOTE_CALL_MS = 6000;
/** Longer than a remote call and the check before it. It ends the wait for a Redis that has gone silent. */
const CLUSTER_PATIENCE_MS = 9000;
const TIDY_EVERY_MS = 1000;
/** Each writes its summary, and moves should not queue behind thousands of those. */
const MOST_RELEASED_AT_ONCE = 250;
const AUDIT_EVERY_MS = { alone: 30_000, clustered: 3000 };

const noSuchTable = (): Refusal => new Refusal(404, 'There is no such table. It may have been deleted.');
const unreachable = (): Refusal => new Refusal(503, 'This table cannot be reached just now. Please try again.');

/**
 * Finds a table's room, in this process or another, and opens the table where it has none. Colyseus lists the rooms and
 * carries the calls. The database says which room holds a table, so that a Redis that comes back empty splits none.
 */
export class Directory {
  private readonly held = new Map<string, TableRoom>();
  private readonly opening = new Map<string, Promise<TableRoom | undefined>>();
  private readonly timers: NodeJS.Timeout[];
  private readonly answers: LargeAnswers;
  private closing = false;

  constructor(private readonly context: Context) {
    this.answers = new LargeAnswers(context.settings.backlogBytes);
    this.timers = [
      setInterval(() => this.releaseIdle(), TIDY_EVERY_MS),
      setInterval(() => this.audit(), context.cluster ? AUDIT_EVERY_MS.clustered : AUDIT_EVERY_MS.alone),
    ];
    context.metrics.gauge('tables', 'Tables in memory.', () => this.held.size);
  }

  /** Rejects with a `Refusal`. */
  async call<Kind extends Call['kind']>(id: string, call: Call & { kind: Kind }): Promise<Results[Kind]> {
    for (let attempt = 0; attempt < ATTEMPTS && !this.closing; attempt++) {
      const asking = this.locate(id, call.address).then((room) => room && ask(room, call));
      const outcome = await (this.context.cluster ? withPatience(asking) : asking);
      if (outcome && 'value' in outcome) return outcome.value as Results[Kind];
      if (outcome && 'error' in outcome) throw new Refusal(outcome.status, outcome.error);
      await sleep(attempt * 20);
    }
    throw unreachable();
  }

  /** Lets every table finish what it was asked, and sends its clients away to join again. */
  async close(): Promise<void> {
    this.closing = true;
    for (const timer of this.timers) clearInterval(timer);
    await Promise.allSettled(this.opening.values());
    await Promise.all([...this.held.values()].map((room) => room.retire()));
  }

  /** Undefined where another process has just taken the table: look again. */
  private async locate(id: string, address: string): Promise<Answerer | undefined> {
    if (!isTableId(id)) throw noSuchTable();
    const { queries, store, cluster } = this.context;
    const held = this.held.get(id);
    // With the database away, a table in memory can still be seen.
    const [row] = await queries.rooms([id]).catch((error) => {
      if (held) return [{ room: held.roomId }];
      throw store.refuse(error);
    });
    if (held && this.confirm(held, row)) return held;
    if (!row) throw noSuchTable();
    if (cluster && !cluster.connected) throw unreachable();
    if (cluster && row.room && (await isAlive(row.room))) return remoteRoom(row.room);
    return this.held.get(id) ?? this.opening.get(id) ?? this.open(id, row.room, address);
  }

  /** Retires a room whose table has been deleted, or has passed to another room. */
  private confirm(room: TableRoom, row: { room: string | null } | undefined): boolean {
    if (!row) void room.retire('deleted');
    else if (this.context.cluster && row.room !== room.roomId) void room.retire();
    return !room.retired;
  }

  private open(id: string, lastRoom: string | null, address: string): Promise<TableRoom | undefined> {
    if (this.closing) throw unreachable();
    const opening = this.openRoom(id, lastRoom, address).finally(() => this.opening.delete(id));
    this.opening.set(id, opening);
    return opening;
  }

  private async openRoom(id: string, lastRoom: string | null, address: string): Promise<TableRoom | undefined> {
    const { queries, store, cluster } = this.context;
    // The room is listed before it takes the table, or another process could find it missing and take the table back.
    const listing = await matchMaker.createRoom('table' satisfies keyof typeof ROOMS, {});
    const room = matchMaker.getLocalRoomById(listing.roomId) as TableRoom;
    const claim = async (): Promise<boolean> =>
      !cluster || queries.handOver(id, lastRoom, room.roomId).catch((error) => Promise.reject(store.refuse(error)));
    const forget = (): boolean => this.held.get(id) === room && this.held.delete(id);
    const { context, answers } = this;
    if (!(await room.open({ context, answers, id, address, listing, claim, forget }))) return undefined;
    this.held.set(id, room);
    return room;
  }

  private releaseIdle(): void {
    const { idleSeconds, tablesInMemory } = this.context.settings;
    const now = performance.now();
    let released = 0;
    for (const room of this.held.values()) {
      if (!room.unattended) continue;
      const isIdle = now - room.usedAt > idleSeconds * 1000 && !room.table.busy;
      const isInTheWay = now - room.usedAt > TIDY_EVERY_MS && this.held.size > tablesInMemory;
      if (!isIdle && !isInTheWay) continue;
      room.release();
      if (++released === MOST_RELEASED_AT_ONCE) return;
    }
  }

  /** A room whose clients only watch would not otherwise learn that it has lost its table. */
  private async audit(): Promise<void> {
    const rooms = [...this.held];
    try {
      for (let first = 0; first < rooms.length; first += PAGE) {
        const page = rooms.slice(first, first + PAGE);
        const rows = await this.context.queries.rooms(page.map(([id]) => id));
        const byId = new Map(rows.map((row) => [row.id, row]));
        for (const [id, room] of page) this.confirm(room, byId.get(id));
      }
    } catch (error) {
      this.context.store.refuse(error);
    }
  }
}

/** Asked before each call, since a command that a dead room may or may not have heard cannot safely be sent again. */
async function isAlive(roomId: string): Promise<boolean> {
  const listing = await matchMaker.getRoomById(roomId);
  if (!listing) return false;
  try {
    await matchMaker.remoteRoomCall(roomId, 'roomId');
    return true;
  } catch {
    void unlistIfDead(listing.processId);
    return false;
  }
}

function remoteRoom(roomId: string): Answerer {
  const call = (method: keyof Answerer, argument: unknown) =>
    matchMaker
      .remoteRoomCall<TableRoom>(roomId, method, [argument], REMOTE_CALL_MS)
      .catch(() => Promise.reject(unreachable()));
  return {
    answer: (question) => call('answer', question),
    nextSlice: (key) => withPatience(call('nextSlice', key)),
    discard: (key) => void call('discard', key).catch(() => {}),
  };
}

/** A large value stays with its room, and its slices cross to this process one by one as they are read. */
async function ask(room: Answerer, call: Call): Promise<Outcome> {
  const outcome = await room.answer(call);
  if (!('parked' in outcome)) return outcome;
  const key = outcome.parked;
  return {
    value: new SlicedAnswer(
      () => room.nextSlice(key),
      () => room.discard(key),
    ),
  };
}

function withPatience<Result>(waiting: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(unreachable()), CLUSTER_PATIENCE_MS);
    waiting.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
