import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../engine/contract/index.ts';
import { counted } from '../../../engine/words.ts';
import type { Card } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { type Solving, useSolving, waitingWords } from '../../../kit/ui/browser/solving.ts';
import { prefersStillness, useFlights } from '../../../kit/ui/motion/flights.ts';
import { isSwap, movedSlot, moveInWords, otherSlot, shift } from '../notation.ts';
import type { Answer, Question } from '../solver/solver.worker.ts';
import type { Hack } from '../state/index.ts';
import { dealtTableau, type Tableau } from '../state/tableau.ts';
import { flightsOf, Stacks } from './Stacks.tsx';

const STEP_MS = 1700;

const startWorker = (): Worker =>
  new Worker(new URL('../solver/solver.worker.ts', import.meta.url), { type: 'module' });

export const useSolution = (question: Question | null): Solving<Answer> => useSolving<Answer>(startWorker, question);

const cardsOf = (move: Move, cards: readonly Card[]): Card[] =>
  isSwap(move) ? [cards[movedSlot(move)], cards[otherSlot(move)]] : [cards[movedSlot(move)]];

/** Plays some moves through once, and then lets them be stepped through. */
export function RoutePlayer({ layout, route }: { layout: Tableau; route: readonly Move[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [{ step, playing }, setPlace] = useState({ step: 0, playing: !prefersStillness() });
  const atEnd = step === route.length;
  useEffect(() => {
    if (!playing || atEnd) return;
    const timer = setTimeout(() => setPlace({ step: step + 1, playing }), STEP_MS);
    return () => clearTimeout(timer);
  }, [step, playing]);

  const stacks = [...layout.stacks];
  for (const move of route.slice(0, step)) shift(stacks, move);
  const moved = step > 0 ? cardsOf(route[step - 1], layout.cards) : [];
  useFlights(box, step, () => flightsOf(moved));
  const stepTo = (to: number): void => setPlace({ step: Math.max(0, Math.min(route.length, to)), playing: false });

  return (
    <div ref={box} class="hack-route">
      <Stacks layout={{ cards: layout.cards, stacks }} each={(card) => ({ legal: moved.includes(card) })} />
      <p class="hack-step" aria-live={playing ? 'off' : 'polite'}>
        {step === 0
          ? 'The cards as they lay.'
          : `${step} of ${route.length}: ${moveInWords(route[step - 1], layout.cards)}.`}
      </p>
      <p class="row">
        <button
          type="button"
          class="button quiet small"
          data-rapid
          aria-disabled={step === 0}
          onClick={() => stepTo(step - 1)}
        >
          Back
        </button>
        <button
          type="button"
          class="button quiet small"
          data-rapid
          aria-disabled={atEnd}
          onClick={() => stepTo(step + 1)}
        >
          Next move
        </button>
        <button type="button" class="button quiet small" onClick={() => setPlace({ step: 0, playing: true })}>
          Play through
        </button>
      </p>
    </div>
  );
}

export function Ending({ view: { open } }: BoardProps<Hack>): JSX.Element {
  const layout = dealtTableau(open.cards);
  const solving = useSolution({ layout, strict: open.options.strictMoves });
  const { answer } = solving;
  if (!answer) return <p class="hack-par">{waitingWords(solving)}</p>;
  if (!answer.route) return <p class="hack-par">This deal cannot be won. {answer.why}</p>;
  const over = open.moves - answer.route.length;
  const mark = open.result !== 'solved' ? '' : over === 0 ? ' Nobody could do better.' : ` That was ${over} over.`;
  return (
    <>
      <p class="hack-par">
        <b>Par is {counted(answer.route.length, 'move')}.</b>
        {mark}
      </p>
      <RoutePlayer layout={layout} route={answer.route} />
    </>
  );
}
