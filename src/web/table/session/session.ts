import { batch, signal } from '@preact/signals';
import type { Handlers, Status } from '../../../client/table-client.ts';
import { messageOf } from '../../../engine/errors.ts';
import { paceOf } from '../../../engine/events.ts';
import { systemClock } from '../../../host/environment.ts';
import { Mirror } from '../../../host/mirror.ts';
import { type ChatLine, type Command, isGameMaster, type Reply, type Update } from '../../../host/protocol.ts';
import { tempo } from '../../../kit/ui/motion/tempo.ts';
import { type Box, openBox } from '../../catalog.ts';
import { askToKeepStorage, forgetTable, myTable, pathOf, rememberTable } from '../../my-tables.ts';
import { toast } from '../../parts/toast.tsx';
import type { Person } from '../../person.ts';
import { type Frame, FrameBuilder, seatsToAct } from './frame.ts';
import { Presenter } from './presenter.ts';
import { kindOf, type TableKind } from './table-kind.ts';

/** A connection to a table, on a server or in this browser. */
export interface TableConnection {
  request(command: Command): Promise<Reply>;
  sendLive(bytes: Uint8Array): void;
  close(): void;
}

export type Connect = (id: string, tokens: readonly string[], handlers: Handlers) => TableConnection;

/** This page's place at one table. It turns the table's updates into frames, and shows them at a person's pace. */
export class Session {
  readonly status = signal<Status>('connecting');
  /** Why the line is down or the table is gone, where that is known. */
  readonly trouble = signal('');
  /** The present, which the frame on show may lag behind. */
  readonly latest = signal<Frame | undefined>(undefined);
  /** The present game's rules and looks, once they have loaded. */
  readonly box = signal<Box | undefined>(undefined);
  readonly boxError = signal<unknown>(undefined);
  readonly chat = signal<readonly ChatLine[]>([]);
  readonly unreadChat = signal(false);
  /** What the table itself has last said, until it is put away. */
  readonly notice = signal('');
  readonly pointed = signal<{ name: string; target: string } | undefined>(undefined);
  readonly presenter = new Presenter<Frame>(systemClock, {
    lengthOf: (frame) => this.lengthOf(frame),
    isUrgent: (frame) => frame.urgent || document.hidden,
    isQuiet: (frame) => frame.changed.size === 0,
  });
  private readonly mirror = new Mirror();
  private readonly frameBuilder = new FrameBuilder(this.mirror, (frame) => this.take(frame));
  private readonly liveListeners = new Set<(bytes: Uint8Array) => void>();
  private readonly connection: TableConnection;
  private boxKey = '';
  private noted = '';

  constructor(
    readonly id: string,
    readonly local: boolean,
    connect: Connect,
  ) {
    this.connection = connect(id, this.tokens, {
      update: (update) => this.hear(update),
      status: (status, reason) => {
        if (status === 'gone') forgetTable(id);
        this.trouble.value = reason ?? '';
        this.status.value = status;
      },
    });
  }

  /** For parts of the page that are drawn only once the table has answered. */
  get now(): Frame {
    return this.latest.value as Frame;
  }

  get kind(): TableKind {
    return kindOf(this.box.value?.game);
  }

  get tokens(): string[] {
    return myTable(this.id)?.tokens ?? [];
  }

  replayPath(round: number): string {
    return `replay/${pathOf(this)}/${round}`;
  }

  /** Rejects with a message for the player. */
  request(command: Command): Promise<Reply> {
    return this.connection.request(command);
  }

  /** As `request`, but tells the player of a refusal, and then gives nothing. */
  async ask(command: Command): Promise<Reply | undefined> {
    try {
      return await this.request(command);
    } catch (error) {
      toast(messageOf(error));
    }
  }

  async join(person: Person): Promise<void> {
    this.keepToken(await this.request({ type: 'join', ...person }));
  }

  /** Asks the host to move a member's place to this device. */
  async claim(member: number): Promise<void> {
    this.keepToken(await this.request({ type: 'claim', member }));
  }

  /** Everybody on this device gives up their place. */
  async leave(): Promise<boolean> {
    for (const member of this.now.you.members) if (!(await this.ask({ type: 'leave', member }))) return false;
    this.close();
    forgetTable(this.id);
    return true;
  }

  sendLive(bytes: Uint8Array): void {
    this.connection.sendLive(bytes);
  }

  listenLive(listener: (bytes: Uint8Array) => void): () => void {
    this.liveListeners.add(listener);
    return () => this.liveListeners.delete(listener);
  }

  close(): void {
    this.connection.close();
    this.presenter.stop();
  }

  private keepToken({ token }: Reply): void {
    if (token) rememberTable(this.id, { local: this.local, tokens: [...this.tokens, token] });
  }

  private hear(update: Update): void {
    if (Array.isArray(update)) this.frameBuilder.apply(update);
    else if (update.type === 'live') for (const listener of this.liveListeners) listener(update.bytes);
    else if (update.type === 'point') this.pointed.value = update;
    else if (update.type === 'chat' || update.type === 'transcript') this.hearChat(update);
    else if (update.type !== 'deleted') this.frameBuilder.apply(update);
  }

  private hearChat(update: Extract<Update, { type: 'chat' | 'transcript' }>): void {
    this.mirror.apply(update);
    this.chat.value = this.mirror.transcript;
    const { host, members } = this.mirror.you;
    const isTheirs = ({ member, notice }: ChatLine): boolean =>
      !notice && (member === null ? !host : !members.includes(member));
    const notice = update.replace ? undefined : update.lines.findLast((line) => line.notice);
    if (notice) this.notice.value = members.some((member) => member === notice.member) ? '' : notice.text;
    if (!update.replace && update.lines.some(isTheirs)) this.unreadChat.value = true;
  }

  private take(frame: Frame): void {
    batch(() => {
      void this.fetchBox(frame);
      this.latest.value = frame;
      this.presenter.push(frame);
    });
    this.note(frame);
  }

  private async fetchBox({ table: { game, version } }: Frame): Promise<void> {
    const key = `${game} ${version}`;
    if (key === this.boxKey) return;
    this.boxKey = key;
    this.box.value = this.boxError.value = undefined;
    try {
      const box = game ? await openBox(game, version) : undefined;
      if (key === this.boxKey) this.box.value = box;
    } catch (error) {
      if (key === this.boxKey) this.boxError.value = error;
    }
  }

  private lengthOf({ changed, sights }: Frame): number {
    const game = this.box.peek()?.game;
    if (!game || !kindOf(game).hasMoves) return 0;
    const lengths = [...changed].map((seat) => paceOf(game, sights.get(seat)?.events ?? []));
    return Math.max(0, ...lengths) * tempo.scale;
  }

  /** Keeps what the home page shows of this table. A spectator's tables are not listed. */
  private note(frame: Frame): void {
    const { table, you } = frame;
    const summary = {
      game: table.game,
      status: table.status,
      names: [
        ...new Set([...table.members, ...table.seats.filter(({ kind }) => kind !== 'human')].map(({ name }) => name)),
      ],
      members: you.members,
      myTurn: !table.paused && seatsToAct(frame).length > 0,
      story: table.story !== null && isGameMaster(you),
    };
    const text = JSON.stringify(summary);
    if (text === this.noted || (!you.host && you.members.length === 0 && !you.lost)) return;
    if (!this.noted) askToKeepStorage();
    this.noted = text;
    rememberTable(this.id, { ...summary, local: this.local, seen: Date.now() });
  }
}
