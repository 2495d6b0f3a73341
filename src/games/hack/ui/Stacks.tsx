import locked from 'virtual:icon/game-icons/padlock';
import unlocked from 'virtual:icon/game-icons/padlock-open';
import type { JSX } from 'preact';
import { SmallSet } from '../../../engine/small-set.ts';
import type { Card } from '../../../kit/cards/cards.ts';
import { cardText } from '../../../kit/cards/cards.ts';
import { HAND_NAMES } from '../../../kit/cards/poker.ts';
import { PlayingCard, type PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import type { Flight } from '../../../kit/ui/motion/flights.ts';
import { cardsIn, HAND, isFinished, kindOfSet, type Tableau } from '../state/tableau.ts';

/** Which hand a stack is, or what keeps it from being one. */
function verdictOn(cards: readonly Card[], set: number): string {
  const size = SmallSet.size(set);
  if (size > HAND) return `${size - HAND} too many`;
  if (size < HAND) return `needs ${HAND - size}`;
  const name = HAND_NAMES[kindOfSet(cards, set)];
  return isFinished(cards, set) ? name : `only ${name}`;
}

/** Each of these cards flies from where it was to where it is. */
export const flightsOf = (cards: readonly Card[]): Flight[] =>
  cards.map((card) => ({
    from: cardText(card),
    to: cardText(card),
    content: <PlayingCard card={card} />,
    hideTarget: true,
  }));

interface StacksProps {
  layout: Tableau;
  each?(card: Card, stack: number): Partial<PlayingCardProps>;
  /** Makes a short stack's empty places a control. */
  gap?(stack: number): { legal: boolean; hinted: boolean; onClick(): void } | undefined;
}

function Gap({ stack, places, gap }: { stack: number; places: number; gap: StacksProps['gap'] }): JSX.Element {
  const control = gap?.(stack);
  const outlines = Array.from({ length: places }, (_, place) => <i key={place} />);
  if (!control) return <span class="hack-gap">{outlines}</span>;
  return (
    <button
      type="button"
      class={classes('hack-gap', control.legal && 'is-legal', control.hinted && 'is-hinted')}
      aria-label={`Put it on stack ${stack + 1}`}
      aria-disabled={!control.legal}
      data-point={`stack-${stack + 1}`}
      onClick={control.onClick}
    >
      {outlines}
    </button>
  );
}

/** The five stacks, each a lock that opens when its cards make a hand. */
export function Stacks({ layout: { cards, stacks }, each, gap }: StacksProps): JSX.Element {
  return (
    <div class="hack-stacks">
      {stacks.map((set, stack) => {
        const done = isFinished(cards, set);
        const held = cardsIn(cards, set).sort((a, b) => a - b);
        const verdict = verdictOn(cards, set);
        return (
          <fieldset
            key={stack}
            class={classes('hack-stack', done && 'is-done')}
            aria-label={`Stack ${stack + 1}, ${verdict}`}
            data-stack={stack}
          >
            <span class="hack-label" aria-hidden="true">
              <b>{stack + 1}</b>
              <Icon key={done} icon={done ? unlocked : locked} />
              <span>{verdict}</span>
            </span>
            <span class="hack-cards">
              {held.map((card) => (
                <span key={card} class="hack-place" data-card={card}>
                  <PlayingCard card={card} {...each?.(card, stack)} />
                </span>
              ))}
              {held.length < HAND && <Gap stack={stack} places={HAND - held.length} gap={gap} />}
            </span>
          </fieldset>
        );
      })}
    </div>
  );
}
