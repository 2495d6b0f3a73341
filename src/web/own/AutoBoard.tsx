import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { View } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Card } from '../../kit/define/design/things.ts';
import type { DesignedGame, ShownPile } from '../../kit/define/display.ts';
import type { Simple } from '../../kit/define/shape.ts';
import type { BoardProps } from '../../kit/ui/board.ts';
import { playingCardOf } from '../../kit/ui/cards/TextCard.tsx';
import { useArrowFocus } from '../../kit/ui/controls/focus.ts';
import { rivalsOf } from '../../kit/ui/players/seating.ts';
import { useMotion } from './motion.tsx';
import { legalPaths } from './moves/legal-paths.ts';
import { type Picker, usePicker } from './moves/picker.ts';
import { pileKey } from './moves/steps.ts';
import { findScoreName, type Position, readPosition } from './position/position.ts';
import { ChoiceBar } from './views/ChoiceBar.tsx';
import { Context } from './views/context.ts';
import { useFittedRivals } from './views/fit.ts';
import { Hand } from './views/Hand.tsx';
import { Middle } from './views/Middle.tsx';
import { PileDialog } from './views/Piles.tsx';
import { SeatView } from './views/SeatView.tsx';
import './auto-board.css';
import './views/grid.css';

/** Everything that takes part in a move is one stop for Tab, and the piles that can be opened are another. */
const MOVE_CONTROLS = ':is(button, [role="button"]):not(.own-look)';

/** Events give only a card's name. The first release's rules do not list their decks, so cards are also kept as they are seen. */
function useCardNamed(game: DesignedGame, { view }: BoardProps<Simple>, { piles }: Position): (name: string) => Card {
  const known = useMemo(
    () => new Map(game.decks?.(view.open.options).flatMap(({ cards }) => cards.map((card) => [card.name, card]))),
    [game],
  );
  for (const { cards } of piles) for (const card of cards) if (card) known.set(card.name, card);
  return (name) =>
    known.get(name) ??
    ([...known.values()].some((card) => playingCardOf(card) !== null) ? { name, suit: '' } : { name });
}

/** After each step the focus goes to the first answer to the next question. Escape goes back. */
function useKeyboard(board: RefObject<HTMLElement | null>, { taken, back }: Picker): void {
  useArrowFocus(board, MOVE_CONTROLS);
  useArrowFocus(board, '.own-look');
  const steps = taken.map(({ key }) => key).join();
  const before = useRef(steps);
  useLayoutEffect(() => {
    if (before.current !== steps)
      board.current?.querySelector<HTMLElement>('.is-legal')?.focus({ preventScroll: true });
    before.current = steps;
  }, [steps]);
  useLayoutEffect(() => {
    const element = board.current;
    const onKey = ({ key }: KeyboardEvent): unknown => key === 'Escape' && back?.();
    element?.addEventListener('keydown', onKey);
    return () => element?.removeEventListener('keydown', onKey);
  });
}

/** The board of a game made by `defineGame`, drawn from its things and its legal moves. */
export function AutoBoard({ game, ...given }: BoardProps & { game: DesignedGame }): JSX.Element {
  const props = given as BoardProps<Simple>;
  const { view, players, revealed, canAct, log } = props;
  const { seat: me, open } = view;
  const position = useMemo(() => readPosition(game, view, revealed), [game, view, revealed]);
  const scoreName = useMemo(() => findScoreName(game, view), [game, open.seats]);
  const paths = useMemo(() => (canAct ? legalPaths(game, view as View<Simple>, position) : []), [position, canAct]);
  const picker = usePicker(props, paths, position.piles);
  const cardNamed = useCardNamed(game, props, position);
  const [inspected, inspect] = useState<number | null>(null);
  const board = useRef<HTMLDivElement>(null);
  const lastPieces = useMotion(board, props, position, cardNamed);
  useKeyboard(board, picker);
  const rivalsBox = useRef<HTMLDivElement>(null);
  useFittedRivals(board, rivalsBox);

  const isInPlay = (pile: ShownPile): boolean =>
    picker.isChosenFrom(pile) || picker.marksOf(pileKey(pile.id)).onClick !== undefined;
  // Every game has a `deck`, whether it uses one or not.
  const isUnusedDeck = ({ id, name, cards }: ShownPile): boolean => id === 0 && name === 'deck' && cards.length === 0;
  const piles = position.piles.filter((pile) => isInPlay(pile) || (pile.layout !== 'none' && !isUnusedDeck(pile)));
  const hands = piles.filter(
    (pile) => pile.seat === me && pile.visibility === 'owner' && (pile.cards.length > 0 || isInPlay(pile)),
  );
  const rivals = rivalsOf(view);
  const seatView = (seat: Seat): JSX.Element => (
    <SeatView
      key={seat}
      {...{ seat, open, position, scoreName }}
      player={players[seat]}
      piles={piles.filter((pile) => pile.seat === seat && !hands.includes(pile))}
    />
  );

  return (
    <Context.Provider value={{ picker, me, names: players.map(({ name }) => name), inspect: ({ id }) => inspect(id) }}>
      <div class="own-auto" ref={board}>
        <div class="own-rivals" ref={rivalsBox} data-count={rivals.length}>
          {rivals.map(seatView)}
        </div>
        <Middle {...{ position, log, lastPieces, cardNamed }} piles={piles.filter(({ seat }) => seat === null)} />
        {view.own && <ChoiceBar chosen={position.chosen} />}
        {!rivals.includes(me) && players[me] && seatView(me)}
        {hands.length > 0 && (
          <div class="own-hands">
            {hands.map((pile) => (
              <Hand key={pile.id} pile={pile} isNamed={hands.length > 1} />
            ))}
          </div>
        )}
      </div>
      {inspected !== null && <PileDialog pile={position.piles[inspected]} onClose={() => inspect(null)} />}
    </Context.Provider>
  );
}
