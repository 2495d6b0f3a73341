import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../../../kit/ui/classes.ts';
import { prefersStillness } from '../../../../kit/ui/motion/flights.ts';
import { type Spot, spotName } from '../../map/spots.ts';
import { NOWHERE } from '../../map/squares.ts';
import { CASTLE, enemyOf, GENERAL, isCaptor, type Soldier, type War } from '../../state.ts';
import { marcherOf } from '../marching/index.ts';
import { terrainUnder } from '../places.ts';
import { Counter } from './art.tsx';
import type { Paper } from './paper.ts';

const MARCH_MS = 750;

interface ArmyProps {
  war: War;
  /** The bends of the line by which a soldier went from one spot to another, where they are known. */
  bendsOf(from: Spot, to: Spot): readonly Spot[] | undefined;
  paper: Paper;
  selected: readonly Soldier[];
  /** About to fall in the fight on show. */
  doomed: readonly Soldier[];
  /** Whether to tell those who have moved from those who have not. */
  showsDone: boolean;
}

/** A soldier stands small in front of a building, and a garrison in a row under its walls. */
function stance(war: War, id: Soldier, { isCloth }: Paper): string {
  const at = war.at[id];
  const terrain = terrainUnder(war, at);
  // On the cloth a counter has its full centimetre, so that those which touch are seen to.
  if (terrain < CASTLE) return `translate(0px, 0px) scale(${isCloth ? 1.1 : 1})`;
  if (terrain > CASTLE) return isCloth ? 'translate(4px, 4px) scale(0.6)' : 'translate(3px, 4px) scale(0.76)';
  const inside = war.at.flatMap((square, other) => (square === at ? [other] : []));
  if (isCloth) return `translate(${(inside.indexOf(id) - (inside.length - 1) / 2) * 4.6}px, 6px) scale(0.36)`;
  return `translate(${(inside.indexOf(id) - (inside.length - 1) / 2) * 7.4}px, 6px) scale(${inside.length > 2 ? 0.5 : 0.62})`;
}

function Token({ id, war, bendsOf, paper, selected, doomed, showsDone }: ArmyProps & { id: Soldier }): JSX.Element {
  const at = war.at[id];
  const element = useRef<SVGGElement>(null);
  const last = useRef(at);
  const place = (square: Spot): string => `translate(${paper.centre(square).x}px, ${paper.centre(square).y}px)`;

  useLayoutEffect(() => {
    const from = last.current;
    last.current = at;
    if (from === at || prefersStillness()) return;
    const marcher = marcherOf(war);
    const line = marcher.route(war, from, at, bendsOf(from, at));
    const length = marcher.centimetres(line);
    const frames = line.map((spot, index) => ({
      transform: place(spot),
      offset: marcher.centimetres(line.slice(0, index + 1)) / length,
    }));
    element.current?.animate(frames, { duration: Math.min(MARCH_MS, 210 + 60 * length), easing: 'ease-in-out' });
  }, [at]);

  const state = classes(
    'excalibur-token',
    selected.includes(id) && 'is-selected',
    doomed.includes(id) && 'is-doomed',
    showsDone && war.done[id] === 1 && 'is-done',
  );
  return (
    <g ref={element} class={state} style={{ transform: place(at) }} data-point={spotName(at)}>
      <g class="excalibur-stance" style={{ transform: stance(war, id, paper) }}>
        <g class="excalibur-lift">
          <rect class="excalibur-halo" x="-11" y="-11" width="22" height="22" rx="4" />
          <Counter side={war.side[id]} kind={war.kind[id]} />
          {isCaptor(war, id) && (
            <g transform="translate(8 -9) rotate(14) scale(0.7)">
              <Counter side={enemyOf(war.side[id])} kind={GENERAL} />
              <path class="excalibur-bars" d="M-4.5-9v18M0-9v18M4.5-9v18" />
            </g>
          )}
        </g>
      </g>
    </g>
  );
}

export function Army(props: ArmyProps): JSX.Element {
  const { war } = props;
  const standing = [...war.at.keys()].filter((id) => war.at[id] !== NOWHERE);
  // A captor is drawn last, so that nobody hides his captive.
  standing.sort((a, b) => Number(isCaptor(war, a)) - Number(isCaptor(war, b)));
  return (
    <g>
      {standing.map((id) => (
        <Token key={id} id={id} {...props} />
      ))}
    </g>
  );
}
