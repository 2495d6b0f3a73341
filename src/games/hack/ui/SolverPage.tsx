import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import { JOKERS, newDeck, suitOf } from '../../../kit/cards/cards.ts';
import { useDraft } from '../../../kit/ui/browser/drafts.ts';
import { waitingWords } from '../../../kit/ui/browser/solving.ts';
import { CardEntry, tryReading } from '../../../kit/ui/cards/CardEntry.tsx';
import { moveInWords } from '../notation.ts';
import { readTableau } from '../solver/index.ts';
import type { Tableau } from '../state/tableau.ts';
import { RoutePlayer, useSolution } from './Solution.tsx';

const ROWS = [...[0, 1, 2, 3].map((suit) => newDeck(false).filter((card) => suitOf(card) === suit)), JOKERS];
const EXAMPLE = 'KC JC 10C 7C 5C 4C 2C QD 9D 8D 3D AH KH 9H 8H 6H 5H 2H AS QS 9S 7S 6S 3S joker';

/** The verdict comes first. The group may want to play on, so the moves wait to be asked for. */
function Verdict({ layout, strict }: { layout: Tableau; strict: boolean }): JSX.Element {
  const solving = useSolution({ layout, strict });
  const [shown, setShown] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const { answer } = solving;
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [answer, shown]);
  if (!answer) return <p>{waitingWords(solving)}</p>;
  const { route } = answer;
  return (
    <div ref={box}>
      <h2>{route ? 'No glitch' : 'It is a glitch'}</h2>
      <p>{route ? `These cards can be won. Par is ${counted(route.length, 'move')}.` : answer.why}</p>
      {route && route.length > 0 && !shown && (
        <button type="button" class="button primary" onClick={() => setShown(true)}>
          Show the moves
        </button>
      )}
      {route && shown && (
        <>
          <RoutePlayer layout={layout} route={route} />
          <ol>
            {route.map((move, step) => (
              <li key={step}>{moveInWords(move, layout.cards)}.</li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

export function SolverPage(): JSX.Element {
  const [text, setText] = useDraft('hack.solver', '');
  const [strict, setStrict] = useDraft('hack.solver.strict', false);
  const { value: layout, fault } = tryReading(readTableau, text);
  return (
    <>
      <p>
        Playing with paper cards? Give all 25, in any order. For a game that is part played, put a slash between the
        stacks.
      </p>
      <div class="kit-solver">
        <div>
          <CardEntry label="The 25 cards" text={text} onText={setText} fault={fault} rows={ROWS} example={EXAMPLE} />
          <label class="hack-strict">
            <input type="checkbox" class="switch" checked={strict} onChange={() => setStrict(!strict)} />
            Strict moves: place on the fifth stack only
          </label>
        </div>
        <section aria-label="The answer" aria-live="polite">
          {layout && <Verdict key={JSON.stringify([layout, strict])} layout={layout} strict={strict} />}
        </section>
      </div>
    </>
  );
}
