import { useRef, useState } from 'preact/hooks';
import type { Spot } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
import { enemyOf, type Soldier, type War } from '../state.ts';
import { readySoldiers } from './draft.ts';
import { CELL, type Paper } from './map/paper.ts';
import { buildingSpots, counterUnder } from './places.ts';
import type { Command } from './use-command.ts';
import type { Touch, ViewportProps } from './viewport/Viewport.tsx';

export interface Pointer {
  handlers: Pick<ViewportProps, 'cursor' | 'onCursor' | 'onTap' | 'onHover' | 'grabs' | 'onDraw'>;
  /** Where the tape ends. */
  aim: Spot | null;
  /** The place to read out: the cursor's, when the keys moved it last. */
  spoken: Spot | null;
  /** The soldier who is being dragged. */
  held: Soldier | undefined;
  isBoxing: boolean;
  box: [Spot, Spot] | null;
  toggleBox(): void;
  /** Stops reading out the cursor's place, so that other news is heard. */
  forget(): void;
}

/** What a finger that lands near it most likely meant. */
function magnets(command: Command): Spot[] {
  const { war } = command;
  if (command.chore) return command.chore.offered;
  if (command.selected.length === 0) return readySoldiers(war).map((id) => war.at[id]);
  const foes = war.at.filter((at, id) => at !== NOWHERE && war.side[id] === enemyOf(war.turn));
  const held = command.selected.length === 1 ? [war.at[command.selected[0]]] : [];
  return [...foes, ...held, ...buildingSpots(war)];
}

/** Turns taps, drags and the cursor's keys into commands. `command` is absent while the player can only look. */
export function usePointer(command: Command | undefined, war: War, paper: Paper, home: Spot): Pointer {
  const [cursor, setCursor] = useState(home);
  const [hover, setHover] = useState<Spot | null>(null);
  const [spoken, setSpoken] = useState<Spot | null>(null);
  const [boxing, setBoxing] = useState<{ from?: Spot } | null>(null);
  const isBoxing = boxing !== null && command?.isMarching === true;
  const aim = hover ?? spoken;
  const held = useRef<Soldier>(undefined);
  const centred = (spot: Spot): Spot => counterUnder(war, spot) ?? spot;

  function meant({ spot, point, blur }: Touch, active: Command): Spot {
    const isFriend = active.isMarching && war.side[war.at.indexOf(centred(spot))] === war.turn;
    const gap = (at: Spot): number => Math.hypot(paper.centre(at).x - point.x, paper.centre(at).y - point.y);
    const [nearest] = magnets(active).toSorted((a, b) => gap(a) - gap(b));
    // With soldiers in hand, the squares beside a thing must stay in reach of a finger too.
    const pull = active.chore
      ? Math.max(blur, CELL) * 1.5
      : Math.min(blur, active.selected.length > 0 ? 0.7 * CELL : blur);
    return !isFriend && nearest !== undefined && gap(nearest) < pull ? nearest : centred(spot);
  }

  function closeBox(from: Spot, to: Spot): void {
    command?.selectBox(from, to);
    setBoxing(null);
  }

  function onTap(touch: Touch): void {
    const at = command ? meant(touch, command) : touch.spot;
    setCursor(at);
    setHover(null);
    setSpoken(command ? null : at);
    if (!isBoxing) command?.tap(at, touch.shift);
    else if (boxing.from === undefined) setBoxing({ from: touch.spot });
    else closeBox(boxing.from, touch.spot);
  }

  function grabs({ spot, shift }: Touch): boolean {
    if (!command?.isMarching) return false;
    return isBoxing || shift || command.readyAt(centred(spot)).length > 0;
  }

  const onDraw: ViewportProps['onDraw'] = (from, to, stage) => {
    setHover(stage === 'end' || stage === 'cancel' ? null : to);
    if (!command) return;
    if (stage === 'start') {
      const here = command.readyAt(centred(from));
      held.current = here.find((id) => command.selected.includes(id)) ?? here[0];
      if (isBoxing || here.length === 0) setBoxing({ from });
      else if (!here.some((id) => command.selected.includes(id))) command.select([here[0]]);
    } else if (stage === 'cancel') setBoxing(null);
    else if (stage === 'end' && isBoxing) closeBox(from, to);
    else if (stage === 'end' && from !== to) command.sendTo(to, held.current);
    if (stage === 'end' || stage === 'cancel') held.current = undefined;
  };

  function onCursor(at: Spot): void {
    setCursor(at);
    setSpoken(at);
    setHover(null);
  }

  return {
    handlers: { cursor, onCursor, onTap, onHover: setHover, grabs, onDraw },
    aim,
    spoken,
    held: held.current,
    isBoxing,
    box: isBoxing && boxing.from !== undefined ? [boxing.from, aim ?? boxing.from] : null,
    forget: () => setSpoken(null),
    toggleBox: () => setBoxing(isBoxing ? null : {}),
  };
}
