import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/seats.ts';
import { squareOf } from '../../map/spots.ts';
import type { Square } from '../../map/squares.ts';
import { mapOf } from '../../rules/position.ts';
import type { War, WarEvent } from '../../state.ts';
import { type Beat, fallenIn, lastTurnOfRival } from '../playback.ts';
import type { Command } from '../use-command.ts';
import { Army } from './Army.tsx';
import { Bowshots, ClosedSides } from './Castles.tsx';
import { Alarms, Fights, hintedWays, Offers, Trails, type Way } from './Marks.tsx';
import type { Paper } from './paper.ts';
import { Perils, Reach } from './Reach.tsx';
import { Works } from './Works.tsx';

interface LayersProps {
  war: War;
  paper: Paper;
  seat: Seat;
  log: readonly WarEvent[];
  hint: readonly string[];
  command: Command;
  beat: Beat | undefined;
  take: number;
}

/** Fires go on burning until the end of the turn after. */
function coldRuins(log: readonly WarEvent[]): Square[] {
  const turns = log.flatMap((event, index) => (event.type === 'turn' ? [index] : []));
  return log.slice(0, turns.at(-2) ?? 0).flatMap((event) => (event.type === 'burn' ? [squareOf(event.at)] : []));
}

const marchesIn = (log: readonly WarEvent[]): (Way & { seat: Seat })[] =>
  log.flatMap((event) =>
    event.type === 'march' ? { seat: event.seat, from: event.from, to: event.at, via: event.via ?? [] } : [],
  );

/** All that lies on the ground, from the pencil marks up. */
export function Layers({ war, paper, seat, log, hint, command, beat, take }: LayersProps): JSX.Element {
  const drawn = { war, paper };
  const isMarching = command.isMarching && !beat;
  const marches = isMarching ? command.draft.marches : [];
  const selected = isMarching ? command.selected : [];
  const picked = { war: command.outset.war, paper, selected };
  const cold = coldRuins(log);
  const past = marchesIn(log.slice(Math.max(0, lastTurnOfRival(log, seat))));
  const bendsOf = (from: number, to: number): Way['via'] =>
    [...past, ...marches].findLast((way) => way.from === from && way.to === to)?.via;
  return (
    <>
      {paper.isCloth && <Bowshots {...drawn} />}
      <Trails {...drawn} kind="past" ways={beat ? [] : past.filter((way) => way.seat !== seat)} />
      <Trails {...drawn} kind="draft" ways={marches} />
      {command.chore && !beat && <Offers {...command.chore} war={command.draft.base} paper={paper} />}
      <Reach {...picked} />
      <Works
        map={mapOf(war.options)}
        paper={paper}
        holders={war.holders}
        burnt={war.burnt}
        burning={war.burnt.filter((at) => !cold.includes(at))}
      />
      <Trails
        {...drawn}
        kind="order"
        ways={marches.flatMap(({ to, onward, post }) =>
          onward === undefined ? [] : { from: to, to: post ?? onward, onward },
        )}
      />
      <Army
        key={take}
        {...drawn}
        bendsOf={bendsOf}
        selected={selected}
        doomed={beat ? fallenIn(beat.event).map(({ id }) => id) : []}
        showsDone={isMarching}
      />
      {paper.isCloth && <ClosedSides {...drawn} />}
      <Perils {...picked} />
      <Alarms {...drawn} />
      {isMarching && <Fights {...drawn} seat={seat} />}
      {!beat && <Trails {...drawn} kind="hint" ways={hintedWays(hint)} />}
    </>
  );
}
