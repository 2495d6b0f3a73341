// In a game for two with secret moves at once, fits the results of self-play to the position, round by round.
// It reads a seat's numbers and the moves that each seat still has, since a high card can be worth far more than its number.
import type { Game, Move, Shape, State, View } from '../../engine/contract/index.ts';
import { listMoves } from '../../engine/moves.ts';
import { includes } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { Appraiser, MOST_MARGIN_WEIGHT, playsForPoints } from '../appraiser.ts';
import { roundOf } from '../playout.ts';
import type { Episode } from './episode.ts';
import { Regression } from './regression.ts';

const MOST_ROUNDS = 40;
const MOST_MOVES_COUNTED = 32;
const LEAST_POSITIONS = 400;

/** The inputs, and then for each counted move 1 if only this seat has it and -1 if only its rival does. */
function describe(
  places: ReadonlyMap<Move, number>,
  inputs: Float64Array,
  mine: Iterable<Move> = [],
  theirs: Iterable<Move> = [],
): Float64Array {
  const point = new Float64Array(inputs.length + MOST_MOVES_COUNTED);
  point.set(inputs);
  for (const [side, moves] of [mine, theirs].entries()) {
    for (const move of moves) {
      const place = places.get(move);
      if (place !== undefined) point[inputs.length + place] += 1 - 2 * side;
    }
  }
  return point;
}

export class Forecasts {
  constructor(
    private readonly game: Game,
    private readonly places: ReadonlyMap<Move, number>,
    private readonly byRound: ReadonlyMap<number, Float64Array>,
  ) {}

  /** About what a playout from an imagined state gives each seat, if self-play has seen enough of its round. */
  of(state: State, inputsOf: (view: View) => Float64Array): number[] | undefined {
    const { mode, acting } = state.open;
    const weights = this.byRound.get(roundOf(state.open));
    if (!weights) return undefined;
    const views = [0, 1].map((seat) => viewOf(state, seat));
    const offered = views
      .map((view) => (mode === 'secret' && includes(acting, view.seat) ? listMoves(this.game, view) : []))
      .map((moves) => (moves.length > 1 ? moves : []));
    return views.map((view, seat) =>
      describe(this.places, inputsOf(view), offered[seat], offered[1 - seat]).reduce(
        (sum, value, at) => sum + value * weights[at],
        weights[weights.length - 1],
      ),
    );
  }
}

export class Forecaster {
  private readonly rounds = new Map<number, { fit: Regression; positions: number }>();
  private readonly places = new Map<Move, number>();
  private readonly appraiser: Appraiser<Shape>;
  private games = 0;

  constructor(private readonly game: Game) {
    this.appraiser = new Appraiser(game, playsForPoints(game));
  }

  learnFrom({ state, decisions }: Episode, usualLead: number): void {
    if (this.game.cooperative || state.open.seats !== 2 || !decisions.some(({ isSecret }) => isSecret)) return;
    const { appraiser, rounds, places } = this;
    appraiser.begin(state);
    appraiser.usualLead = usualLead;
    appraiser.marginWeight = usualLead > 0 ? MOST_MARGIN_WEIGHT : 0;
    const worths = appraiser.appraise(state);
    this.games++;
    for (const [at, { seat, roundNumber, inputs, offered }] of decisions.entries()) {
      if (roundNumber > MOST_ROUNDS) break;
      for (const move of offered ?? []) {
        if (places.size < MOST_MOVES_COUNTED && !places.has(move)) places.set(move, places.size);
      }
      // In self-play the first seat chooses just before the second.
      const other = decisions[seat === 0 ? at + 1 : at - 1];
      const isRival = offered && other?.seat === 1 - seat && other.roundNumber === roundNumber;
      const point = describe(places, inputs, offered, isRival ? other.offered : undefined);
      const round = rounds.get(roundNumber) ?? { fit: new Regression(point.length), positions: 0 };
      rounds.set(roundNumber, round);
      round.positions++;
      // Later games are better played, so they count for more.
      round.fit.add(point, worths[seat], this.games);
    }
  }

  solve(): Forecasts {
    const known = [...this.rounds].filter(([, { positions }]) => positions >= LEAST_POSITIONS);
    return new Forecasts(
      this.game,
      new Map(this.places),
      new Map(known.map(([round, { fit }]) => [round, fit.solve()])),
    );
  }
}
