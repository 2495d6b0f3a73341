import { Survey } from '../../ground/paper/survey.ts';
import { atlasOf } from '../../map/atlas.ts';
import { FAR, Flood } from '../../map/flood.ts';
import { CM, crowFlies, SIDES, type Square } from '../../map/squares.ts';
import { allowance } from '../../rules/position.ts';
import { CASTLE, enemyOf, type War } from '../../state.ts';
import type { March, Marcher } from './contract.ts';

const survey = new Survey();
const flood = new Flood();

/** On the way to somewhere else a soldier starts no fight, and keeps out of bowshot, if he can help it. */
function hazard(at: Square): number {
  const enemy = enemyOf(survey.war.turn);
  return survey.terrain[at] === CASTLE || SIDES.some((step) => survey.holds(at + step, enemy)) ? 2 * CM : 0;
}

const isOpenTo = (at: Square, war: War): boolean => survey.hasRoom(at) && survey.owner[at] !== enemyOf(war.turn);

function march(war: War, aim: Square): March {
  const id = war.picked;
  const from = war.at[id];
  const walk = atlasOf(war).to(aim);
  const left = (at: Square): number => (walk[from] === FAR ? crowFlies(at, aim) : walk[at]);
  const { reached, count } = survey.read(war).reach(id, flood);
  const cost = (at: Square): number => left(at) + (left(at) > CM ? hazard(at) : 0);
  let to = from;
  for (const at of reached.subarray(1, count)) if (survey.hasRoom(at) && cost(at) < cost(to)) to = at;
  const isThere = to === aim || (left(to) <= CM && !isOpenTo(aim, war));
  // One who had the legs to get there, and found it crowded, has arrived as well.
  const hasArrived = isThere || left(from) <= allowance(war, id) || walk[from] === FAR;
  return { id, from, to, onward: hasArrived ? undefined : aim };
}

export const onPaper: Marcher = {
  formation: () => undefined,
  march,
  // Where no way is left, as over a bridge since burned, it is a straight line.
  route(war, from, to) {
    const { ways } = atlasOf(war);
    const { distance } = flood.from(to, ways, 3 * crowFlies(from, to) + 20 * CM);
    return distance[from] === FAR ? [from, to] : flood.wayBack(from, ways);
  },
  line: (war, { id, to }) => survey.read(war).reach(id, flood).wayBack(to, survey.ways).toReversed(),
  centimetres: (line) => line.slice(1).reduce((sum, at, step) => sum + crowFlies(line[step], at), 0) / CM,
};
