import { planFromSetup, planRematch, withoutEmptySeats } from '../plans.ts';
import { Refusal } from '../protocol.ts';
import { boundedReaction } from '../race.ts';
import { readSetup } from '../read-command.ts';
import { type Handlers, requireHost, requirePlayerOrHost, requireSeat } from './context.ts';

export const gameCommands: Handlers<'move' | 'resign' | 'stand-in' | 'pause' | 'record' | 'start' | 'next'> = {
  async move(context, { seat, moves, at, round, ms }) {
    const { core } = context;
    const { projection, env } = core;
    if (round !== undefined && round !== projection.roundNumber)
      throw new Refusal(409, 'That move was for an earlier game.');
    requireSeat(context, seat);
    if (moves.length > env.limits.batch) throw new Refusal(413, `A batch has at most ${env.limits.batch} moves.`);
    if (core.play?.isResend(seat, at, moves)) return;
    const play = core.running();
    if (at !== play.at(seat)) {
      throw new Refusal(409, `That move is out of date: it has "at" ${at}, and your seat is at ${play.at(seat)}.`);
    }
    if (projection.paused) throw new Refusal(409, 'The game is paused.');
    if (core.hasResigned(seat)) throw new Refusal(409, 'You have resigned.');
    const isRace = play.match.state.open.mode === 'race';
    await core.move(seat, moves, isRace ? { ms: boundedReaction(ms, context.elapsed, context.lineDelay) } : {});
    // The move counts whether or not this is stored, and the next move tries again.
    if (projection.round?.standIns.has(seat)) await core.write({ type: 'stand-in', seat, on: false }).catch(() => {});
  },

  async resign(context, { seat }) {
    requireSeat(context, seat);
    if (!context.driver.takesTurns)
      throw new Refusal(409, 'Nobody resigns from a real-time round. You can leave the table.');
    await context.core.input({ type: 'resign', seat });
  },

  async 'stand-in'(context, { seat }) {
    const { core } = context;
    requirePlayerOrHost(context);
    core.running();
    const place = core.projection.places[seat];
    if (place?.kind !== 'human') throw new Refusal(400, 'No person has that seat.');
    if (context.isAbout(place.member)) throw new Refusal(409, 'That player is here, so their seat stays theirs.');
    await core.write({ type: 'stand-in', seat, on: true });
  },

  async pause(context, { on }) {
    requirePlayerOrHost(context);
    context.core.running();
    if (on !== context.core.projection.paused) await context.core.write({ type: 'paused', on });
  },

  async record({ core }, { round }) {
    return { record: await core.record(round) };
  },

  async start(context) {
    const { core } = context;
    const { game, projection } = core;
    requireHost(context);
    if (!game || !projection.round) throw new Refusal(409, 'Choose a game first.');
    if (projection.status !== 'waiting') return;
    const places = withoutEmptySeats(game, projection.places);
    game.checkSetup?.(places.length, projection.round.plan.options);
    await core.write({ type: 'reseated', places });
    await core.beginIfReady();
  },

  async next(context, command) {
    const { core } = context;
    const { projection, env } = core;
    requireHost(context);
    if (projection.isStory) throw new Refusal(409, "At a game master's table the next game is a scene.");
    const isSeated = (member: number): boolean => projection.seatOf(member) >= 0;
    if (command.setup !== undefined) {
      const setup = readSetup(command.setup);
      const game = await env.loadGame(setup.game);
      const rank = (member: number): number => (context.isAbout(member) ? 0 : 2) + (isSeated(member) ? 0 : 1);
      await core.plan(
        game,
        planFromSetup(
          game,
          setup,
          projection.members().sort((a, b) => rank(a) - rank(b)),
        ),
      );
      return;
    }
    if (!projection.round || (projection.status !== 'over' && context.driver.takesTurns)) {
      throw new Refusal(409, 'A rematch comes once the game is over.');
    }
    const game = await env.loadGame(projection.round.plan.game);
    const newcomers = projection.members().filter((member) => !isSeated(member) && context.isAbout(member));
    await core.plan(
      game,
      planRematch(game, projection.round.plan, (member) => projection.isPresent(member), newcomers),
    );
  },
};
