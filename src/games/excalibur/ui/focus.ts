import { useMemo } from 'preact/hooks';
import type { Seat } from '../../../engine/seats.ts';
import type { Spot } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
import type { WarEvent } from '../state.ts';
import { fieldArmy } from './draft.ts';
import { type Beat, lastMarchers, sceneOf } from './playback.ts';
import type { Command } from './use-command.ts';

function focusOfBeat({ event }: Beat, log: readonly WarEvent[]): Spot[] {
  if (event.type === 'halt') return lastMarchers(log.slice(0, log.indexOf(event)));
  const scene = sceneOf(event);
  return scene === undefined ? [] : [scene];
}

function focusOfTurn({ chore, war, draft }: Command): Spot[] {
  if (chore) return chore.chosen.length > 0 ? chore.chosen : chore.offered;
  return [...draft.marches.map(({ to }) => to), ...fieldArmy(war).map((id) => war.at[id])];
}

/** What needs the player: the event on show, or else what he is asked to decide. It holds still while he decides. */
export function useFocus(command: Command, beat: Beat | undefined, log: readonly WarEvent[], home: Seat): Spot[] {
  const { war, isMine } = command;
  const army = (): Spot[] => war.at.filter((at, id) => at !== NOWHERE && war.side[id] === home);
  return useMemo(() => {
    if (beat) return focusOfBeat(beat, log);
    if (!isMine) return log.some(({ type }) => type === 'march') ? lastMarchers(log) : army();
    const spots = focusOfTurn(command);
    return spots.length > 0 ? spots : army();
  }, [beat, isMine, log.length]);
}
