import type { JSX } from 'preact';
import { capitalised, counted } from '../../../engine/words.ts';
import type { ShownSecret } from '../../../kit/define/display.ts';
import { spaced, withNames } from '../../../kit/define/words.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Die } from '../../../kit/ui/dice/Die.tsx';
import { inWords } from '../position/data.ts';
import type { Value } from '../position/position.ts';
import { useBoard } from './context.ts';

export const tokenSpot = (name: string, seat: number | null): string => `tokens ${spaced(name)} ${seat}`;

export function Token({ colour }: { colour: string | null | undefined }): JSX.Element {
  return <span class="own-token" style={{ backgroundColor: colour ?? undefined }} />;
}

const isFlags = (value: unknown): value is boolean[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'boolean');

/** A flag that is down, an empty text and an empty list say nothing. */
export const saysSomething = ({ value }: Value): boolean =>
  value !== false && value !== '' && value !== null && !(Array.isArray(value) && value.length === 0);

/** A counter, some tokens or a part of `data`. A flag that is up is just its name. */
export function ValueView({ name, seat, value, token }: Value): JSX.Element {
  const { names } = useBoard();
  const text = withNames(inWords(value), names);
  if (value === true) return <span class="own-value is-flag">{capitalised(name)}</span>;
  return (
    <span class="own-value" data-spot={token ? tokenSpot(name, seat) : undefined}>
      {token && <Token colour={token.colour} />}
      <span>{capitalised(name)} </span>
      {isFlags(value) ? (
        <span role="img" class="own-flags" aria-label={text}>
          {value.map((isUp, at) => (
            <i key={at} class={classes(isUp && 'is-up')} />
          ))}
        </span>
      ) : (
        <b key={text}>{text}</b>
      )}
    </span>
  );
}

export function AnyDie({
  sides,
  value,
  rollKey,
}: {
  sides: number;
  value: number;
  rollKey?: string | number;
}): JSX.Element {
  if (sides === 4 || sides === 6) return <Die sides={sides} value={value} rollKey={rollKey} />;
  return (
    <span role="img" class="own-die" aria-label={`${sides}-sided die showing ${value}`}>
      {value}
    </span>
  );
}

export function SecretView({ name, seat, value, dice, sides }: ShownSecret): JSX.Element {
  if (sides === 0) {
    if (value !== null) return <ValueView name={spaced(name)} seat={seat} value={value === false ? 'no' : value} />;
    return (
      <span role="img" class="own-value" aria-label={`${spaced(name)}, hidden`}>
        {capitalised(spaced(name))} <b>?</b>
      </span>
    );
  }
  if (!Array.isArray(value)) {
    return (
      <span role="img" class="own-dice" aria-label={`${spaced(name)}, ${counted(dice, 'hidden die', 'hidden dice')}`}>
        {Array.from({ length: dice }, (_, at) => (
          <span key={at} class="own-die is-hidden">
            ?
          </span>
        ))}
      </span>
    );
  }
  return (
    <span class="own-dice">
      <span class="visually-hidden">{spaced(name)}: </span>
      {value.map((face, at) => (
        <AnyDie key={at} sides={sides} value={face} rollKey={value.join()} />
      ))}
    </span>
  );
}
