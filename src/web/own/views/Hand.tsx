import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import { suitOf } from '../../../kit/cards/cards.ts';
import type { ShownPile } from '../../../kit/define/display.ts';
import { CARD_ASPECT, type FanLayout, layOutFan } from '../../../kit/ui/cards/fan-layout.ts';
import { playingCardOf } from '../../../kit/ui/cards/TextCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { useSize } from '../../../kit/ui/use-size.ts';
import { pileKey } from '../moves/steps.ts';
import { grouped, holdsPlayingCards, type Stack, singly } from '../position/stacks.ts';
import { pileName, useBoard } from './context.ts';
import { PileLabel, StackView, Target } from './Piles.tsx';

const MOST_CARD_WIDTH = 132;
const LEAST_CARD_WIDTH = 44;
const READABLE_WIDTH = 100;
const GAP = 7;
/** Clubs, diamonds, spades, hearts: black and red by turns. */
const SUIT_ORDER = [0, 1, 3, 2];

function orderOf({ card }: Stack): number {
  const number = (card && playingCardOf(card)) ?? 99;
  return 100 * SUIT_ORDER[suitOf(number)] + number;
}

/** A designer's cards have words all over, so they lie side by side. Null where that would make them too small. */
function layOutRows(count: number, width: number, height: number): FanLayout | null {
  const widthIn = (rows: number): number =>
    Math.min(
      MOST_CARD_WIDTH,
      (width - GAP) / Math.ceil(count / rows) - GAP,
      ((height - GAP) / rows - GAP) / CARD_ASPECT,
    );
  const rows = widthIn(2) > widthIn(1) ? 2 : 1;
  const cardWidth = widthIn(rows);
  if (cardWidth < LEAST_CARD_WIDTH) return null;
  const columns = Math.ceil(count / rows);
  const [across, down] = [cardWidth + GAP, cardWidth * CARD_ASPECT + GAP];
  const places = Array.from({ length: count }, (_, at) => ({
    x: (width - columns * across + GAP) / 2 + (at % columns) * across,
    y: (height - rows * down + GAP) / 2 + Math.floor(at / columns) * down,
    degrees: 0,
  }));
  return { cardWidth, places };
}

/** One of the viewer's own hands. `isNamed` where there is more than one. */
export function Hand({ pile, isNamed }: { pile: ShownPile; isNamed: boolean }): JSX.Element {
  const board = useBoard();
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const isFan = holdsPlayingCards(pile);
  const isSingly = pile.layout === 'row' || (isFan && pile.layout !== 'grouped');
  const stacks = isSingly ? singly(pile.cards) : grouped(pile.cards);
  if (isFan && pile.layout !== 'row') stacks.sort((a, b) => orderOf(a) - orderOf(b));
  const { cardWidth, places } =
    (!isFan && layOutRows(stacks.length, width, height)) ||
    layOutFan(stacks.length, { width, height, mostCardWidth: MOST_CARD_WIDTH });
  const label = `${pileName(pile, board)}, ${counted(pile.cards.length, 'card')}`;
  const copyOf = ({ card }: Stack, at: number): number =>
    stacks.slice(0, at).filter((other) => other.card === card).length;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a hand of cards is no form
    <div
      role="group"
      class={classes('own-hand', isNamed && 'is-named')}
      aria-label={label}
      style={{ flexGrow: stacks.length + 1 }}
    >
      <div ref={box} class="own-hand-cards" data-spot={pileKey(pile.id)} style={{ '--card-width': `${cardWidth}px` }}>
        {width > 0 &&
          stacks.map((stack, at) => (
            <StackView
              key={`${stack.card?.name} ${copyOf(stack, at)}`}
              pile={pile}
              stack={stack}
              style={{ left: `${places[at].x}px`, top: `${places[at].y}px`, rotate: `${places[at].degrees}deg` }}
            />
          ))}
        <Target marks={board.picker.marksOf(pileKey(pile.id))} label={label} />
      </div>
      {(isNamed || (!isFan && (cardWidth < READABLE_WIDTH || stacks.length * cardWidth > width))) && (
        <PileLabel pile={pile}>{isNamed ? pileName(pile, board) : ''}</PileLabel>
      )}
    </div>
  );
}
