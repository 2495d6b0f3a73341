import type { JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import type { Path } from '../options/path.ts';
import { hylaGain } from '../rules/index.ts';
import type { Walker } from '../state.ts';
import { Effort, eventIcon } from './Tokens.tsx';

/** What the next event will cost, and what the way there may bring. `adding` is effort about to go on a friend. */
export function Forecast({ path, walker, adding = 0 }: { path: Path; walker: Walker; adding?: number }): JSX.Element {
  const next = path.events.find((event) => event.first > walker.square);
  if (!next) {
    return (
      <p class="hyla-forecast">
        <span>
          <b>{walker.square === path.finish ? 'Finished!' : 'No more events.'}</b> Only the points on friends count.
        </span>
      </p>
    );
  }
  const frogs = path.squares.slice(walker.square + 1, next.first).split('H').length - 1;
  return (
    <p class="hyla-forecast">
      <Icon icon={eventIcon(next.name)} size="2em" />
      <span>
        <b>
          Next event costs <Effort amount={walker.points + adding} />
        </b>
        <br />
        {frogs === 0 ? (
          'No frogs on the way'
        ) : (
          <>
            {counted(frogs, 'frog')} on the way, <Effort amount={`+${hylaGain(walker)}`} />
            {frogs > 1 && ' each'}
          </>
        )}
      </span>
    </p>
  );
}
