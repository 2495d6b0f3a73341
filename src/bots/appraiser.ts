import type { Game, Shape, State } from '../engine/contract/index.ts';
import type { Seat } from '../engine/seats.ts';

/** What a finished game is worth to a seat that plays to win, from 0 to 1. */
export const worthOf = <T extends Shape>(game: Game<T>, open: T['open'], seat: Seat): number =>
  game.worth ? game.worth(open, seat) : game.payoff(open, seat);

export const playsForPoints = <T extends Shape>(game: Game<T>): boolean =>
  game.goal === 'points' && game.score !== undefined;

/** Writes each seat's score, which for partners is their team's. */
export function readScores<T extends Shape>(game: Game<T>, state: State<T>, out: Float64Array): void {
  for (let seat = 0; seat < out.length; seat++) out[seat] = game.score?.(state, seat) ?? 0;
  if (!game.teams || !game.teamOf) return;
  const own = [...out];
  const teams = own.map((_, seat) => game.teamOf?.(state, seat));
  for (const [seat, team] of teams.entries()) {
    out[seat] = own.reduce((sum, score, other) => (teams[other] === team ? sum + score : sum), 0);
  }
}

/** Given `readScores`, how far a seat is ahead of its best rival. With no rival, its score. */
function leadAmong<T extends Shape>(game: Game<T>, state: State<T>, scores: Float64Array, seat: Seat): number {
  if (game.cooperative || scores.length === 1) return scores[seat];
  const team = game.teams ? game.teamOf?.(state, seat) : undefined;
  let rival = Number.NEGATIVE_INFINITY;
  for (let other = 0; other < scores.length; other++) {
    if (other === seat || (team !== undefined && game.teamOf?.(state, other) === team)) continue;
    rival = Math.max(rival, scores[other]);
  }
  return rival === Number.NEGATIVE_INFINITY ? 0 : scores[seat] - rival;
}

/** How far a seat's score, or its team's, is ahead of its best rival's. With no rival, the score itself. */
export function leadOf<T extends Shape>(game: Game<T>, state: State<T>, seat: Seat): number {
  if (!game.score) return 0;
  const scores = new Float64Array(state.open.seats);
  readScores(game, state, scores);
  return leadAmong(game, state, scores, seat);
}

/** How much the size of a lead counts beside the win itself, where much of the game is still to come. */
export const MOST_MARGIN_WEIGHT = 0.7;

/** Says what the end of a playout is worth to each seat, even where it was cut short: points, or else from 0 to 1. */
export class Appraiser<T extends Shape> {
  /** How much the size of a lead counts beside the win itself, from 0 to 1. It steadies long playouts. */
  marginWeight = 0;
  /** A usual lead. Scores have no fixed unit, so where it is 0 a lead is weighed against those seen so far. */
  usualLead = 0;
  private worth = new Float64Array(0);
  private scores = new Float64Array(0);
  private par = 0;
  private leadSum = 0;
  private leads = 0;
  private least = 0;
  private most = 0;

  constructor(
    private readonly game: Game<T>,
    readonly countsPoints = false,
  ) {}

  /** How far apart the appraisals can be or, for points, have been. */
  get range(): number {
    return this.countsPoints && this.most > this.least ? this.most - this.least : 1;
  }

  /** Forgets earlier playouts. Seats with no rival are judged by what they gain from this state on. */
  begin(state: State<T>): void {
    const { seats } = state.open;
    if (this.worth.length !== seats) [this.worth, this.scores] = [new Float64Array(seats), new Float64Array(seats)];
    this.par = this.game.cooperative || seats === 1 ? leadOf(this.game, state, 0) : 0;
    this.leadSum = this.leads = this.marginWeight = this.usualLead = 0;
    this.least = Number.POSITIVE_INFINITY;
    this.most = Number.NEGATIVE_INFINITY;
  }

  /** The array is reused. */
  appraise(state: State<T>): Float64Array {
    const { worth, scores, game } = this;
    if (this.countsPoints) {
      readScores(game, state, worth);
      this.least = Math.min(this.least, worth[0]);
      this.most = Math.max(this.most, worth[0]);
      return worth;
    }
    const ofLead = state.open.mode === 'over' ? this.marginWeight : 1;
    if (ofLead > 0) readScores(game, state, scores);
    for (let seat = 0; seat < worth.length; seat++) {
      worth[seat] = ofLead < 1 ? (1 - ofLead) * worthOf(game, state.open, seat) : 0;
      if (ofLead > 0) worth[seat] += ofLead * this.worthOfLead(leadAmong(game, state, scores, seat) - this.par);
    }
    return worth;
  }

  private worthOfLead(lead: number): number {
    this.leadSum += Math.abs(lead);
    this.leads++;
    return lead === 0 ? 0.5 : 0.5 + (0.5 * lead) / (Math.abs(lead) + (this.usualLead || this.leadSum / this.leads));
  }
}
