import { type Client, CloseCode } from '@colyseus/core';
import type { Introduction, Request } from '../../client/wire.ts';
import { givesOwnToken, Refusal, type Reply, type Update } from '../../host/protocol.ts';
import type { Connection, Table } from '../../host/table.ts';
import { socketOf } from '../colyseus/adapter.ts';
import type { Context } from '../context.ts';
import { readJson } from '../http/json.ts';
import { isLarge } from '../output/json-slices.ts';
import type { LargeAnswers } from '../output/large-answers.ts';
import { readTokens } from '../tables/secrets.ts';
import { Outbox } from './outbox.ts';
import type { GuardedSocket } from './socket.ts';

/** What a visitor needs of its room. */
export interface SessionRoom {
  readonly context: Context;
  readonly id: string;
  readonly table: Table;
  readonly answers: LargeAnswers;
  /** The room has given up the table. */
  readonly retired: boolean;
  senderOf(tokens: readonly string[], address: string): string;
}

const isRequest = (message: unknown): message is Request =>
  Array.isArray(message) && message.length === 2 && Number.isSafeInteger(message[0]);

/** One socket at a table: it reads requests, and posts their answers and the table's updates. */
export class SocketSession {
  private readonly socket: GuardedSocket;
  private readonly outbox: Outbox;
  private connection?: Connection;
  private tokens: readonly string[] = [];
  /** Whose allowance its messages come from. */
  private sender: string;

  constructor(
    private readonly venue: SessionRoom,
    client: Client,
  ) {
    const socket = socketOf(client);
    this.socket = socket;
    this.sender = venue.senderOf([], socket.caller.address);
    this.outbox = new Outbox(client, socket, venue.context.settings.backlogBytes, {
      // The pong comes back just ahead of the player's answer to the race, over the line as it is now.
      delivered: () => venue.table.isRacing && socket.pulse.measure(performance.now()),
      failed(error) {
        venue.context.refusalFor(error, venue.id);
        client.leave(CloseCode.WITH_ERROR);
      },
    });
  }

  async receive(bytes: Buffer): Promise<void> {
    const { context, id } = this.venue;
    let number = 0;
    try {
      const request = readJson('A message', bytes, context.settings.nesting, context.settings.batch);
      if (!isRequest(request)) throw new Refusal(400, 'A message is a list of two: a number and a command.');
      const [, command] = request;
      number = request[0];
      context.countMessage(this.sender, command);
      const reply: Reply =
        command?.type === 'tokens' ? await this.introduce(command) : await this.at().request(command);
      if (givesOwnToken(command.type) && reply.token) this.know([...this.tokens, reply.token]);
      const hasNews = reply.token || reply.record || reply.page;
      this.outbox.post(hasNews ? { type: 'reply', number, reply } : number, this.hold(reply));
    } catch (error) {
      const { status, message } = context.refusalFor(error, id);
      // The line is about to close, and then the client asks the table's next room.
      if (status === 503 && this.venue.retired) return;
      context.metrics.refusals.inc({ status });
      this.outbox.post({ type: 'refusal', number, status, error: message });
    }
  }

  /** Input past the limit has no answer to carry a refusal, and the next input replaces it. */
  receiveLive(bytes: Buffer): void {
    try {
      this.venue.context.countMessage(this.sender);
      this.at().sendLive(bytes);
    } catch (error) {
      this.venue.context.metrics.refusals.inc({ status: this.venue.context.refusalFor(error, this.venue.id).status });
    }
  }

  readonly send = (update: Update): void => {
    if (Array.isArray(update) || update.type !== 'live') this.outbox.post(update);
    else this.outbox.postLive(update.bytes);
  };

  deliver(): void {
    this.outbox.flush();
  }

  leave(): void {
    this.connection?.close();
  }

  private at(): Connection {
    if (this.connection) return this.connection;
    throw new Refusal(400, 'The first message gives your tokens, if only an empty list.');
  }

  private async introduce({ tokens: given, paged }: Introduction): Promise<Reply> {
    const tokens = readTokens(given);
    if (this.connection) {
      this.connection.setTokens(tokens);
    } else {
      const connection = this.venue.table.connect(tokens, this.send, paged === true);
      this.connection = connection;
      connection.delay = this.socket.pulse.delay;
      this.socket.onDelay = (delay) => {
        connection.delay = delay;
      };
    }
    this.know(tokens);
    await this.connection.ready.catch((error) => {
      this.connection = undefined;
      throw error;
    });
    return {};
  }

  private know(tokens: readonly string[]): void {
    this.tokens = tokens;
    this.sender = this.venue.senderOf(tokens, this.socket.caller.address);
  }

  /** A large record counts against its table until it has been sent. */
  private hold({ record }: Reply): (() => void) | undefined {
    if (!record || !isLarge(record)) return undefined;
    const { answers, id } = this.venue;
    answers.admit(id, record);
    return answers.hold(id, record);
  }
}
