import { isInputError } from '../../engine/errors.ts';
import { duration } from '../../engine/words.ts';
import { MOST_DRAFT_CHARACTERS } from '../drafts.ts';
import { readFilesAhead } from '../files.ts';
import { planNewGame, planRematch, withoutEmptySeats } from '../plans.ts';
import { isGameMaster, Refusal } from '../protocol.ts';
import { boundedReaction } from '../race.ts';
import { readSetup } from '../read-command.ts';
import {
  type Handlers,
  isLate,
  noticeOf,
  protectPlayer,
  requireHost,
  requirePlayerOrHost,
  requireSeat,
} from './context.ts';
import { keepRefusal } from './feedback.ts';

export const gameCommands: Handlers<'move' | 'resign' | 'draft' | 'memo' | 'pause' | 'clock' | 'start' | 'next'> = {
  async move(context, { seat, moves, at, round, ms }) {
    const { core } = context;
    const { projection } = core;
    if (round !== undefined && round !== projection.roundNumber)
      throw new Refusal(409, 'That move was for an earlier game.');
    requireSeat(context, seat);
    if (core.play?.isResend(seat, at, moves)) return;
    const play = core.running();
    if (at !== play.at(seat)) {
      throw new Refusal(409, `That move is out of date: it has "at" ${at}, and your seat is at ${play.at(seat)}.`);
    }
    if (projection.paused) throw new Refusal(409, 'The game is paused.');
    if (core.hasResigned(seat)) throw new Refusal(409, 'You have resigned.');
    const isRace = play.match.state.open.mode === 'race';
    const extras = isRace ? { ms: boundedReaction(ms, context.elapsed, context.peer?.delay ?? 0) } : {};
    await core.move(seat, moves, extras).catch(async (error) => {
      if (isInputError(error)) await keepRefusal(core, seat, moves, error.message);
      throw error;
    });
    // The move counts whether or not this is stored, and the next move tries again.
    if (projection.round?.standIns.has(seat)) await core.write({ type: 'stand-in', seat, on: false }).catch(() => {});
  },

  async resign(context, { seat }) {
    requireSeat(context, seat);
    if (!context.driver.takesTurns)
      throw new Refusal(409, 'Nobody resigns from a real-time round. You can leave the table.');
    await context.core.input({ type: 'resign', seat });
  },

  async draft(context, { seat, at, round, moves, note }) {
    const { core, drafts } = context;
    requireSeat(context, seat);
    if (moves.join('').length > MOST_DRAFT_CHARACTERS) {
      throw new Refusal(413, `A draft has at most ${MOST_DRAFT_CHARACTERS} characters.`);
    }
    // A draft can cross the move that ends its turn on the line, which is nobody's fault.
    if (isLate(context, round) || core.play?.at(seat) !== at) return;
    drafts.set(seat, { at, moves, ...(note && { note }) });
    context.connections.sendDraft(seat);
    context.presence.answer(seat);
  },

  async memo(context, { seat, round, text }) {
    requireSeat(context, seat);
    if (isLate(context, round)) return;
    context.drafts.setMemo(seat, text);
    context.connections.sendMemo(seat);
  },

  async pause(context, { on }) {
    const { core } = context;
    const { paused, pausesAfterRace } = core.projection;
    requirePlayerOrHost(context);
    const isRace = core.running().match.state.open.mode === 'race';
    if (on === (paused || pausesAfterRace)) return;
    // A pause starts a timer afresh, which in a race would let a late slap pass for a quick one.
    await core.write({ type: 'paused', on, ...(on && isRace && { afterRace: true }) });
  },

  async clock(context, { seconds }) {
    const { core } = context;
    requireHost(context);
    if (!core.projection.round) throw new Refusal(409, 'Choose a game first.');
    if (!context.driver.takesTurns) throw new Refusal(409, 'A real-time game has no turn clock.');
    if (seconds === core.projection.round.plan.clock) return;
    const change = seconds > 0 ? `sets a turn clock of ${duration(seconds)}` : 'takes the turn clock away';
    await core.write({ type: 'clock-set', seconds, ...noticeOf(context, change) });
  },

  async start(context, { round }) {
    const { core } = context;
    const { game, projection } = core;
    requireHost(context);
    if (!game || !projection.round) throw new Refusal(409, 'Choose a game first.');
    if (projection.status !== 'waiting' || isLate(context, round)) return;
    const places = withoutEmptySeats(game, projection.places);
    await readFilesAhead(core, game, projection.round.plan.options);
    game.checkSetup?.(places.length, projection.round.plan.options);
    await core.write({ type: 'reseated', places });
    await core.beginIfReady();
  },

  async next(context, command) {
    const { core } = context;
    const { projection, env } = core;
    requireHost(context);
    if (isLate(context, command.round)) return;
    // While the game master is gone the others may play on, but with no scene.
    if (projection.isStory && isGameMaster(context.who))
      throw new Refusal(409, "At a game master's table the next game is a scene.");
    const isSeated = (member: number): boolean => projection.seatOf(member) >= 0;
    if (command.setup !== undefined) {
      for (const { member } of projection.places) protectPlayer(context, member, 'end this game');
      const rank = (member: number): number => (context.presence.isAbout(member) ? 0 : 2) + (isSeated(member) ? 0 : 1);
      const members = (): number[] => projection.members().sort((a, b) => rank(a) - rank(b));
      const { game, plan } = await planNewGame(core, readSetup(command.setup), members);
      await core.plan(game, plan);
      return;
    }
    if (!projection.round || (projection.status !== 'over' && context.driver.takesTurns)) {
      throw new Refusal(409, 'A rematch comes once the game is over.');
    }
    const game = await env.loadGame(projection.round.plan.game);
    await readFilesAhead(core, game, projection.round.plan.options);
    const newcomers = projection.members().filter((member) => !isSeated(member) && context.presence.isAbout(member));
    await core.plan(
      game,
      planRematch(game, projection.round.plan, (member) => projection.isPresent(member), newcomers),
    );
  },
};
