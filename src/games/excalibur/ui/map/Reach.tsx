import type { JSX } from 'preact';
import { Survey } from '../../ground/paper/survey.ts';
import { legLength, lengthOf, MOST_LEGS } from '../../ground/ruler/geometry.ts';
import { shortestLine } from '../../ground/ruler/router.ts';
import { routeToTouch } from '../../ground/ruler/snap.ts';
import { isOnTable, Surroundings } from '../../ground/ruler/surroundings.ts';
import { Flood } from '../../map/flood.ts';
import { COUNTER, type Spot, spotAt, xOf, yOf } from '../../map/spots.ts';
import type { Square } from '../../map/squares.ts';
import { oddsOf } from '../../rules/combat.ts';
import { fightersOf } from '../../rules/contact.ts';
import { enemyOf, type Soldier, type War } from '../../state.ts';
import { archersAt, oddsAt, percent } from '../odds.ts';
import { Badge, type Drawn } from './Marks.tsx';
import { CELL, type Paper } from './paper.ts';

type Picked = Drawn & { selected: readonly Soldier[] };

const survey = new Survey();
const flood = new Flood();
const RAYS = 120;

function squaresInReach(war: War, selected: readonly Soldier[]): Square[] {
  const open = new Set<Square>();
  for (const id of selected) {
    const { reached, count } = survey.read(war).reach(id, flood);
    for (const at of reached.subarray(1, count)) if (survey.hasRoom(at)) open.add(at);
  }
  return [...open];
}

/** The outline of all that one straight leg from a spot can reach. */
function fan(surroundings: Surroundings, paper: Paper, from: Spot, length: number): string {
  const { x, y } = paper.centre(from);
  const tips = Array.from({ length: RAYS }, (_, ray) => {
    const angle = (2 * Math.PI * ray) / RAYS;
    const isClear = (far: number): boolean => {
      const east = xOf(from) + Math.round(far * Math.cos(angle));
      const south = yOf(from) + Math.round(far * Math.sin(angle));
      return isOnTable(surroundings.war, east, south) && surroundings.canWalk(from, spotAt(east, south));
    };
    let [clear, blocked] = [isClear(length) ? length : 0, length];
    while (blocked - clear > 0.5) {
      const middle = (clear + blocked) / 2;
      if (isClear(middle)) clear = middle;
      else blocked = middle;
    }
    const [turned, units] = [angle + (paper.turning * Math.PI) / 2, (clear * CELL) / COUNTER];
    return `${(x + units * Math.cos(turned)).toFixed(1)} ${(y + units * Math.sin(turned)).toFixed(1)}`;
  });
  return `M${tips.join(' ')}z`;
}

/** A fan from where he stands, and one from each corner that the tape can bend round. */
function clothInReach(war: War, paper: Paper, id: Soldier): string {
  const surroundings = new Surroundings(war, id);
  const { start, reach } = surroundings;
  const bends = surroundings
    .corners((spot) => legLength(start, spot) < reach)
    .map(({ spot }) => {
      const line = shortestLine(surroundings, spot, reach, MOST_LEGS - 1);
      return line ? fan(surroundings, paper, spot, reach - lengthOf(line)) : '';
    });
  return fan(surroundings, paper, start, reach) + bends.join('');
}

/** Where the picked soldiers can go. A formation has no one reach, so on the cloth it is shown for a soldier alone. */
export function Reach({ war, paper, selected }: Picked): JSX.Element | null {
  if (!paper.isCloth) return <path class="excalibur-reach" d={paper.patch(squaresInReach(war, selected), 1)} />;
  return selected.length === 1 ? <path class="excalibur-reach" d={clothInReach(war, paper, selected[0])} /> : null;
}

function PerilsOnCloth({ war, paper, id }: Drawn & { id: Soldier }): JSX.Element {
  const surroundings = new Surroundings(war, id);
  const foes = fightersOf(war, enemyOf(war.side[id])).filter(
    (foe) =>
      legLength(war.at[id], war.at[foe]) <= surroundings.reach + 2 * COUNTER &&
      routeToTouch(surroundings, war.at[foe])?.arrives,
  );
  return (
    <g>
      {foes.map((foe) => {
        const { x, y } = paper.centre(war.at[foe]);
        return (
          <Badge key={foe} at={{ x, y: y + 0.3 * CELL }} kind="fight">
            {percent(oddsOf(war.kind[id], war.kind[foe]))}
          </Badge>
        );
      })}
    </g>
  );
}

/** The fights that the picked soldiers could start, with the odds for one alone, and on paper the squares in bowshot. */
export function Perils({ war, paper, selected }: Picked): JSX.Element | null {
  const [id] = selected;
  if (paper.isCloth) return selected.length === 1 ? <PerilsOnCloth war={war} paper={paper} id={id} /> : null;
  const squares = squaresInReach(war, selected);
  const fights = squares.filter((at) => oddsAt(war, id, at) !== undefined);
  const exposed = squares.filter((at) => archersAt(war, id, at) > 0 && !fights.includes(at));
  return (
    <g>
      <path class="excalibur-peril" d={paper.patch([...fights, ...exposed], 1.5)} />
      <path class="excalibur-bowshot" d={exposed.map((at) => `M${paper.points([at])}m-4 4 8-8m-5 0h5v5`).join('')} />
      {fights.map((at) => (
        <text key={at} class="excalibur-odds" {...paper.centre(at)}>
          {selected.length === 1 ? percent(oddsAt(war, id, at) ?? 0) : '!'}
        </text>
      ))}
    </g>
  );
}
