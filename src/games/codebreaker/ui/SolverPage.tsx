import type { JSX } from 'preact';
import { useDraft } from '../../../kit/ui/browser/drafts.ts';
import { useSolving, waitingWords } from '../../../kit/ui/browser/solving.ts';
import { CardEntry, tryReading } from '../../../kit/ui/cards/CardEntry.tsx';
import { readRack } from '../solver/index.ts';
import { LETTER_CARDS } from '../state/letters.ts';
import { LetterCard } from './Letters.tsx';

const ROWS = [LETTER_CARDS.slice(0, 13), LETTER_CARDS.slice(13)];
const EXAMPLE = 'AH 5H QH AS 3S 6S 7S';

const startWorker = (): Worker =>
  new Worker(new URL('../solver/solver.worker.ts', import.meta.url), { type: 'module' });

export function SolverPage(): JSX.Element {
  const [text, setText] = useDraft('codebreaker.solver', '');
  const { value: rack, fault } = tryReading(readRack, text);
  const solving = useSolving<string[]>(startWorker, rack ?? null);
  const words = solving.answer;
  return (
    <>
      <p>Playing with paper cards? Give a player’s seven, or their seven letters, to see the longest words.</p>
      <div class="kit-solver">
        <CardEntry label="The 7 cards" text={text} onText={setText} fault={fault} rows={ROWS} example={EXAMPLE} />
        <section class="codebreaker-answers" aria-label="The answer" aria-live="polite">
          <span class="codebreaker-rack">
            {rack?.map((card) => (
              <LetterCard key={card} card={card} />
            ))}
          </span>
          {words && <h2>{words[0] ? `The longest has ${words[0].length} letters` : 'No word: deal again'}</h2>}
          {rack && <p>{words?.join(', ') ?? waitingWords(solving)}</p>}
        </section>
      </div>
    </>
  );
}
