import camera from 'virtual:icon/game-icons/cctv-camera';
import door from 'virtual:icon/game-icons/doorway';
import runner from 'virtual:icon/game-icons/running-ninja';
import type { JSX } from 'preact';
import { classes } from '../../../kit/ui/classes.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { WORST } from '../state.ts';

/** From the worst level to the best, as they stand along the wall. */
const STATIONS = ['No pair: caught', 'One pair', 'Two pair', 'Three of a kind', 'Straight or better'];

interface CorridorProps {
  level: number;
  alarmed: boolean;
  /** What the picture shows, in words. */
  caption: string;
}

/** The way from the camera to the door. A better hand stands further along it. */
export function Corridor({ level, alarmed, caption }: CorridorProps): JSX.Element {
  const station = WORST - level;
  return (
    <figure class={classes('sneak-corridor', alarmed && 'is-alarmed')} style={{ '--station': station }}>
      <div class="sneak-wall" aria-hidden="true">
        <span class="sneak-beam" />
        <Icon icon={camera} class="sneak-camera" />
        <Icon icon={door} class="sneak-door" />
        <Icon icon={runner} class="sneak-runner" />
      </div>
      <div class="sneak-stations" aria-hidden="true">
        {STATIONS.map((hand, index) => (
          <span key={hand} class={index === station ? 'is-here' : undefined}>
            {hand}
          </span>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
