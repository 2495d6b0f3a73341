import type { JSX } from 'preact';
import { classes } from '../../../kit/ui/classes.ts';
import { RIVALS } from '../state/rivals.ts';
import { Portrait } from './Beetle.tsx';

/** The campaign's rivals, with the beaten ones on their backs. */
export function Ladder({ beaten }: { beaten: number }): JSX.Element {
  return (
    <div class="battle-ladder" role="img" aria-label={`${beaten} of ${RIVALS.length} rivals beaten`}>
      {RIVALS.map(({ name, build }, rival) => (
        <span key={name} title={name} class={classes(rival < beaten && 'is-beaten', rival === beaten && 'is-next')}>
          <Portrait side={1} rival={rival} build={build} />
        </span>
      ))}
    </div>
  );
}
