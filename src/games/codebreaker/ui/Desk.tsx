import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import type { Card } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft, useTimeoutMoves } from '../../../kit/ui/browser/board-draft.ts';
import { useArrowFocus } from '../../../kit/ui/controls/focus.ts';
import { TwiceButton } from '../../../kit/ui/controls/TwiceButton.tsx';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { spellingFault } from '../notation.ts';
import { type Codebreaker, type Contestant, MOST_REFUSALS } from '../state/index.ts';
import { letterOf, lettersOf, SHORTEST } from '../state/letters.ts';
import { Dials, LetterCard } from './Letters.tsx';

/** The same cards in a new order each time, which often shakes a word loose. */
const mixed = (rack: readonly Card[]): Card[] => [1, 3, 5, 0, 6, 4, 2].map((place) => rack[place]);

export function Refusals({ words }: { words: readonly string[] }): JSX.Element | null {
  if (words.length === 0) return null;
  return (
    <>
      Not in the word list: {words.flatMap((word) => [<s key={word}>{word}</s>, ' '])}
      <b>{counted(MOST_REFUSALS - words.length, 'try', 'tries')} left</b>
    </>
  );
}

/** A letter typed anywhere on the page goes to the word, unless another field or a dialog has the keys. */
function useTypingInto(field: { current: HTMLInputElement | null }): void {
  useEffect(() => {
    const onKey = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isTaken = ctrlKey || metaKey || altKey || (target as Element).closest('input, textarea, select, dialog');
      if (!isTaken && /^([a-z]|Backspace)$/i.test(key)) field.current?.focus();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}

/** Where a player makes a word, by tapping cards or by typing. */
export function Desk(props: BoardProps<Codebreaker> & { own: Contestant; done: boolean }): JSX.Element {
  const { own, done, canAct, play } = props;
  const [draft, setDraft] = useBoardDraft(props, '');
  const [fault, setFault] = useState<string>();
  const [rack, setRack] = useState(own.rack);
  const field = useRef<HTMLInputElement>(null);
  const cards = useRef<HTMLFieldSetElement>(null);
  useArrowFocus(cards);
  useTypingInto(field);
  const word = done ? own.word : draft;
  const canHandIn = canAct && draft.length >= SHORTEST;

  useTimeoutMoves(props, canHandIn ? [`word ${draft}`] : []);

  function fillField(text: string): void {
    // Rewriting a good text would upset a phone keyboard that is still composing it.
    if (field.current && field.current.value.toUpperCase() !== text) field.current.value = text;
  }
  useLayoutEffect(() => fillField(draft), [draft]);

  function write(text: string): void {
    setDraft(text);
    fillField(text);
  }

  /** Keeps what the rack can spell of a text, and says why the rest is left out. */
  function spell(text: string): void {
    const capitals = text.toUpperCase().replace(/\s/g, '');
    const kept = [...new Set(capitals)].filter((letter) => lettersOf(rack).includes(letter)).join('');
    setFault(spellingFault(capitals, rack));
    write(kept);
    playSound('tick');
  }

  async function handIn(event: Event): Promise<void> {
    event.preventDefault();
    if (!canHandIn) return;
    write('');
    setFault(undefined);
    if (!(await play(`word ${draft}`))) write(draft);
  }

  return (
    <form class="codebreaker-desk" onSubmit={handIn}>
      <div
        key={own.refused.length}
        class={own.refused.length > 0 && !done ? 'codebreaker-lock is-shaken' : 'codebreaker-lock'}
      >
        <Dials word={word} />
      </div>
      <input
        ref={field}
        aria-label={`Your word, from ${[...lettersOf(rack)].join(' ')}`}
        readOnly={done}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => spell(event.currentTarget.value)}
      />
      <p class="codebreaker-note" role="status">
        {done ? (own.word ? 'Your word is sealed.' : 'You have passed.') : (fault ?? <Refusals words={own.refused} />)}
      </p>
      <fieldset ref={cards} class="codebreaker-rack" aria-label="Your cards">
        {rack.map((card) => {
          const letter = letterOf(card);
          const used = word.includes(letter);
          return (
            <LetterCard
              key={card}
              card={card}
              selected={used}
              disabled={done}
              onClick={() => spell(used ? draft.replace(letter, '') : draft + letter)}
            />
          );
        })}
      </fieldset>
      <div class="codebreaker-actions" inert={done}>
        <button type="button" class="button quiet small" data-rapid onClick={() => setRack(mixed(rack))}>
          Mix
        </button>
        <button type="button" class="button quiet small" aria-disabled={!draft} onClick={() => spell('')}>
          Clear
        </button>
        <TwiceButton question="Sure?" disabled={!canAct} onConfirm={() => play('pass')}>
          Pass
        </TwiceButton>
        <button type="submit" class="button primary" aria-disabled={!canHandIn}>
          Hand in
        </button>
      </div>
    </form>
  );
}
