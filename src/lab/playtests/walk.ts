// Replays a game that people played, to see what they chose and how long they took.
import type { Game } from '../../engine/contract/index.ts';
import { readLegalMove } from '../../engine/moves.ts';
import { playStep, replay } from '../../engine/replay.ts';
import { includes, type Seat, seatList } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { type Choices, countChoice, noChoices } from './choices.ts';
import type { PlayedGame } from './played-game.ts';

/** A longer wait is a break, and counts as this long. */
export const LONGEST_WAIT_MS = 10 * 60_000;

export interface Thought {
  step: number;
  seat: Seat;
  move: string;
  seconds: number;
  /** How many moves there were to choose from. */
  options: number;
}

export interface Walked {
  choices: Choices;
  thoughts: Thought[];
  moves: number;
  minutes: number | null;
  /** The seats that the game waits for where its record ends. */
  waitingFor: Seat[];
}

export function walk(game: Game, played: PlayedGame): Walked {
  const { record, steps } = played;
  const match = replay(game, record, 0);
  const seats = seatList(record.seats);
  const acts = (seat: Seat): boolean => includes(match.state.open.acting, seat);
  const walked: Walked = { choices: noChoices(), thoughts: [], moves: 0, minutes: null, waitingFor: [] };
  // Where seats choose at once, each has been thinking since it could first act.
  const thinkingSince = seats.map(() => 0);
  let [now, clock] = [0, 0];
  record.steps.forEach((step, index) => {
    const { byPerson, ms } = steps[index];
    clock += Math.min(LONGEST_WAIT_MS, Math.max(0, (ms ?? now) - now));
    now = ms ?? now;
    if ('move' in step) walked.moves++;
    if ('move' in step && byPerson) {
      const { seat, move } = step;
      const view = viewOf(match.state, seat);
      const { options } = countChoice(walked.choices, game, view, readLegalMove(game, view, move));
      const waited = now - thinkingSince[seat];
      const isThought = ms !== null && options !== 1 && waited >= 0 && waited < LONGEST_WAIT_MS;
      if (isThought) walked.thoughts.push({ step: index, seat, move, seconds: waited / 1000, options });
    }
    for (const seat of seats) if (!acts(seat) || ('move' in step && step.seat === seat)) thinkingSince[seat] = now;
    playStep(match, step);
  });
  if (played.began !== null) walked.minutes = clock / 60_000;
  walked.waitingFor = match.over ? [] : seats.filter(acts);
  return walked;
}
