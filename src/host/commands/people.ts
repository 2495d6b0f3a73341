import type { Core } from '../core.ts';
import { Refusal } from '../protocol.ts';
import { readLine } from '../read-command.ts';
import {
  type CommandContext,
  type Handlers,
  noticeOf,
  protectPlayer,
  requireHost,
  requireSelfOrHost,
} from './context.ts';

const PICTURES = 16;

/** Two people with one name could pass for each other, so the second gets a number. */
function distinctName(core: Core, given: string, self?: number): string {
  const { nameLength } = core.env.limits;
  const name = readLine('A name', given, nameLength);
  const others = core.projection.members().filter((member) => member !== self);
  const taken = new Set(others.map((member) => core.projection.people[member].name.toLowerCase()));
  let distinct = name;
  for (let number = 2; taken.has(distinct.toLowerCase()); number++) {
    distinct = `${[...name].slice(0, nameLength - 1 - String(number).length).join('')} ${number}`;
  }
  return distinct;
}

/** Gives somebody else's place to a new token, and tells the table. */
async function handOver(context: CommandContext, member: number, hash: string): Promise<void> {
  const { core } = context;
  protectPlayer(context, member, 'hand their seat over');
  const notice = noticeOf(context, `has handed ${core.projection.nameOf(member)}'s seat to another device`);
  await core.write({ type: 'reissued', member, hash, ...notice });
}

export const peopleCommands: Handlers<
  'join' | 'rename' | 'leave' | 'reissue' | 'claim' | 'answer-claim' | 'chat' | 'point' | 'allow-chat'
> = {
  async join({ core, presence, peer }, command) {
    const { projection, env } = core;
    const name = distinctName(core, command.name);
    const seat = projection.freeSeat();
    if (seat === null && command.needSeat) throw new Refusal(409, 'There is no free seat at this table.');
    if (projection.members().length >= env.limits.members) {
      throw new Refusal(429, `At most ${env.limits.members} people can join a table.`);
    }
    const token = env.tokens.make();
    const member = projection.people.length;
    await core.write({
      type: 'joined',
      name,
      picture: command.picture ?? member % PICTURES,
      hash: env.tokens.hash(token),
      seat,
    });
    if (!peer) presence.noteRequest({ host: false, members: [member], seats: [] });
    await core.beginIfReady();
    return { token, member, seat };
  },

  async rename(context, { member, name, picture }) {
    const { core } = context;
    requireSelfOrHost(context, member);
    const kept = picture ?? core.projection.people[member].picture;
    await core.write({ type: 'renamed', member, name: distinctName(core, name, member), picture: kept });
  },

  async leave(context, { member }) {
    requireSelfOrHost(context, member);
    protectPlayer(context, member, 'remove them');
    const { core, who } = context;
    const notice = !who.members.includes(member) && noticeOf(context, `has removed ${core.projection.nameOf(member)}`);
    await core.write({ type: 'left', member, ...notice });
    context.presence.forget(member);
  },

  async reissue(context, { member }) {
    const { core } = context;
    requireSelfOrHost(context, member);
    const token = core.env.tokens.make();
    const hash = core.env.tokens.hash(token);
    if (context.who.members.includes(member)) await core.write({ type: 'reissued', member, hash });
    else await handOver(context, member, hash);
    const seat = core.projection.seatOf(member);
    return { token, member, seat: seat < 0 ? null : seat };
  },

  async claim({ core, who }, { member }) {
    if (!core.projection.isPresent(member)) throw new Refusal(404, 'That person is not at this table.');
    if (who.members.includes(member)) throw new Refusal(409, 'That seat is yours already.');
    const token = core.env.tokens.make();
    await core.write({ type: 'claimed', member, hash: core.env.tokens.hash(token) });
    return { token, member };
  },

  async 'answer-claim'(context, { claim: id, accept }) {
    const { core } = context;
    requireHost(context);
    const claim = core.projection.roster.claims.find((each) => each.id === id);
    if (!claim) throw new Refusal(409, 'That request has been answered, or replaced by a newer one.');
    const { member, hash } = claim;
    if (!accept) return core.write({ type: 'claim-refused', member });
    await handOver(context, member, hash);
    const seat = core.projection.seatOf(member);
    // The seat has moved whether or not this is stored, and its owner can still take it from the bot.
    if (core.projection.round?.standIns.has(seat))
      await core.write({ type: 'stand-in', seat, on: false }).catch(() => {});
  },

  async chat({ core, who }, { text }) {
    if (!who.host && who.members.length === 0) throw new Refusal(403, 'Join the table with a name to chat.');
    if (!core.projection.chatOn) throw new Refusal(403, 'The host has turned chat off.');
    const line = readLine('A chat line', text, core.env.limits.chatLength);
    await core.write({ type: 'said', member: who.members[0] ?? null, text: line });
  },

  async point({ core, who, connections }, { target }) {
    if (!who.host && who.members.length === 0) throw new Refusal(403, 'Join the table with a name to point.');
    connections.broadcast({ type: 'point', name: core.projection.nameOf(who.members[0] ?? null), target });
  },

  async 'allow-chat'(context, { on }) {
    requireHost(context);
    await context.core.write({ type: 'chat-allowed', on });
  },
};
