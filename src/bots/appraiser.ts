import type { Game, Shape, State } from '../engine/contract/index.ts';
import type { Seat } from '../engine/seats.ts';

/** How far a seat's score is ahead of its best rival's. With no rival, the score itself. */
export function leadOf<T extends Shape>(game: Game<T>, state: State<T>, seat: Seat): number {
  if (!game.score) return 0;
  const own = game.score(state, seat);
  if (game.cooperative || state.open.seats === 1) return own;
  let rival = Number.NEGATIVE_INFINITY;
  for (let other = 0; other < state.open.seats; other++) {
    if (other !== seat) rival = Math.max(rival, game.score(state, other));
  }
  return own - rival;
}

/** Says what the end of a playout is worth to each seat, from 0 to 1, even where it was cut short. */
export class Appraiser<T extends Shape> {
  private worth = new Float64Array(0);
  private par = 0;
  // Scores have no fixed unit, so a lead is weighed against those seen so far.
  private leadSum = 0;
  private leads = 0;

  constructor(private readonly game: Game<T>) {}

  /** Forgets earlier playouts. Seats with no rival are judged by what they gain from this state on. */
  begin(state: State<T>): void {
    const { seats } = state.open;
    if (this.worth.length !== seats) this.worth = new Float64Array(seats);
    this.par = this.game.cooperative || seats === 1 ? leadOf(this.game, state, 0) : 0;
    this.leadSum = 0;
    this.leads = 0;
  }

  /** The array is reused. */
  appraise(state: State<T>): Float64Array {
    const { worth, game } = this;
    const over = state.open.mode === 'over';
    for (let seat = 0; seat < worth.length; seat++) {
      worth[seat] = over ? game.payoff(state.open, seat) : this.worthOfLead(leadOf(game, state, seat) - this.par);
    }
    return worth;
  }

  private worthOfLead(lead: number): number {
    this.leadSum += Math.abs(lead);
    this.leads++;
    return lead === 0 ? 0.5 : 0.5 + (0.5 * lead) / (Math.abs(lead) + this.leadSum / this.leads);
  }
}
