import again from 'virtual:icon/game-icons/anticlockwise-rotation';
import hourglass from 'virtual:icon/game-icons/hourglass';
import padlock from 'virtual:icon/game-icons/padlock';
import type { ComponentChildren, JSX } from 'preact';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { bugStepped, speedOf, stepMove } from '../rules/moves.ts';
import { WAIT, WAY_NAMES, type Way } from '../state/arena.ts';
import type { BattleBugs } from '../state/index.ts';
import type { Drafter } from './draft.ts';
import type { Planner } from './planner.ts';
import type { Playback } from './playback.ts';

interface ControlsProps {
  board: BoardProps<BattleBugs>;
  drafter: Drafter;
  planner: Planner;
  playback: Playback;
}

interface ActionProps {
  enabled: boolean;
  act(): void;
  kind?: string;
  label?: string;
  /** Each of several quick presses counts. */
  rapid?: true;
  children: ComponentChildren;
}

/** It stays in place when it cannot be used, and so keeps the keyboard's focus. */
function Action({ enabled, act, kind, label, rapid, children }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes('button', kind)}
      aria-label={label}
      data-rapid={rapid}
      aria-disabled={!enabled}
      onClick={() => enabled && act()}
    >
      {children}
    </button>
  );
}

function Slot({ way }: { way?: Way }): JSX.Element {
  if (way === undefined) return <i />;
  if (way === WAIT)
    return (
      <i class="is-set">
        <Icon icon={hourglass} size="80%" />
      </i>
    );
  return (
    <i class="is-set">
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <path d="M0-8 7 0H3v7h-6V0h-4z" transform={`rotate(${way * 90})`} fill="currentColor" />
      </svg>
    </i>
  );
}

/** Each bug's plan as a row of slots, one for each point of speed. */
export function PlanStrip({ board, drafter, planner }: ControlsProps): JSX.Element {
  const { open, seat } = board.view;
  const { plans } = drafter.draft;
  const speed = speedOf(open, seat);
  const spoken = plans[planner.bug].map((way) => WAY_NAMES[way]).join(', ') || 'no steps';
  return (
    <div class="battle-plans">
      {plans.length > 1 &&
        plans.map((plan, bug) => (
          <button
            key={bug}
            type="button"
            class="battle-tab"
            aria-label={`Bug ${bug + 1}, ${plan.length} of ${speed} steps`}
            aria-pressed={bug === planner.bug}
            disabled={open.bugs[seat * plans.length + bug].health === 0}
            onClick={() => planner.choose(bug)}
          >
            {bug + 1}
          </button>
        ))}
      <span class="battle-slots" aria-hidden="true">
        {Array.from({ length: speed }, (_, step) => (
          <Slot key={step} way={plans[planner.bug][step]} />
        ))}
      </span>
      <span class="visually-hidden" role="status">{`Plan: ${spoken}`}</span>
    </div>
  );
}

export function Controls({ board, drafter, planner, playback }: ControlsProps): JSX.Element {
  const { open, own } = board.view;
  const lastFilm = board.log.findLast((event) => event.type === 'round');
  const free = board.canAct && !playback.showing;
  const shopping = open.phase === 'shop';
  const undoable = (move: number): boolean => shopping || bugStepped(move) === planner.bug;

  function watchOrSkip(): void {
    if (playback.showing) board.skip();
    playback.show(playback.showing ? undefined : lastFilm);
  }

  return (
    <div class="battle-controls">
      <Action
        enabled={lastFilm !== undefined}
        act={watchOrSkip}
        kind="quiet"
        label={playback.showing ? 'Skip' : 'Watch the last round again'}
      >
        {playback.showing ? 'Skip' : <Icon icon={again} />}
      </Action>
      {own && (
        <>
          <Action rapid enabled={free && drafter.added.some(undoable)} act={() => drafter.undo(undoable)}>
            Undo
          </Action>
          <Action
            enabled={free && drafter.allows(stepMove(planner.bug, WAIT))}
            act={() => planner.step(WAIT)}
            rapid
            kind={shopping && !playback.showing ? 'is-away' : undefined}
          >
            Wait
          </Action>
          <Action enabled={free} act={drafter.lock} kind="primary">
            <Icon icon={padlock} /> Lock
          </Action>
        </>
      )}
    </div>
  );
}
