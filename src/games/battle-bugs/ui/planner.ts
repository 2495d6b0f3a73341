import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../engine/contract/index.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { bugStepped, speedOf, stepMove } from '../rules/moves.ts';
import { ARENAS, EAST, NORTH, route, SOUTH, trail, WAIT, type Way, WEST } from '../state/arena.ts';
import type { BattleBugs } from '../state/index.ts';
import type { Drafter } from './draft.ts';

const WAY_KEYS: Record<string, Way> = {
  ArrowUp: NORTH,
  ArrowRight: EAST,
  ArrowDown: SOUTH,
  ArrowLeft: WEST,
  '.': WAIT,
};

/** Draws the plan of one bug at a time, from presses and drags on squares or from keys. */
export interface Planner {
  /** Among the seat's own bugs. */
  bug: number;
  /** The square where its plan ends. */
  head: number;
  choose(bug: number): void;
  step(way: Way): void;
  undo(): void;
  press(square: number): void;
  drag(square: number): void;
}

export function usePlanner({ view }: BoardProps<BattleBugs>, drafter: Drafter, active: boolean): Planner {
  const { open } = view;
  const seat = Math.max(0, view.seat);
  const mine = open.bugs.filter((one) => one.side === seat);
  const [wanted, choose] = useState(0);
  const bug =
    mine[wanted].health > 0
      ? wanted
      : Math.max(
          0,
          mine.findIndex((one) => one.health > 0),
        );
  const arena = ARENAS[open.arena];
  const plan = drafter.draft.plans[bug];
  const squares = [mine[bug].square, ...trail(arena, mine[bug].square, plan)];
  const head = squares[plan.length];
  const pressed = useRef(-1);
  const isThisBugs = (move: Move): boolean => bugStepped(move) === bug;
  const undo = (): void => drafter.undo(isThisBugs);

  function extend(ways: readonly Way[]): void {
    const fitting = ways.slice(0, speedOf(open, seat) - plan.length);
    if (fitting.length === 0) return;
    playSound('tap');
    drafter.set([...drafter.added, ...fitting.map((way) => stepMove(bug, way))]);
  }

  function press(square: number): void {
    pressed.current = square;
    const ways = route(arena, head, square);
    const touched = mine.findIndex((one) => one.square === square && one.health > 0);
    const isFull = plan.length === speedOf(open, seat);
    const isNextStep = ways.length === 1 && !isFull && (touched === bug || plan.length > 0);
    if (touched < 0 || isNextStep) extend(ways);
    else if (touched !== bug) choose(touched);
    else drafter.set(drafter.added.filter((move) => !isThisBugs(move)));
  }

  /** A finger that slides back along the path rubs it out. */
  function drag(square: number): void {
    if (square === pressed.current) return;
    pressed.current = square;
    if (square === squares[plan.length - 1] && square !== head) undo();
    else extend(route(arena, head, square));
  }

  useLayoutEffect(() => {
    if (!active) return;
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      const onBoard =
        target === document.body || target.querySelector('.battle-board') || target.closest('.battle-board');
      if (!onBoard || event.altKey || event.ctrlKey || event.metaKey) return;
      const { key } = event;
      const onButton = target.closest('button') !== null;
      if (key in WAY_KEYS) extend([WAY_KEYS[key]]);
      else if (key === ' ' && !onButton) extend([WAIT]);
      else if (key === 'Enter' && !onButton) drafter.lock();
      else if (key === 'Backspace') undo();
      else if (mine[Number(key) - 1]?.health > 0) choose(Number(key) - 1);
      else return;
      event.preventDefault();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });

  return { bug, head, choose, step: (way) => extend([way]), undo, press, drag };
}
