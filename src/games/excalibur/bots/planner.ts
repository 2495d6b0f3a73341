import type { Chance } from '../../../engine/chance.ts';
import type { Bot, Move, View } from '../../../engine/contract/index.ts';
import { copyOpen } from '../../../engine/state.ts';
import { squareOf } from '../map/spots.ts';
import { CM } from '../map/squares.ts';
import { BURN, END, ROLL, spotOf, verbOf } from '../rules/encoding.ts';
import { bestBurn } from '../rules/fires.ts';
import { playMove } from '../rules/index.ts';
import { legalMoves } from '../rules/moves.ts';
import type { Excalibur, War } from '../state.ts';
import { type Assessment, assess, USUAL_ROLL } from './assessment.ts';
import { worthOfBurning } from './bridges.ts';
import { discount, indexOfMost, listMissions, worthOfNext } from './missions.ts';
import { planMarches } from './plan.ts';
import type { Weights } from './weights.ts';

const best = (moves: readonly Move[], worthOf: (move: Move) => number): Move => moves[indexOfMost(moves.map(worthOf))];

/** Musters nearest to where a soldier is most wanted. */
function chooseMuster(war: War, weights: Weights): Move {
  const moves = legalMoves(war);
  if (moves.length === 1) return moves[0];
  const assessment = assess(war, weights);
  const missions = listMissions(assessment);
  return best(moves, (move) => {
    const square = assessment.footing(spotOf(move));
    return missions.reduce(
      (sum, mission) =>
        sum +
        worthOfNext(assessment, mission) * discount(assessment.weights, mission.distances[square] / (USUAL_ROLL * CM)),
      0,
    );
  });
}

function chooseFire(assessment: Assessment): Move {
  const fires = legalMoves(assessment.war).filter((move) => verbOf(move) === BURN);
  const choice = best([END, ...fires], (move) => {
    if (move === END) return 0;
    const building = assessment.buildings.find(({ centre }) => centre === spotOf(move));
    return building?.worth ?? worthOfBurning(assessment, squareOf(spotOf(move)));
  });
  return choice === END ? END : (bestBurn(assessment.war, spotOf(choice)) ?? choice);
}

const sameList = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

function samePosition(a: War, b: War): boolean {
  return (
    a.options === b.options &&
    a.turn === b.turn &&
    a.picked === b.picked &&
    (['dice', 'at', 'done', 'kind', 'side', 'captor', 'holders', 'burnt'] as const).every((list) =>
      sameList(a[list], b[list]),
    )
  );
}

/** Plans a whole Move phase at once, and keeps to the plan while the position is the one that it expects. */
export class Planner implements Bot<Excalibur> {
  private plan: Move[] = [];
  private expected: War | undefined;

  constructor(private readonly weights: Weights) {}

  choose({ open }: View<Excalibur>, _memory: null, chance: Chance): Move {
    if (open.phase === 'roll') return ROLL;
    if (open.phase === 'fire') return chooseFire(this.study(open));
    if (open.phase !== 'move') return chooseMuster(open, this.weights);
    if (!this.expected || !samePosition(this.expected, open)) {
      this.plan = planMarches(this.study(copyOpen(open)), chance).reverse();
      this.expected = copyOpen(open);
    }
    const move = this.plan.pop() as Move;
    if (move === END) this.expected = undefined;
    else playMove(this.expected, move, chance);
    return move;
  }

  private study(war: War): Assessment {
    return assess(war, this.weights);
  }
}
