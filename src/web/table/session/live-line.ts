import { InputError, quote } from '../../../engine/errors.ts';
import type { Command, SeatKind } from '../../../host/protocol.ts';
import type { LiveLine } from '../../../kit/ui/board.ts';
import type { Session } from './session.ts';

/** One object for the whole of a session, whose getters read the table as it is now. */
export function liveLineOf(session: Session): LiveLine {
  const send = async (command: Command): Promise<void> => void (await session.request(command));
  const line = {
    send: (bytes: Uint8Array) => session.sendLive(bytes),
    listen: (listener: (bytes: Uint8Array) => void) => session.listenLive(listener),
    get isHost() {
      return session.now.you.host;
    },
    get chat() {
      return session.chat.value.map(({ name, text, notice = false }) => ({ name, text, notice }));
    },
    get people() {
      const { table, you } = session.now;
      return table.members.map(({ id, name }) => {
        const seat = table.seats.findIndex(({ member }) => member === id);
        return { id, name, seat: seat < 0 ? null : seat, me: you.members.includes(id) };
      });
    },
    get bots() {
      return session.now.table.seats.map(({ kind }) => kind).filter((kind) => kind !== 'human');
    },
    say: (text: string) => send({ type: 'chat', text }),
    async rename(name: string) {
      const [member] = session.now.you.members;
      if (member === undefined) throw new InputError('Join the table first.');
      await send({ type: 'rename', member, name });
    },
    async remove(name: string) {
      const member = session.now.table.members.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
      if (!member) throw new InputError(`Nobody here is called ${quote(name)}.`);
      await send({ type: 'leave', member: member.id });
    },
    async restart({ options, bots }: Parameters<LiveLine['restart']>[0] = {}) {
      const { table } = session.now;
      const [least, most] = session.box.value?.game.info.seats ?? [1, 1];
      const people = table.members.filter(({ connected }) => connected).map((): SeatKind => 'human');
      const seats = [...people, ...((bots ?? line.bots) as SeatKind[])].slice(0, most);
      while (seats.length < least) seats.push('medium');
      await send({ type: 'next', setup: { game: table.game, seats, options: { ...table.options, ...options } } });
    },
  };
  return line;
}
