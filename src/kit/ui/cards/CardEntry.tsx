import '../meters/scene.css';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { isInputError } from '../../../engine/errors.ts';
import { type Card, cardText, isJoker, readCards } from '../../cards/cards.ts';
import { useArrowFocus } from '../controls/focus.ts';
import { CardName } from './CardName.tsx';

/** What `read` makes of typed text, or the fault that it names. */
export function tryReading<Value>(read: (text: string) => Value, text: string): { value?: Value; fault?: string } {
  try {
    return { value: read(text) };
  } catch (error) {
    if (isInputError(error)) return { fault: error.message };
    throw error;
  }
}

/** The cards of the text, in the groups that slashes make. */
function readGroups(text: string): Card[][] {
  const cards = readCards(text.replaceAll('/', ' '));
  return text.split('/').map((group) => cards.splice(0, readCards(group).length));
}

interface CardEntryProps {
  label: string;
  text: string;
  onText(text: string): void;
  /** What is wrong with the text so far. */
  fault?: string;
  /** The cards that can be tapped in place of typing, in rows. */
  rows: readonly (readonly Card[])[];
  example: string;
}

/** Takes the cards of a real table, typed or tapped. */
export function CardEntry({ label, text, onText, fault, rows, example }: CardEntryProps): JSX.Element {
  const id = useId();
  const picker = useRef<HTMLFieldSetElement>(null);
  useArrowFocus(picker);
  const groups = tryReading(readGroups, text).value;
  const held = groups?.flat() ?? [];

  // Twenty-five cards are slow to give again, so Clear and the example can be undone.
  const [replaced, setReplaced] = useState<{ was: string; by: string }>();
  function replace(by: string): void {
    if (text.trim() && text !== example) setReplaced({ was: text, by });
    else if (replaced?.by === text) setReplaced({ ...replaced, by });
    onText(by);
  }

  function toggle(card: Card): void {
    if (!groups || !held.includes(card)) {
      onText(`${text.trimEnd()} ${cardText(card)} `.trimStart());
      return;
    }
    const kept = groups.map((group) => group.filter((other) => other !== card).map(cardText));
    onText(kept.map((group) => group.join(' ')).join(' / '));
  }

  return (
    <div class="kit-entry">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={3}
        value={text}
        placeholder="AS 10d 7♥ …"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        aria-describedby={`${id}-fault`}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <p id={`${id}-fault`} class="kit-entry-fault" role="status">
        {text.trim() ? fault : 'Type the cards, or tap them below.'}
      </p>
      <fieldset ref={picker} class="kit-entry-picker" aria-label="Cards to tap">
        {rows.map((row) => (
          <div key={row[0]}>
            {row.map((card) => (
              <button
                key={card}
                type="button"
                class={isJoker(card) ? 'is-wide' : undefined}
                aria-pressed={held.includes(card)}
                onClick={() => toggle(card)}
              >
                <CardName card={card} />
              </button>
            ))}
          </div>
        ))}
      </fieldset>
      <p class="row">
        <button type="button" class="button quiet small" onClick={() => replace('')}>
          Clear
        </button>
        <button type="button" class="button quiet small" onClick={() => replace(example)}>
          Try an example
        </button>
        {replaced?.by === text && (
          <button type="button" class="button quiet small" onClick={() => onText(replaced.was)}>
            Undo
          </button>
        )}
      </p>
    </div>
  );
}
