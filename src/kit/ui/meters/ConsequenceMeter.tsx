import './scene.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameEvent } from '../../../engine/contract/index.ts';
import { counted } from '../../../engine/words.ts';
import { CONSEQUENCES, type MoveCount, thresholdOf } from '../../scenes/consequences.ts';
import { playSound } from '../motion/sound.ts';
import { Meter } from './Meter.tsx';

interface ConsequenceMeterProps {
  count: MoveCount;
  /** The move at which the game is lost. */
  limit: number;
  events: readonly GameEvent[];
}

/** The moves so far, how near the next consequence is, and a flash when one is taken. */
export function ConsequenceMeter({ count, limit, events }: ConsequenceMeterProps): JSX.Element {
  const { options, helped, moves, taken } = count;
  const thresholds = CONSEQUENCES.map((_, index) => {
    const threshold = thresholdOf(options, helped, index);
    // One that was taken before help came stays where it was.
    return index < taken && threshold > moves ? options.thresholds[index] : threshold;
  });
  const struck = events.some(({ type }) => type === 'consequence');
  useEffect(() => {
    if (struck) playSound('bad', 300);
  }, [events]);
  const caption =
    taken < thresholds.length
      ? `${taken > 0 ? `${taken} taken, next` : 'First consequence'} in ${thresholds[taken] - moves}`
      : `All taken, ${counted(limit - moves, 'move')} left`;
  return (
    <div class="kit-consequences">
      <Meter label={helped ? 'With help. Moves' : 'Moves'} value={moves} thresholds={thresholds} caption={caption} />
      {struck && (
        <span key={taken} class="kit-consequences-flash" aria-hidden="true">
          The {CONSEQUENCES[taken - 1]} consequence!
        </span>
      )}
    </div>
  );
}
