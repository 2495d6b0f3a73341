import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { classes } from '../../../kit/ui/classes.ts';
import { THORN_DAMAGE } from '../rules/round.ts';
import { DX, DY, rowOf } from '../state/arena.ts';
import type { Bug } from '../state/index.ts';
import type { Build } from '../state/upgrades.ts';
import { Beetle } from './Beetle.tsx';
import { centreX, centreY, placed } from './Ground.tsx';
import type { Showing } from './playback.ts';

interface FightersProps {
  bugs: readonly Bug[];
  builds: readonly Build[];
  rival: number;
  /** The bug whose plan is being drawn. */
  chosen?: number;
  showing?: Showing;
}

/** The angle for a facing that is the shortest turn from the last one. */
function useAngle(facing: number): number {
  const angle = useRef(facing * 90);
  angle.current += ((((facing * 90 - angle.current) % 360) + 540) % 360) - 180;
  return angle.current;
}

function Fighter({ index, bugs, builds, rival, chosen, showing }: FightersProps & { index: number }): JSX.Element {
  const { side, square, facing, health } = bugs[index];
  const angle = useAngle(facing);
  const result = showing?.beat.acts?.find((act) => act.bug === index)?.result;
  const bumps = result !== undefined && result !== 'moved' && result !== 'waited';
  const hurt =
    showing?.beat.hits?.some((hit) => hit.victim === index) ||
    (showing?.beat.kind === 'thorns' && showing.film.pricked.includes(index));
  const several = bugs.length > 2;
  return (
    <g
      class={classes('battle-fighter', health === 0 && !hurt && 'is-out', showing?.index === 0 && 'is-placed')}
      style={{ translate: `${centreX(square)}px ${centreY(square)}px` }}
      data-point={`bug-${index}`}
    >
      {chosen === index && <circle class="battle-chosen" r="44" />}
      <g class="battle-turning" style={{ rotate: `${angle}deg`, scale: '1.14' }}>
        <g
          key={bumps || hurt ? showing?.index : -1}
          class={classes(bumps && 'is-bumping', hurt && 'is-hurt', result === 'moved' && 'is-walking')}
        >
          <Beetle side={side} rival={rival} build={builds[side]} />
        </g>
      </g>
      {several && (
        <g class="battle-badge" transform="translate(-34 34)">
          <circle r="16" />
          <text y="9">{(index % (bugs.length / 2)) + 1}</text>
        </g>
      )}
    </g>
  );
}

const BURST = 'M0-40 9-18 32-28 20-6 42 4 19 11 26 35 4 21-10 41-13 17-38 22-22 2-38-17-14-16z';

function Damage({ square, amount }: { square: number; amount: number }): JSX.Element {
  return (
    <g transform={placed(square)}>
      <text class="battle-damage" y={rowOf(square) === 0 ? 95 : -38}>
        −{amount}
      </text>
    </g>
  );
}

function Blows({ film, beat }: Showing): JSX.Element {
  const { bugs, hits = [] } = beat;
  const harm = bugs.map((_, bug) =>
    beat.kind === 'thorns' && film.pricked.includes(bug)
      ? THORN_DAMAGE
      : hits.reduce((sum, hit) => sum + (hit.victim === bug ? hit.damage : 0), 0),
  );
  return (
    <>
      {hits.map(({ by, victim }) => {
        const { square, facing } = bugs[by];
        return (
          <g key={`${by}-${victim}`} transform={`${placed(square)} translate(${DX[facing] * 70} ${DY[facing] * 70})`}>
            <path class="battle-burst" d={BURST} />
          </g>
        );
      })}
      {harm.map((amount, bug) => amount > 0 && <Damage key={bug} square={bugs[bug].square} amount={amount} />)}
    </>
  );
}

export function Fighters(props: FightersProps): JSX.Element {
  return (
    <>
      {props.bugs.map((_, index) => (
        <Fighter key={index} index={index} {...props} />
      ))}
      {props.showing && <Blows key={props.showing.index} {...props.showing} />}
    </>
  );
}
