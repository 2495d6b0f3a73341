import type { Client } from '@colyseus/core';
import { Protocol } from '@colyseus/shared-types';
import { type Answer, Channel, frame, type Introduction, type Request } from '../../client/wire.ts';
import { givesOwnToken, Refusal, type Reply, type Update } from '../../host/protocol.ts';
import type { Connection, Table } from '../../host/table.ts';
import type { Context } from '../context.ts';
import { readJson } from '../http/json.ts';
import { readTokens } from '../tables/secrets.ts';
import type { GuardedSocket } from './socket.ts';

/** What a visitor needs of its room. */
export interface SessionRoom {
  readonly context: Context;
  readonly id: string;
  readonly table: Table;
  /** The room has given up the table. */
  readonly retired: boolean;
  senderOf(tokens: readonly string[], address: string): string;
}

/** Both bytes of the header are ASCII, so a whole message is made with one conversion. */
const DELIVERY_START = `${String.fromCharCode(Protocol.ROOM_DATA_BYTES, Channel.json)}[`;

const withMail: SocketSession[] = [];

function deliverAll(): void {
  for (const visitor of withMail.splice(0)) visitor.deliver();
}

const isRequest = (message: unknown): message is Request =>
  Array.isArray(message) && message.length === 2 && Number.isSafeInteger(message[0]);

/** One socket at a table: it reads requests, and gathers what is said to it into as few messages as it can. */
export class SocketSession {
  private readonly socket: GuardedSocket;
  private connection?: Connection;
  private tokens: readonly string[] = [];
  /** Whose allowance its messages come from. */
  private sender: string;
  private mail = '';

  constructor(
    private readonly venue: SessionRoom,
    private readonly client: Client,
  ) {
    this.socket = client.ref as unknown as GuardedSocket;
    this.sender = venue.senderOf([], this.socket.address);
  }

  async receive(bytes: Buffer): Promise<void> {
    const { context, id } = this.venue;
    let number = 0;
    try {
      const request = readJson('A message', bytes, context.settings.nesting);
      if (!isRequest(request)) throw new Refusal(400, 'A message is a list of two: a number and a command.');
      const [, command] = request;
      number = request[0];
      context.countMessage(this.sender, command);
      const reply: Reply =
        command?.type === 'tokens' ? await this.introduce(command) : await this.at().request(command);
      if (givesOwnToken(command.type) && reply.token) this.know([...this.tokens, reply.token]);
      this.post(reply.token || reply.record || reply.page ? { type: 'reply', number, reply } : number);
    } catch (error) {
      const { status, message } = context.refusalFor(error, id);
      // The line is about to close, and then the client asks the table's next room.
      if (status === 503 && this.venue.retired) return;
      context.metrics.refusals.inc({ status });
      this.post({ type: 'refusal', number, status, error: message });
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
    if (Array.isArray(update) || update.type !== 'live') {
      this.post(update);
    } else {
      this.deliver();
      if (this.socket.keepsUp()) this.client.raw(frame(Channel.live, update.bytes));
    }
  };

  deliver(): void {
    if (!this.mail) return;
    this.socket.sendEncoded(`${this.mail}]`);
    this.mail = '';
    // The pong comes back just ahead of the player's answer to the race, over the line as it is now.
    if (this.venue.table.isRacing) this.socket.pulse.measure(performance.now());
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
    this.sender = this.venue.senderOf(tokens, this.socket.address);
  }

  private post(item: Update | Answer): void {
    // A tick comes after all pending promises, so a move's update and its answer leave together.
    if (!this.mail && withMail.push(this) === 1) process.nextTick(deliverAll);
    this.mail += (this.mail ? ',' : DELIVERY_START) + JSON.stringify(item);
  }
}
