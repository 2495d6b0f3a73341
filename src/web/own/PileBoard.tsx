import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../engine/seats.ts';
import { capitalised, counted } from '../../engine/words.ts';
import type { DesignedGame, Display, ShownPile } from '../../kit/define/display.ts';
import type { Simple, SimpleEvent } from '../../kit/define/shape.ts';
import { spaced } from '../../kit/define/words.ts';
import type { BoardProps } from '../../kit/ui/board.ts';
import { TextCard, type TextCardProps } from '../../kit/ui/cards/TextCard.tsx';
import { classes } from '../../kit/ui/classes.ts';
import { useArrowFocus } from '../../kit/ui/controls/focus.ts';
import { Die } from '../../kit/ui/dice/Die.tsx';
import { FLIGHT_MS, type Flight, useFlights } from '../../kit/ui/motion/flights.ts';
import { PlayerTag } from '../../kit/ui/players/PlayerTag.tsx';
import { Facts, MoveButtons } from './parts.tsx';

const MOST_FLIGHTS = 8;
/** More cards than this lie as a stack, unless one of them can be played. */
const MOST_SPREAD = 6;

type CardState = (name: string, pile: ShownPile) => Omit<TextCardProps, 'card'>;

function PileView({ pile, small, stateOf }: { pile: ShownPile; small: boolean; stateOf: CardState }): JSX.Element {
  const { cards, name, visibility } = pile;
  const isMine = visibility === 'owner' && cards[0] !== null;
  const playable = cards.some((card) => card && stateOf(card.name, pile).legal);
  const spread = cards[0] !== null && (playable || (!small && (isMine || cards.length <= MOST_SPREAD)));
  const shown = spread ? cards : cards.slice(-1);
  return (
    <section
      class={classes('own-pile', small && 'is-small', isMine && !small && 'is-hand')}
      aria-label={`${spaced(name)}, ${counted(cards.length, 'card')}`}
    >
      <div class={classes('own-cards', !spread && cards.length > 1 && 'is-stack')} data-spot={`pile ${pile.id}`}>
        {shown.map((card, index) => (
          <TextCard
            key={index}
            card={card}
            {...(card && (spread ? stateOf(card.name, pile) : {}))}
            point={`${pile.id} ${index}`}
          />
        ))}
        {cards.length === 0 && <span class="own-empty" />}
      </div>
      <span class="own-pile-name" aria-hidden="true">
        {capitalised(spaced(name))} <b>{cards.length}</b>
      </span>
    </section>
  );
}

function flightsOf(events: readonly SimpleEvent[], { piles }: Display): Flight[] {
  const known = new Map(
    piles.flatMap(({ cards }) => cards.flatMap((card) => (card ? [[card.name, card] as const] : []))),
  );
  const moves = events.filter((event) => event.type === 'cards');
  return moves.flatMap(({ from, to, names }, order) =>
    names.slice(0, MOST_FLIGHTS).map((name, index) => ({
      from: `pile ${from}`,
      to: `pile ${to}`,
      content: <TextCard card={name === null ? null : (known.get(name) ?? { name })} />,
      delay: order * FLIGHT_MS + 50 * index,
    })),
  );
}

/** For a game made by `defineGame`: its piles, counters, dice and moves, laid out round the table. */
export function PileBoard({ game, ...given }: BoardProps & { game: DesignedGame }): JSX.Element {
  const { view, events, frame, log, players, moves, hint, play, revealed } = given as BoardProps<Simple>;
  const display = useMemo(() => {
    const seen = game.display(view);
    const piles = seen.piles.map((pile) =>
      revealed && pile.seat !== null
        ? game.display({ ...view, seat: pile.seat, own: revealed[pile.seat] }).piles[pile.id]
        : pile,
    );
    return { ...seen, piles };
  }, [game, view, revealed]);
  const [picked, pick] = useState({ frame, card: '' });
  const board = useRef<HTMLDivElement>(null);
  useArrowFocus(board);
  useFlights(board, frame, () => flightsOf(events, display));

  const legal = display.moves.filter(({ text }) => moves.includes(text));
  // A move names a kind of card, not a pile, so the likeliest pile that holds one stands for it.
  const likeliness = ({ seat, visibility }: ShownPile): number =>
    seat === view.seat && visibility === 'owner' ? 3 : seat === null ? 2 : Number(seat === view.seat);
  const byLikeliness = display.piles.toSorted((a, b) => likeliness(b) - likeliness(a));
  const homeOf = (name: string): ShownPile | undefined =>
    byLikeliness.find(({ cards }) => cards.some((card) => card?.name === name));
  const chosen = picked.frame === frame ? picked.card : '';
  const buttons = legal.filter(({ card }) => card === null || card === chosen || !homeOf(card));
  const stateOf: CardState = (name, pile) => {
    const about = legal.filter(({ card }) => card === name);
    if (about.length === 0 || homeOf(name) !== pile) return {};
    const onClick = (): unknown =>
      about.length === 1 ? play(about[0].text) : pick({ frame, card: name === chosen ? '' : name });
    return {
      legal: true,
      onClick,
      selected: about.length > 1 ? name === chosen : undefined,
      hinted: about.some(({ text }) => hint.includes(text)),
    };
  };

  const pilesOf = (seat: Seat | null): ShownPile[] => display.piles.filter((pile) => pile.seat === seat);
  const lastRoll = log.findLastIndex((event) => event.type === 'roll');
  const firstRoll = log.findLastIndex((event, index) => index < lastRoll && event.type !== 'roll') + 1;
  const rolls = log.slice(firstRoll, lastRoll + 1).filter((event) => event.type === 'roll');
  const seatRow = (seat: Seat): JSX.Element => (
    <div key={seat} class="own-seat">
      <PlayerTag
        player={players[seat]}
        me={seat === view.seat}
        active={view.open.mode !== 'over' && seat === display.turn}
        score={display.scores[seat] ?? undefined}
        compact={seat !== view.seat}
      />
      {pilesOf(seat).map(
        (pile) =>
          (seat !== view.seat || pile.visibility !== 'owner') && (
            <PileView key={pile.id} pile={pile} small stateOf={stateOf} />
          ),
      )}
    </div>
  );

  return (
    <div class="own-board" ref={board}>
      <div class="own-seats">{players.map((_, seat) => seat !== view.seat && seatRow(seat))}</div>
      <div class="own-middle">
        {pilesOf(null).map(
          (pile) =>
            (pile.id > 0 || game.hasCards) && <PileView key={pile.id} pile={pile} small={false} stateOf={stateOf} />,
        )}
        {rolls.map(({ sides, value }, index) =>
          sides === 4 || sides === 6 ? (
            <Die key={index} sides={sides} value={value} rollKey={lastRoll} size={56} />
          ) : (
            <Facts key={index} data={{ [`d${sides}`]: value }} />
          ),
        )}
        <Facts data={display.data} />
      </div>
      {view.own && seatRow(view.seat)}
      {pilesOf(view.seat).map(
        (pile) => pile.visibility === 'owner' && <PileView key={pile.id} pile={pile} small={false} stateOf={stateOf} />,
      )}
      <MoveButtons texts={buttons.map(({ text }) => text)} hint={hint} play={play} />
    </div>
  );
}
