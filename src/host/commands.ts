import type { Seat } from '../engine/seats.ts';
import type { Connections } from './connections.ts';
import type { Core } from './core.ts';
import type { Ledger } from './ledger.ts';
import { planFromSetup, planRematch, withoutEmptySeats } from './plans.ts';
import { type Command, Refusal, type Reply, type Standing } from './protocol.ts';
import { boundedReaction } from './race.ts';
import { readLine, readSetup } from './read-command.ts';

/** A command's sender, and the table as it stands when the command's turn comes. */
export interface Asking {
  core: Core;
  connections: Connections;
  who: Standing;
  /** Milliseconds from the start of the running timer to the command's arrival. */
  elapsed: number;
  lineDelay: number;
  /** Whether a member has a page open, or has lately asked by HTTP. */
  isAbout(member: number | null): boolean;
}

export type Handlers<Type extends Command['type']> = {
  [Each in Type]: (asking: Asking, command: Extract<Command, { type: Each }>) => Promise<Reply> | Promise<void>;
};

const PICTURES = 16;

export function requireHost({ who }: Asking): void {
  if (!who.host) throw new Refusal(403, 'Only the host can do that.');
}

function requireSeat({ who }: Asking, seat: Seat): void {
  if (!who.seats.includes(seat)) throw new Refusal(403, 'That is not your seat.');
}

function requirePlayerOrHost({ who }: Asking): void {
  if (!who.host && who.seats.length === 0) throw new Refusal(403, 'Only a player or the host can do that.');
}

function requireSelfOrHost({ core, who }: Asking, member: number): void {
  if (!who.host && !who.members.includes(member))
    throw new Refusal(403, 'Only the host can do that for somebody else.');
  if (!core.ledger.isPresent(member)) throw new Refusal(404, 'That person is not at this table.');
}

/** Two people with one name could pass for each other, so the second gets a number. */
function distinctName(core: Core, given: string, self?: number): string {
  const { nameLength } = core.env.limits;
  const name = readLine('A name', given, nameLength);
  const others = core.ledger.members().filter((member) => member !== self);
  const taken = new Set(others.map((member) => core.ledger.people[member].name.toLowerCase()));
  let distinct = name;
  for (let number = 2; taken.has(distinct.toLowerCase()); number++) {
    distinct = `${[...name].slice(0, nameLength - 1 - String(number).length).join('')} ${number}`;
  }
  return distinct;
}

const seatOf = (ledger: Ledger, member: number): Seat => ledger.places.findIndex((place) => place.member === member);

export const peopleCommands: Handlers<'join' | 'rename' | 'leave' | 'reissue' | 'chat' | 'point' | 'allow-chat'> = {
  async join({ core }, command) {
    const { ledger, env } = core;
    const name = distinctName(core, command.name);
    const seat = ledger.freeSeat();
    if (seat === null && command.needSeat) throw new Refusal(409, 'There is no free seat at this table.');
    if (ledger.members().length >= env.limits.members || ledger.people.length >= 20 * env.limits.members) {
      throw new Refusal(429, `At most ${env.limits.members} people can join a table.`);
    }
    const token = env.tokens.make();
    const member = ledger.people.length;
    await core.write({
      type: 'joined',
      name,
      picture: command.picture ?? member % PICTURES,
      hash: env.tokens.hash(token),
      seat,
    });
    await core.beginIfReady();
    return { token, member, seat };
  },

  async rename(asking, { member, name, picture }) {
    const { core } = asking;
    requireSelfOrHost(asking, member);
    const kept = picture ?? core.ledger.people[member].picture;
    await core.write({ type: 'renamed', member, name: distinctName(core, name, member), picture: kept });
  },

  async leave(asking, { member }) {
    requireSelfOrHost(asking, member);
    await asking.core.write({ type: 'left', member });
  },

  async reissue(asking, { member }) {
    const { core } = asking;
    requireSelfOrHost(asking, member);
    const token = core.env.tokens.make();
    await core.write({ type: 'reissued', member, hash: core.env.tokens.hash(token) });
    const seat = seatOf(core.ledger, member);
    return { token, member, seat: seat < 0 ? null : seat };
  },

  async chat({ core, who }, { text }) {
    if (!who.host && who.members.length === 0) throw new Refusal(403, 'Join the table with a name to chat.');
    if (!core.ledger.chatOn) throw new Refusal(403, 'The host has turned chat off.');
    const line = readLine('A chat line', text, core.env.limits.chatLength);
    await core.write({ type: 'said', member: who.members[0] ?? null, text: line });
  },

  async point({ core, who, connections }, { target }) {
    if (!who.host && who.members.length === 0) throw new Refusal(403, 'Join the table with a name to point.');
    connections.broadcast({ type: 'point', name: core.ledger.nameOf(who.members[0] ?? null), target });
  },

  async 'allow-chat'(asking, { on }) {
    requireHost(asking);
    await asking.core.write({ type: 'chat-allowed', on });
  },
};

export const gameCommands: Handlers<'move' | 'resign' | 'stand-in' | 'pause' | 'record' | 'start' | 'next'> = {
  async move(asking, { seat, moves, at, round, ms }) {
    const { core } = asking;
    const { ledger, env } = core;
    if (round !== undefined && round !== ledger.roundNumber)
      throw new Refusal(409, 'That move was for an earlier game.');
    requireSeat(asking, seat);
    if (moves.length > env.limits.batch) throw new Refusal(413, `A batch has at most ${env.limits.batch} moves.`);
    if (core.play?.isResend(seat, at, moves)) return;
    const play = core.running();
    if (at !== play.at(seat)) {
      throw new Refusal(409, `That move is out of date: it has "at" ${at}, and your seat is at ${play.at(seat)}.`);
    }
    if (ledger.paused) throw new Refusal(409, 'The game is paused.');
    if (core.hasResigned(seat)) throw new Refusal(409, 'You have resigned.');
    const isRace = play.match.state.open.mode === 'race';
    await core.move(seat, moves, isRace ? { ms: boundedReaction(ms, asking.elapsed, asking.lineDelay) } : {});
    // The move counts whether or not this is stored, and the next move tries again.
    if (ledger.round?.standIns.has(seat)) await core.write({ type: 'stand-in', seat, on: false }).catch(() => {});
  },

  async resign(asking, { seat }) {
    requireSeat(asking, seat);
    if (asking.core.game?.live)
      throw new Refusal(409, 'Nobody resigns from a real-time round. You can leave the table.');
    await asking.core.input({ type: 'resign', seat });
  },

  async 'stand-in'(asking, { seat }) {
    const { core } = asking;
    requirePlayerOrHost(asking);
    core.running();
    const place = core.ledger.places[seat];
    if (place?.kind !== 'human') throw new Refusal(400, 'No person has that seat.');
    if (asking.isAbout(place.member)) throw new Refusal(409, 'That player is here, so their seat stays theirs.');
    await core.write({ type: 'stand-in', seat, on: true });
  },

  async pause(asking, { on }) {
    requirePlayerOrHost(asking);
    asking.core.running();
    if (on !== asking.core.ledger.paused) await asking.core.write({ type: 'paused', on });
  },

  async record({ core }, { round }) {
    return { record: await core.record(round) };
  },

  async start(asking) {
    const { core } = asking;
    const { game, ledger } = core;
    requireHost(asking);
    if (!game || !ledger.round) throw new Refusal(409, 'Choose a game first.');
    if (ledger.status !== 'waiting') return;
    const places = withoutEmptySeats(game, ledger.places);
    game.checkSetup?.(places.length, ledger.round.plan.options);
    await core.write({ type: 'reseated', places });
    await core.beginIfReady();
  },

  async next(asking, command) {
    const { core } = asking;
    const { ledger, env } = core;
    requireHost(asking);
    if (ledger.isStory) throw new Refusal(409, "At a game master's table the next game is a scene.");
    const isSeated = (member: number): boolean => seatOf(ledger, member) >= 0;
    if (command.setup !== undefined) {
      const setup = readSetup(command.setup);
      const game = await env.loadGame(setup.game);
      const rank = (member: number): number => (asking.isAbout(member) ? 0 : 2) + (isSeated(member) ? 0 : 1);
      await core.plan(
        game,
        planFromSetup(
          game,
          setup,
          ledger.members().sort((a, b) => rank(a) - rank(b)),
        ),
      );
      return;
    }
    if (!ledger.round || (ledger.status !== 'over' && !core.game?.live)) {
      throw new Refusal(409, 'A rematch comes once the game is over.');
    }
    const game = await env.loadGame(ledger.round.plan.game);
    const newcomers = ledger.members().filter((member) => !isSeated(member) && asking.isAbout(member));
    await core.plan(
      game,
      planRematch(game, ledger.round.plan, (member) => ledger.isPresent(member), newcomers),
    );
  },
};
