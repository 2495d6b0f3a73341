import type { JSX } from 'preact';
import { capitalised, counted } from '../../../engine/words.ts';
import type { Card } from '../../../kit/define/design/things.ts';
import type { ShownPile } from '../../../kit/define/display.ts';
import { spaced } from '../../../kit/define/words.ts';
import { playingCardOf, TextCard, tintOf } from '../../../kit/ui/cards/TextCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Glyph } from '../../parts/Glyph.tsx';
import type { Marks } from '../moves/picker.ts';
import { cardKey, pileKey } from '../moves/steps.ts';
import { grouped, type Stack, stacksOf } from '../position/stacks.ts';
import { hintedLabel, markClasses, pileName, useBoard } from './context.ts';

/** By a seat, a pile of more kinds than this shows only its last ones. */
const MOST_SMALL = 6;
const MOST_HELD = 4;

function Count({ count, marked = 0 }: { count: number; marked?: number }): JSX.Element | null {
  if (count < 2) return null;
  return (
    <span class="kit-pile-count">
      {marked > 0 && `${marked} of `}
      {count}
      <span class="visually-hidden"> cards</span>
    </span>
  );
}

function PlayedBy({ name }: { name: string | undefined }): JSX.Element | null {
  return name ? <span class="own-played-by">{name}</span> : null;
}

export function StackView({
  pile,
  stack,
  style,
  children,
}: {
  pile: ShownPile;
  stack: Stack;
  style?: Record<string, string>;
  children?: JSX.Element;
}): JSX.Element {
  const { picker } = useBoard();
  const { card, places } = stack;
  const { marked, ...marks } = picker.marksOfStack(pile, stack);
  const isRuledOut = !marks.onClick && picker.options.some((option) => option.pile === pile.id && option.cards);
  return (
    <span
      class={classes('own-stack', places.length > 1 && 'is-thick', isRuledOut && 'is-ruled-out')}
      style={style}
      data-spot={card ? cardKey(pile.id, card.name) : undefined}
      // Several cards of one stack are marked by tapping it again and again.
      data-rapid={marked !== undefined && places.length > 1 ? '' : undefined}
    >
      <TextCard card={card} {...marks} point={`${pile.id} ${places[0]}`} />
      <Count count={places.length} marked={marked} />
      {children}
    </span>
  );
}

/** A button that lies over a pile or a seat while that can be chosen. */
export function Target({ marks, label }: { marks: Marks; label: string }): JSX.Element | null {
  if (!marks.onClick) return null;
  return (
    <button
      type="button"
      class={`own-target ${markClasses(marks)}`}
      aria-label={hintedLabel(label, marks)}
      aria-pressed={marks.selected}
      onClick={marks.onClick}
    />
  );
}

/** A pile's name. Where it has faces to read, this opens them. */
export function PileLabel({
  pile,
  children = capitalised(spaced(pile.name)),
}: {
  pile: ShownPile;
  children?: string;
}): JSX.Element {
  const board = useBoard();
  if (!pile.cards.some(Boolean)) return <span class="own-label">{children}</span>;
  return (
    <button
      type="button"
      class="own-label own-look"
      aria-label={`${pileName(pile, board)}: look closer`}
      onClick={() => board.inspect(pile)}
    >
      {children}
      <Glyph name="eye" />
    </button>
  );
}

function usePile(pile: ShownPile): { label: string; stacks: Stack[]; marks: Marks } {
  const board = useBoard();
  return {
    label: `${pileName(pile, board)}, ${pile.cards.length === 0 ? 'empty' : counted(pile.cards.length, 'card')}`,
    stacks: stacksOf(pile, board.picker.isChosenFrom(pile)),
    marks: board.picker.marksOf(pileKey(pile.id)),
  };
}

/**
 * A pile at full size. `taken` are the cards that last left it, which show faintly while it is empty.
 * `players` names who played each card of a trick.
 */
export function PileView({
  pile,
  taken = [],
  players = [],
}: {
  pile: ShownPile;
  taken?: Card[];
  players?: string[];
}): JSX.Element {
  const { label, stacks, marks } = usePile(pile);
  const isTaken = stacks.length === 0 && taken.length > 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a pile of cards is no form
    <div role="group" class="own-pile" aria-label={label}>
      <div class={classes('own-cards', isTaken && 'is-taken')} data-spot={pileKey(pile.id)}>
        {stacks.map((stack, at) => (
          <StackView key={pile.layout === 'row' ? at : (stack.card?.name ?? '')} pile={pile} stack={stack}>
            <PlayedBy name={stack.places.flatMap((place) => players[place] ?? []).join(', ')} />
          </StackView>
        ))}
        {isTaken &&
          taken.map((card, at) => (
            <span key={at} class="own-stack">
              <TextCard card={card} />
              <PlayedBy name={players[at]} />
            </span>
          ))}
        {stacks.length === 0 && !isTaken && <span class="own-empty" />}
        <Target marks={marks} label={label} />
      </div>
      <PileLabel pile={pile}>{capitalised(`${spaced(pile.name)}${isTaken ? ', just taken' : ''}`)}</PileLabel>
    </div>
  );
}

function SmallStack({ card, count }: { card: Card | null; count: number }): JSX.Element {
  if (!card || playingCardOf(card) !== null) return <TextCard card={card} point="" />;
  return (
    <span class="own-slip" style={{ '--tint': tintOf(card) }}>
      {card.name}
      {count > 1 && <b> ×{count}</b>}
    </span>
  );
}

/** A pile beside a player's name. It grows to full size while it, or a card in it, can be chosen. */
export function SmallPile({ pile }: { pile: ShownPile }): JSX.Element | null {
  const { picker, inspect } = useBoard();
  const { label, stacks, marks } = usePile(pile);
  if (marks.onClick || picker.isChosenFrom(pile)) return <PileView pile={pile} />;
  if (stacks.length === 0) return null;
  const isSpread = (stack: Stack): boolean =>
    stack.places.every((place) => pile.cards[place]?.name === stack.card?.name);
  const shown = stacks.slice(-MOST_SMALL);
  const isAllShown =
    shown.length === stacks.length &&
    shown.every((stack) => stack.card && playingCardOf(stack.card) === null && isSpread(stack));
  const faces = shown.flatMap(({ card }) => card?.name ?? []);
  // Cards that are held look it, so a hand needs no name.
  const isHeld = pile.visibility === 'owner' && pile.name === 'hand' && faces.length === 0;
  const contents = isHeld ? (
    <>
      <span class="own-held">
        {pile.cards.slice(0, MOST_HELD).map((_, at) => (
          <TextCard key={at} card={null} />
        ))}
      </span>
      <b>{pile.cards.length}</b>
    </>
  ) : (
    <>
      {shown.map((stack, at) => (
        <SmallStack key={at} card={stack.card} count={isSpread(stack) ? stack.places.length : 1} />
      ))}
      <span class="own-small-name">
        {spaced(pile.name)} {pile.cards.length > 1 && !isAllShown && <b>{pile.cards.length}</b>}
      </span>
    </>
  );
  const shared = {
    'aria-label': [label, ...faces].join(', '),
    'data-spot': pileKey(pile.id),
    'data-point': pileKey(pile.id),
  };
  if (faces.length === 0)
    return (
      <span role="img" class="own-small" {...shared}>
        {contents}
      </span>
    );
  return (
    <button type="button" class="own-small own-look" onClick={() => inspect(pile)} {...shared}>
      {contents}
    </button>
  );
}

export function PileDialog({ pile, onClose }: { pile: ShownPile; onClose(): void }): JSX.Element {
  return (
    <Dialog title={pileName(pile, useBoard())} onClose={onClose}>
      <div class="own-cards own-inspected">
        {grouped(pile.cards).map(({ card, places }) => (
          <span key={card?.name ?? ''} class="own-stack">
            <TextCard card={card} />
            <Count count={places.length} />
          </span>
        ))}
      </div>
    </Dialog>
  );
}
