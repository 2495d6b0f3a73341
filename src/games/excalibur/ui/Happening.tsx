import type { ComponentChildren, JSX } from 'preact';
import type { Names } from '../../../engine/contract/index.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Die } from '../../../kit/ui/dice/Die.tsx';
import { BONUS } from '../rules/combat.ts';
import { enemyOf, LOWEST_HIT, SIEGE_TURNS, TERRAIN_NAMES, type WarEvent } from '../state.ts';
import { Counter, Sketch } from './map/art.tsx';
import type { Pin } from './viewport/Viewport.tsx';

const HALF_WIDTH = 100;
const TALLEST = { news: 70, tape: 30 };

/** A slip of paper by a square, clear of that square's neighbours and inside the window. */
export function Slip({
  at,
  kind,
  children,
}: {
  at: Pin;
  kind: keyof typeof TALLEST;
  children: ComponentChildren;
}): JSX.Element {
  const left = Math.max(HALF_WIDTH, Math.min(at.size.width - HALF_WIDTH, at.x));
  const gap = Math.max(40, 1.6 * at.side);
  const isBelow = at.y < gap + TALLEST[kind];
  const style = { left: `${left}px`, top: `${at.y + (isBelow ? gap : -gap)}px` };
  return (
    <div class={classes('excalibur-slip', `is-${kind}`, isBelow && 'is-below')} style={style} aria-hidden="true">
      {children}
    </div>
  );
}

function Duel({ fighters, rolls, winner }: WarEvent & { type: 'fight' }): JSX.Element {
  return (
    <>
      <div class="excalibur-throws">
        {fighters.map(({ kind }, seat) => {
          const bonus = BONUS[kind][fighters[enemyOf(seat)].kind];
          return (
            <span key={seat} class={classes('excalibur-throw', seat !== winner && 'is-miss')}>
              <Sketch>
                <Counter side={seat} kind={kind} />
              </Sketch>
              <Die value={rolls[rolls.length - 1][seat]} rollKey={0} />
              {bonus > 0 && `+${bonus}`}
            </span>
          );
        })}
      </div>
      {rolls.length > 1 && <small>after a tie</small>}
    </>
  );
}

function Shots({ title, rolls }: { title: string; rolls: number[] }): JSX.Element {
  return (
    <>
      {title}
      <div class="excalibur-throws">
        {rolls.map((die, index) => (
          <span key={index} class={classes('excalibur-throw', die < LOWEST_HIT && 'is-miss')}>
            <Die value={die} rollKey={0} />
          </span>
        ))}
      </div>
    </>
  );
}

/** What to show where an event happens. */
export function happening(event: WarEvent, names: Names): ComponentChildren {
  switch (event.type) {
    case 'fight':
      return <Duel {...event} />;
    case 'volley':
      return <Shots title="Arrows! 5 or 6 kills" rolls={event.rolls} />;
    case 'siege':
      return event.count > SIEGE_TURNS ? (
        'The garrison starves'
      ) : (
        <Shots title="Siege! 5 or 6 kills" rolls={event.rolls} />
      );
    case 'taken':
      return `${names[event.seat]}'s General is taken!`;
    case 'freed':
      return `${names[event.seat]}'s General is free!`;
    case 'executed':
      return `${names[event.seat]}'s General is executed`;
    case 'lifted':
      return 'The siege is broken';
    case 'seized':
      return `${names[event.seat]} takes the castle!`;
    case 'burn':
      return `The ${TERRAIN_NAMES[event.ground]} burns!`;
    default:
      return null;
  }
}
