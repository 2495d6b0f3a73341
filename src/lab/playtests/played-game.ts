import type { GameRecord } from '../../engine/record.ts';
import type { Seat } from '../../engine/seats.ts';

/** A point of a game, after `step` steps of its record. */
export interface Moment {
  step: number;
  /** A person's name. */
  who: string;
  /** Null for somebody who watched. */
  seat: Seat | null;
}

/** One game at a table, finished or not, as its entries tell it. */
export interface PlayedGame {
  table: string;
  round: number;
  record: GameRecord;
  /** `abandoned` is a game that was replaced by another, or has lain untouched for a day. */
  status: 'finished' | 'resigned' | 'overruled' | 'abandoned' | 'running';
  payoffs: number[] | null;
  /** The date of its start, or null for a game from before times were kept. */
  began: number | null;
  /** For each step: whether a person made it, and the milliseconds of play before it, pauses left out. */
  steps: { byPerson: boolean; ms: number | null }[];
  /** The seats that a person sat down in. */
  people: Seat[];
  stops: (Moment & { how: 'resigned' | 'left the table' | 'was replaced by a bot' })[];
  refusals: (Moment & { move: string; reason: string })[];
  notes: (Moment & { text: string })[];
  answers: (Moment & { question: string; answer: string })[];
}
