import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/seats.ts';
import type { Survey } from '../../ground/paper/survey.ts';
import type { Square } from '../../map/squares.ts';
import type { WarEvent } from '../../state.ts';
import { type Beat, fallenIn, lastTurnOfRival } from '../playback.ts';
import type { Command } from '../use-command.ts';
import { Army } from './Army.tsx';
import { Alarms, Fights, hintedWays, Offers, Reach, Trails } from './Marks.tsx';
import type { Paper } from './paper.ts';
import { Works } from './Works.tsx';

interface LayersProps {
  survey: Survey;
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
  return log.slice(0, turns.at(-2) ?? 0).flatMap((event) => (event.type === 'burn' ? [event.at] : []));
}

/** All that lies on the paper, from the pencil marks up. */
export function Layers({ survey, paper, seat, log, hint, command, beat, take }: LayersProps): JSX.Element {
  const { war, map } = survey;
  const drawn = { survey, paper };
  const pencil = { war, paper };
  const isMarching = command.isMarching && !beat;
  const marches = isMarching ? command.draft.marches : [];
  const selected = isMarching ? command.selected : [];
  const cold = coldRuins(log);
  const rivals = beat ? [] : log.slice(lastTurnOfRival(log, seat));
  return (
    <>
      <Trails
        {...pencil}
        kind="past"
        ways={rivals.flatMap((event) =>
          event.type === 'march' && event.seat !== seat ? [[event.from, event.at] as const] : [],
        )}
      />
      <Trails {...pencil} kind="draft" ways={marches.map(({ from, to }) => [from, to])} />
      {command.chore && !beat && <Offers paper={paper} {...command.chore} />}
      <Reach {...drawn} selected={selected}>
        <Works
          map={map}
          paper={paper}
          owner={survey.owner}
          burnt={war.burnt}
          burning={war.burnt.filter((at) => !cold.includes(at))}
        />
      </Reach>
      <Trails
        {...pencil}
        kind="order"
        ways={marches.flatMap(({ to, onward }) => (onward === undefined ? [] : [[to, onward] as const]))}
      />
      <Army
        key={take}
        {...drawn}
        selected={selected}
        doomed={beat ? fallenIn(beat.event).map(({ id }) => id) : []}
        showsDone={isMarching}
      />
      <Alarms {...drawn} />
      {isMarching && <Fights {...drawn} seat={seat} />}
      {!beat && <Trails {...pencil} kind="hint" ways={hintedWays(hint)} />}
    </>
  );
}
