import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised } from '../../../engine/words.ts';
import type { Card } from '../../../kit/define/design/things.ts';
import type { ShownPile } from '../../../kit/define/display.ts';
import type { SimpleEvent } from '../../../kit/define/shape.ts';
import { classes } from '../../../kit/ui/classes.ts';
import type { LastPieces } from '../motion.tsx';
import type { Position } from '../position/position.ts';
import { justShown, lastTaken, latest, originsOf } from '../position/recent.ts';
import { stacksOf } from '../position/stacks.ts';
import { useBoard } from './context.ts';
import { useFittedCards } from './fit.ts';
import { GridView } from './GridView.tsx';
import { PileView } from './Piles.tsx';
import { AnyDie, SecretView, saysSomething, ValueView } from './Values.tsx';

const MOST_TAKEN = 6;

interface MiddleProps {
  position: Position;
  piles: readonly ShownPile[];
  log: readonly SimpleEvent[];
  lastPieces: LastPieces;
  cardNamed(name: string): Card;
}

/** What lies on the table, and is nobody's. */
export function Middle({ position, piles, log, lastPieces, cardNamed }: MiddleProps): JSX.Element {
  const { names, picker } = useBoard();
  const { phase, round, grids, secrets } = position;
  const values = position.values.filter((value) => value.seat === null && saysSomething(value));
  const stage = [round > 0 && `Round ${round}`, capitalised(phase)].filter(Boolean).join(' · ');
  const rolls = latest(log, 'roll');
  const rollKey = log.lastIndexOf(rolls[0]);
  const gone = justShown(log).filter(
    ({ name, seat, value }) =>
      !secrets.some((now) => now.name === name && now.seat === seat && String(now.value) === String(value)),
  );
  const takenFrom = ({ id, cards, visibility }: ShownPile): Card[] => {
    const taken = cards.length === 0 && visibility === 'all' ? lastTaken(log, id) : [];
    return taken.length <= MOST_TAKEN ? taken.map(cardNamed).reverse() : [];
  };
  // A trick is a pile to which each card was played by a different seat.
  const playersOf = (pile: ShownPile): string[] => {
    const count = pile.cards.length || takenFrom(pile).length;
    if (pile.visibility !== 'all' || pile.layout === 'stack' || count === 0 || count > names.length) return [];
    const seats = originsOf(log, pile.id, pile.cards.length === 0).map((id) => position.piles[id].seat);
    const isTrick = seats.length === count && new Set(seats).size === count && !seats.includes(null);
    return isTrick ? seats.map((seat) => names[seat as number]) : [];
  };
  const box = useRef<HTMLDivElement>(null);
  const sizes = piles.map((pile) => stacksOf(pile, picker.isChosenFrom(pile)).length || -takenFrom(pile).length);
  useFittedCards(box, [sizes, values.length, stage, rolls.length, gone.length].join());
  return (
    <div
      class={classes('own-middle', grids.length > 0 && 'has-grid', grids.length + piles.length === 0 && 'is-bare')}
      ref={box}
      data-spot="table"
    >
      <div class="own-table">
        <div class="own-shared">
          {stage && <span class="own-stage">{stage}</span>}
          {values.map((value) => (
            <ValueView key={value.name} {...value} />
          ))}
          {secrets.map((secret) => secret.seat === null && <SecretView key={secret.name} {...secret} />)}
          {rolls.map(({ sides, value }, at) => (
            <AnyDie key={at} sides={sides} value={value} rollKey={rollKey} />
          ))}
        </div>
        {gone.length > 0 && (
          <div class="own-shown">
            {gone.map(({ name, seat, value }, at) => (
              <span key={at}>
                {seat === null ? 'It was' : `${names[seat]} had`}
                <SecretView
                  name={name}
                  seat={seat}
                  value={value}
                  dice={0}
                  sides={
                    Array.isArray(value)
                      ? (secrets.find((now) => now.name === name)?.sides ?? Math.max(6, ...value))
                      : 0
                  }
                />
              </span>
            ))}
          </div>
        )}
        {grids.length > 0 && (
          <div class="own-grids">
            {grids.map((grid) => (
              <GridView key={grid.name} grid={grid} last={lastPieces.moves} motionKey={lastPieces.key} />
            ))}
          </div>
        )}
        <div class="own-piles">
          {piles.map((pile) => (
            <PileView key={pile.id} pile={pile} taken={takenFrom(pile)} players={playersOf(pile)} />
          ))}
        </div>
      </div>
    </div>
  );
}
