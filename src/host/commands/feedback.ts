// What players tell a game's designer. It is stored with the table, and no connection is ever sent it.
import { FEEDBACK_LIMITS, takesFeedback } from '../../engine/questions.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Core } from '../core.ts';
import type { Feedback } from '../entries.ts';
import { Refusal } from '../protocol.ts';
import { readLine } from '../read-command.ts';
import { type CommandContext, type Handlers, requireMember } from './context.ts';

/** Of each kind, from one person or seat, while one game is on the table. */
export const MOST_FEEDBACK = 50;
const REFUSAL_CHARACTERS = 200;

function authorOf(context: CommandContext, member = requireMember(context)): number {
  if (!context.who.members.includes(member)) throw new Refusal(403, 'You can only speak for yourself.');
  return member;
}

async function keep(core: Core, entry: Feedback): Promise<void> {
  const earlier = core.projection.feedbackLike(entry);
  // A second tap, or a page that sends again after a lost reply.
  if (earlier?.last === JSON.stringify(entry)) return;
  if ((earlier?.count ?? 0) >= MOST_FEEDBACK) {
    throw new Refusal(429, `You can send the designer at most ${MOST_FEEDBACK} of these in one game.`);
  }
  await core.write(entry);
}

const notAsked = (): Refusal =>
  new Refusal(409, "Notes and answers are for a designer's own game, at an online table.");

export const feedbackCommands: Handlers<'note' | 'answers'> = {
  async note(context, { member, text }) {
    const { core } = context;
    if (!core.isPlaytest) throw notAsked();
    const line = readLine('A note', text, FEEDBACK_LIMITS.answerCharacters);
    await keep(core, { type: 'noted', member: authorOf(context, member), text: line });
  },

  async answers(context, { member, round, answers }) {
    const { core } = context;
    const { env, projection } = core;
    // The host may have started the next game while this player was still typing.
    const played = projection.past.find((past) => past.round === round);
    if (!played) throw new Refusal(409, 'The questions come once the game is over.');
    const game = played.game === core.game?.info.id ? core.game : await env.loadGame(played.game);
    if (!env.wallClock || !takesFeedback(game)) throw notAsked();
    const given = answers
      .filter(({ answer }) => answer.trim() !== '')
      .map(({ question, answer }) => ({
        question: readLine('A question', question, FEEDBACK_LIMITS.questionCharacters),
        answer: readLine('An answer', answer, FEEDBACK_LIMITS.answerCharacters),
      }));
    await keep(core, { type: 'answered', member: authorOf(context, member), round, answers: given });
  },
};

/** A move that the rules refuse shows where they were misread. The player hears the refusal whether or not this is stored. */
export async function keepRefusal(core: Core, seat: Seat, moves: readonly string[], reason: string): Promise<void> {
  if (!core.isPlaytest) return;
  const short = (text: string): string => text.slice(0, REFUSAL_CHARACTERS).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  await keep(core, { type: 'refused', seat, move: short(moves.join(', ')), reason: short(reason) }).catch(() => {});
}
