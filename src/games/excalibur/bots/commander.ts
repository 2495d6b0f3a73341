import type { Chance } from '../../../engine/chance.ts';
import type { Bot, Move, View } from '../../../engine/contract/index.ts';
import { copyOpen } from '../../../engine/state.ts';
import { Survey } from '../ground/paper/survey.ts';
import { CM } from '../map/squares.ts';
import { BURN, END, ROLL, spotOf, verbOf } from '../rules/encoding.ts';
import { playMove } from '../rules/index.ts';
import { bestBurn, legalMoves } from '../rules/moves.ts';
import { BRIDGE, type Excalibur, type War } from '../state.ts';
import { worthOfBurning } from './bridges.ts';
import type { Doctrine } from './doctrines.ts';
import { Intel, USUAL_ROLL } from './intel.ts';
import { listMissions, worthOfNext } from './missions.ts';
import { planMarches } from './plan.ts';

const survey = new Survey();

function best(moves: readonly Move[], worthOf: (move: Move) => number): Move {
  const worths = moves.map(worthOf);
  return moves[worths.indexOf(Math.max(...worths))];
}

/** Musters nearest to where a soldier is most wanted. */
function chooseMuster(intel: Intel): Move {
  const missions = listMissions(intel);
  return best(legalMoves(intel.war), (move) =>
    missions.reduce((sum, mission) => {
      const turns = intel.atlas.to(mission.aim)[spotOf(move)] / (USUAL_ROLL * CM);
      return sum + worthOfNext(intel, mission) * intel.doctrine.patience ** turns;
    }, 0),
  );
}

function chooseFire(intel: Intel): Move {
  const fires = legalMoves(intel.war).filter((move) => verbOf(move) === BURN);
  const choice = best([END, ...fires], (move) => {
    if (move === END) return 0;
    const at = spotOf(move);
    return intel.survey.terrain[at] === BRIDGE ? worthOfBurning(intel, at) : intel.worthOf(at);
  });
  return choice === END ? END : (bestBurn(intel.war, spotOf(choice)) ?? choice);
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
export class Commander implements Bot<Excalibur> {
  private plan: Move[] = [];
  private expected: War | undefined;

  constructor(private readonly doctrine: Doctrine) {}

  choose({ open }: View<Excalibur>, _memory: null, chance: Chance): Move {
    if (open.phase === 'roll') return ROLL;
    if (open.phase === 'fire') return chooseFire(this.study(open));
    if (open.phase !== 'move') return chooseMuster(this.study(open));
    if (!this.expected || !samePosition(this.expected, open)) {
      this.plan = planMarches(this.study(copyOpen(open)), chance).reverse();
      this.expected = copyOpen(open);
    }
    const move = this.plan.pop() as Move;
    if (move === END) this.expected = undefined;
    else playMove(this.expected, move, chance);
    return move;
  }

  private study(war: War): Intel {
    return new Intel(survey.read(war), this.doctrine);
  }
}
