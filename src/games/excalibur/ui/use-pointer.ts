import { useState } from 'preact/hooks';
import type { Survey } from '../ground/paper/survey.ts';
import { NOWHERE, type Square } from '../map/squares.ts';
import { CASTLE, enemyOf } from '../state.ts';
import { readySoldiers } from './draft.ts';
import { CELL, type Paper } from './map/paper.ts';
import type { Command } from './use-command.ts';
import type { Touch, ViewportProps } from './viewport/Viewport.tsx';

export interface Pointer {
  handlers: Pick<ViewportProps, 'cursor' | 'onCursor' | 'onTap' | 'onHover' | 'grabs' | 'onDraw'>;
  /** Where the tape ends. */
  aim: Square | null;
  /** The square to read out: the cursor's, when the keys moved it last. */
  spoken: Square | null;
  isBoxing: boolean;
  box: [Square, Square] | null;
  toggleBox(): void;
}

/** What a finger that lands near it most likely meant. */
function magnets(command: Command, { war, map, terrain }: Survey): Square[] {
  if (command.chore) return command.chore.offered;
  if (command.selected.length === 0) return readySoldiers(war).map((id) => war.at[id]);
  const foes = war.at.filter((at, id) => at !== NOWHERE && war.side[id] === enemyOf(war.turn));
  const held = command.selected.length === 1 ? [war.at[command.selected[0]]] : [];
  return [...foes, ...held, ...map.buildings.filter((at) => terrain[at] >= CASTLE)];
}

/** Turns taps, drags and the cursor's keys into commands. `command` is absent while the player can only look. */
export function usePointer(command: Command | undefined, survey: Survey, paper: Paper, home: Square): Pointer {
  const [cursor, setCursor] = useState(home);
  const [hover, setHover] = useState<Square | null>(null);
  const [spoken, setSpoken] = useState<Square | null>(null);
  const [boxing, setBoxing] = useState<{ from?: Square } | null>(null);
  const isBoxing = boxing !== null && command?.isMarching === true;
  const aim = hover ?? spoken;

  function meant({ square, point, blur }: Touch, active: Command): Square {
    const isFriend = active.isMarching && survey.holds(square, survey.war.turn);
    const gap = (at: Square): number => Math.hypot(paper.centre(at).x - point.x, paper.centre(at).y - point.y);
    const [nearest] = magnets(active, survey).toSorted((a, b) => gap(a) - gap(b));
    // With soldiers in hand, the squares beside a thing must stay in reach of a finger too.
    const pull = active.chore
      ? Math.max(blur, CELL) * 1.5
      : Math.min(blur, active.selected.length > 0 ? 0.7 * CELL : blur);
    return !isFriend && nearest !== undefined && gap(nearest) < pull ? nearest : square;
  }

  function closeBox(from: Square, to: Square): void {
    command?.selectBox(from, to);
    setBoxing(null);
  }

  function onTap(touch: Touch): void {
    const at = command ? meant(touch, command) : touch.square;
    setCursor(at);
    setSpoken(command ? null : at);
    if (!isBoxing) command?.tap(at, touch.shift);
    else if (boxing.from === undefined) setBoxing({ from: touch.square });
    else closeBox(boxing.from, touch.square);
  }

  function grabs({ square, shift }: Touch): boolean {
    if (!command?.isMarching) return false;
    return isBoxing || shift || command.readyAt(square).length > 0;
  }

  const onDraw: ViewportProps['onDraw'] = (from, to, stage) => {
    setHover(stage === 'end' || stage === 'cancel' ? null : to);
    if (!command) return;
    if (stage === 'start') {
      const here = command.readyAt(from);
      if (isBoxing || here.length === 0) setBoxing({ from });
      else if (!here.some((id) => command.selected.includes(id))) command.select([here[0]]);
    } else if (stage === 'cancel') setBoxing(null);
    else if (stage === 'end' && isBoxing) closeBox(from, to);
    else if (stage === 'end' && from !== to) command.sendTo(to);
  };

  function onCursor(at: Square): void {
    setCursor(at);
    setSpoken(at);
    setHover(null);
  }

  return {
    handlers: { cursor, onCursor, onTap, onHover: setHover, grabs, onDraw },
    aim,
    spoken,
    isBoxing,
    box: isBoxing && boxing.from !== undefined ? [boxing.from, aim ?? boxing.from] : null,
    toggleBox: () => setBoxing(isBoxing ? null : {}),
  };
}
