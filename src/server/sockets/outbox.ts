import type { Client } from '@colyseus/core';
import { frame } from '../../client/framing.ts';
import { Channel, type Delivery } from '../../client/wire.ts';
import { sizeOf } from '../../host/json-size.ts';
import { SLICE_CHARS } from '../output/json-slices.ts';
import { serialise } from '../output/serialise.ts';
import type { GuardedSocket } from './socket.ts';

/** What is serialised in one turn of the event loop, for all sockets together. */
const CHARS_A_TURN = 8 * SLICE_CHARS;
/** A large item is the table's own data, and costs little while it waits. This many make a backlog. */
const LARGE_ITEMS_TO_A_BACKLOG = 16;
/** What a client has read of a long delivery is added to its backlog, up to this many backlogs in all. */
const MOST_BACKLOGS = 4;
/** Each fragment goes to another thread to be compressed, and on a busy machine those trips are what takes the time. */
const FRAGMENT_CHARS = 4 * SLICE_CHARS;

export interface OutboxOwner {
  /** A delivery has left at once. */
  delivered(): void;
  /** A delivery could not be serialised. */
  failed(error: unknown): void;
}

interface Waiting {
  /** A delivery, or a real-time game's bytes. */
  content: Delivery | Uint8Array;
  weight: number;
  releases: (() => void)[] | undefined;
}

const withMail: Outbox[] = [];

function flushAll(): void {
  let flushed = 0;
  for (let chars = 0; flushed < withMail.length && chars < CHARS_A_TURN; ) chars += withMail[flushed++].flush();
  withMail.splice(0, flushed);
  if (withMail.length > 0) setImmediate(flushAll);
}

/**
 * What one socket is still to be sent, in order. All that is posted in one moment leaves as one delivery. A short delivery
 * leaves at once. A long one is serialised slice by slice as the line drains, and later ones wait behind it.
 */
export class Outbox {
  private mail: Delivery = [];
  private releases?: (() => void)[];
  /** The first is on its way. */
  private readonly queue: Waiting[] = [];
  /** The weight of all but the first. */
  private backlog = 0;
  /** How much the line has taken since the queue was last empty. */
  private charsTaken = 0;

  constructor(
    private readonly client: Pick<Client, 'sendBytes'>,
    private readonly socket: GuardedSocket,
    private readonly backlogBytes: number,
    private readonly owner: OutboxOwner,
  ) {}

  /** The item must never change afterwards. `release` is called when it is no longer needed. */
  post(item: Delivery[number], release?: () => void): void {
    if (release) this.releases = [...(this.releases ?? []), release];
    // A tick comes after all pending promises, so a move's update and its answer leave together.
    if (this.mail.push(item) === 1 && withMail.push(this) === 1) process.nextTick(flushAll);
  }

  postLive(bytes: Uint8Array): void {
    this.flush();
    if (this.queue.length === 0) this.client.sendBytes(Channel.live, bytes);
    else this.enqueue({ content: bytes, weight: bytes.length, releases: undefined });
  }

  /** Sends what has been posted, or queues it. Returns about how many characters it had to look at. */
  flush(): number {
    const { mail, releases } = this;
    if (mail.length === 0) return 0;
    this.mail = [];
    this.releases = undefined;
    let chars = 0;
    let weight = 0;
    for (const item of mail) {
      const size = sizeOf(item, SLICE_CHARS);
      chars += Math.min(size, SLICE_CHARS + 1);
      weight += size > SLICE_CHARS ? this.backlogBytes / LARGE_ITEMS_TO_A_BACKLOG : size;
    }
    if (chars > SLICE_CHARS || releases || this.queue.length > 0) {
      this.enqueue({ content: mail, weight, releases });
    } else {
      this.sendWhole(mail);
    }
    return chars;
  }

  private sendWhole(delivery: Delivery): void {
    try {
      this.client.sendBytes(Channel.json, Buffer.from(JSON.stringify(delivery)));
      this.owner.delivered();
    } catch (error) {
      this.owner.failed(error);
    }
  }

  private enqueue(waiting: Waiting): void {
    if (this.queue.push(waiting) === 1) {
      void this.drain();
      return;
    }
    this.backlog += waiting.weight;
    const allowed = Math.min(this.backlogBytes + this.charsTaken, MOST_BACKLOGS * this.backlogBytes);
    if (this.backlog > allowed) this.socket.drop('unread');
  }

  private async drain(): Promise<void> {
    while (this.queue.length > 0) {
      const { content, releases = [] } = this.queue[0];
      try {
        if (Array.isArray(content)) await this.sendInSlices(content);
        else this.client.sendBytes(Channel.live, content);
      } catch (error) {
        this.owner.failed(error);
      }
      for (const release of releases) release();
      this.queue.shift();
      this.backlog -= this.queue[0]?.weight ?? 0;
    }
    this.backlog = 0;
    this.charsTaken = 0;
  }

  private async sendInSlices(delivery: Delivery): Promise<void> {
    const { client, socket } = this;
    const nextSlice = serialise(delivery);
    for (let isFirst = true; socket.isOpen; isFirst = false) {
      let { text, isLast } = await nextSlice();
      while (!socket.caller.takesParts && !isLast && text.length < FRAGMENT_CHARS) {
        const next = await nextSlice();
        text += next.text;
        isLast = next.isLast;
      }
      const bytes = Buffer.from(text);
      if (socket.caller.takesParts || (isFirst && isLast))
        client.sendBytes(isLast ? Channel.json : Channel.part, bytes);
      else socket.sendFragment(isFirst ? frame(Channel.json, bytes) : bytes, isLast);
      await socket.drained();
      this.charsTaken += text.length;
      if (isLast) return;
    }
  }
}
