import type { JSX } from 'preact';
import type { Names } from '../../../engine/contract/index.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { thornsIn, winnerOf } from '../rules/index.ts';
import { stepMove } from '../rules/moves.ts';
import { ARENAS, columnOf, EAST, NORTH, rowOf, SIZE, SOUTH, WAIT, WAY_NAMES, type Way, WEST } from '../state/arena.ts';
import type { BattleBugs } from '../state/index.ts';
import { bugNames, placesText, resultText, rocksText } from '../words/index.ts';
import { Beetle, colourOf } from './Beetle.tsx';
import type { Drafter } from './draft.ts';
import { Fighters } from './Fighters.tsx';
import { CELL, Ground, placed } from './Ground.tsx';
import type { Planner } from './planner.ts';
import type { Showing } from './playback.ts';
import { Trail } from './Trail.tsx';

interface FieldProps {
  board: BoardProps<BattleBugs>;
  names: Names;
  drafter: Drafter;
  /** Absent while this seat cannot plan. */
  planner?: Planner;
  showing?: Showing;
}

function squareUnder(event: PointerEvent): number {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const line = (offset: number): number => Math.max(0, Math.min(SIZE - 1, Math.floor((offset / width) * SIZE)));
  return line(event.clientY - top) * SIZE + line(event.clientX - left);
}

/** The plans that this viewer may see, in the order of the bugs. */
function visiblePlans({ board: { view, revealed }, drafter, showing }: FieldProps): readonly Way[][] {
  if (showing) return showing.film.plans;
  const none = drafter.draft.plans.map(() => []);
  return [0, 1].flatMap((side) => revealed?.[side].plans ?? (side === view.seat ? drafter.draft.plans : none));
}

/** The squares that the next step can reach. A pointer is handled by the field as a whole, so that it can drag. */
function NextSteps({ planner, arena }: { planner: Planner; arena: number }): JSX.Element {
  return (
    <>
      {[NORTH, EAST, SOUTH, WEST].map((way) => {
        const square = ARENAS[arena].beside[planner.head * 4 + way];
        if (square < 0) return null;
        return (
          <button
            key={way}
            type="button"
            class="battle-next"
            tabIndex={-1}
            aria-label={`Go ${WAY_NAMES[way]}`}
            style={{ gridArea: `${rowOf(square) + 1} / ${columnOf(square) + 1}`, rotate: `${way * 90}deg` }}
            onClick={(event) => event.detail === 0 && planner.step(way)}
          />
        );
      })}
    </>
  );
}

/** The bug where its plan would leave it. */
function Ghost({ board: { view }, drafter, planner }: FieldProps & { planner: Planner }): JSX.Element | null {
  const facing = drafter.draft.plans[planner.bug].findLast((way) => way !== WAIT);
  if (facing === undefined) return null;
  return (
    <g transform={`${placed(planner.head)} rotate(${facing * 90})`} opacity=".45">
      <Beetle side={view.seat} rival={view.open.rival} build={drafter.draft.build} />
    </g>
  );
}

export function Field(props: FieldProps): JSX.Element {
  const { board, names, drafter, planner, showing } = props;
  const { open, seat } = board.view;
  const { arena, thorns, round, rival } = showing?.film ?? open;
  const bugs = showing?.beat.bugs ?? open.bugs;
  const starts = showing?.film.before ?? open.bugs;
  const first = seat * open.options.bugs;
  const showsPlans = showing?.beat.kind !== 'result';

  function onPointerDown(event: PointerEvent): void {
    if (!planner || event.button !== 0) return;
    const field = event.currentTarget as HTMLElement;
    field.setPointerCapture(event.pointerId);
    planner.press(squareUnder(event));
  }

  return (
    <div class="battle-frame">
      <div
        class={planner ? 'battle-field is-planning' : 'battle-field'}
        role="application"
        data-rapid
        data-action-keys="Enter"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys draw the plan here
        tabIndex={0}
        aria-label={`The arena. ${placesText(open.bugs, bugNames(open.bugs, names))} ${rocksText(open.arena)} Arrow keys plan steps, Space waits, Backspace takes back and Enter locks.`}
        onPointerDown={onPointerDown}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && planner?.drag(squareUnder(event))
        }
      >
        <svg viewBox={`0 0 ${SIZE * CELL} ${SIZE * CELL}`} aria-hidden="true">
          <Ground arena={arena} thorns={thorns} nextThorns={thornsIn(round + 1, open.options)} />
          {planner && <Ghost {...props} planner={planner} />}
          {planner &&
            drafter.advised?.plans.map((plan, bug) => (
              <Trail key={bug} arena={arena} from={starts[first + bug].square} plan={plan} colour="var(--hint)" />
            ))}
          {showsPlans &&
            visiblePlans(props).map((plan, bug) => (
              <Trail
                key={bug}
                arena={arena}
                from={starts[bug].square}
                plan={plan}
                colour={colourOf(bugs[bug].side, rival)}
                faint={Boolean(showing)}
              />
            ))}
          <Fighters
            key={showing?.film.battle ?? open.results.length + 1}
            bugs={bugs}
            builds={showing?.film.builds ?? open.sides.map((side) => side.build)}
            rival={rival}
            chosen={planner && first + planner.bug}
            showing={showing}
          />
        </svg>
        {planner && drafter.allows(stepMove(planner.bug, NORTH)) && <NextSteps planner={planner} arena={arena} />}
        {showing?.beat.kind === 'result' && <p class="battle-banner">{resultText(winnerOf(bugs), names)}</p>}
      </div>
    </div>
  );
}
