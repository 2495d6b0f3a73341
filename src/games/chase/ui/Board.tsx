import './board.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Move } from '../../../engine/contract/index.ts';
import { includes, type Seat } from '../../../engine/seats.ts';
import { cardsIn, valueOfCard, valuesName } from '../../../kit/cards/card-set.ts';
import { type Card, cardName, cardText } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft } from '../../../kit/ui/browser/board-draft.ts';
import { CardFan } from '../../../kit/ui/cards/CardFan.tsx';
import { CardName } from '../../../kit/ui/cards/CardName.tsx';
import { CardPile } from '../../../kit/ui/cards/CardPile.tsx';
import { backs, CardRow } from '../../../kit/ui/cards/CardRow.tsx';
import { PlayingCard, type PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { FLIGHT_MS, type Flight, useFlights } from '../../../kit/ui/motion/flights.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { write } from '../notation.ts';
import { type Chase, type ChaseEvent, isDead, jokersLaid, LAY, PLAYER, valueLaid } from '../state.ts';
import { setName } from '../words.ts';
import { afterTap, moveOf, plainSets } from './choices.ts';
import { Margin, Values } from './Race.tsx';

function flightsOf(event: ChaseEvent): Flight[] {
  if (!('seat' in event)) return [];
  const hand = `hand-${event.seat}`;
  const fromHand = (card: Card, to: string, delay: number): Flight => ({
    from: [cardText(card), hand],
    to,
    content: <PlayingCard card={card} />,
    delay,
    hideTarget: event.type !== 'dead',
    waitsInSight: true,
  });
  switch (event.type) {
    case 'pass':
      return [fromHand(event.card, cardText(event.card), 0)];
    case 'lay':
      return event.cards.map((card, index) => fromHand(card, cardText(card), index * 60));
    case 'dead':
      return event.cards.map((card) => fromHand(card, `value-${valueOfCard(card)}`, FLIGHT_MS));
    case 'draw': {
      const { card } = event;
      const content = <PlayingCard card={card} flipAfter={FLIGHT_MS} />;
      const to = card === null ? hand : [cardText(card), hand];
      return [{ from: `half-${event.seat}`, to, content, delay: FLIGHT_MS, hideTarget: card !== null }];
    }
    default:
      return [];
  }
}

/** How the cards that have just come to a hand got there. */
function arrivals(log: readonly ChaseEvent[], me: Seat): Map<Card, string> {
  const since = log.findLastIndex((event) => event.type === 'pass' && event.seat === me);
  const notes = new Map<Card, string>();
  for (const event of log.slice(since + 1)) {
    if (event.type === 'pass') notes.set(event.card, 'passed');
    else if (event.type === 'draw' && event.card !== null) notes.set(event.card, 'drawn');
  }
  return notes;
}

export function Board(props: BoardProps<Chase>): JSX.Element {
  const { view, players, moves, canAct, events, frame, revealed } = props;
  const { open, own, seat: me } = view;
  const board = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useBoardDraft<Card[]>(props, []);
  const near = own ? me : PLAYER;
  const names = players.map(({ name }) => name);
  const chosenMove = moveOf(chosen);
  const mayPass = moves.some((move) => move.startsWith('pass'));
  const isLegal = (move: Move | undefined): move is Move => move !== undefined && moves.includes(write(move));
  const isIn = (texts: readonly string[], card: Card): boolean => texts.some((text) => text.includes(cardText(card)));
  const notes = arrivals(props.log, me);

  useFlights(board, frame, () => events.flatMap(flightsOf));
  useEffect(() => {
    if (events.length > 0) playSound(events.some(({ type }) => type === 'lay') ? 'collect' : 'card');
  }, [frame]);

  function send(move: Move): void {
    board.current?.querySelector<HTMLElement>('.kit-fan [tabindex="0"]')?.focus();
    props.skip();
    void props.play(write(move));
  }

  function handCard(card: Card): Partial<PlayingCardProps> {
    const dead = isDead(open, valueOfCard(card));
    const note = dead ? 'dead' : notes.get(card);
    return {
      label: note ? `${cardName(card)}, ${note}` : undefined,
      legal: isIn(moves, card),
      disabled: !canAct,
      dimmed: dead,
      selected: chosen.includes(card),
      hinted: isIn(props.hint, card),
      onClick: () => setChosen(afterTap(chosen, card)),
      children: note && <span class={`chase-note is-${note}`}>{note}</span>,
    };
  }

  function side(seat: Seat): JSX.Element {
    const seen = cardsIn(revealed ? revealed[seat].hand : open.known[seat]);
    return (
      <div class={classes('chase-side', seat === near && 'is-near')}>
        <PlayerTag
          player={players[seat]}
          me={seat === me}
          active={includes(open.acting, seat)}
          score={open.laidCards[seat]}
          unit="cards laid"
        >
          {seat === PLAYER ? 'Player' : 'CPU'}
        </PlayerTag>
        <CardPile count={open.halves[seat]} label={`${names[seat]}'s half`} point={`half-${seat}`} />
        {seat !== me && (
          <CardRow
            cards={[...backs(open.handSizes[seat] - seen.length), ...seen]}
            label={`${names[seat]}'s hand`}
            spot={`hand-${seat}`}
          />
        )}
      </div>
    );
  }

  function actions(): JSX.Element | JSX.Element[] {
    if (isLegal(chosenMove)) {
      return (
        <button type="button" class="button primary" onClick={() => send(chosenMove)}>
          {chosenMove < LAY ? 'Pass ' : `Lay ${setName(valueLaid(chosenMove), chosen)}`}
          {chosenMove < LAY && <CardName card={chosenMove} />}
        </button>
      );
    }
    const sets = own && canAct ? plainSets(open, own.hand) : [];
    if (sets.length === 0) {
      return (
        <p>
          {canAct && (chosen.length > 1 ? 'Pass one card, or lay three or four' : mayPass && 'Choose a card to pass')}
        </p>
      );
    }
    return sets.map((move) => (
      <button key={move} type="button" class="button primary" onClick={() => send(move)}>
        Lay {valuesName(valueLaid(move))}
        {jokersLaid(move) !== 0 && ' + joker'}
      </button>
    ));
  }

  return (
    <div ref={board} class="chase">
      {side(1 - near)}
      <div class="chase-race">
        <Values open={open} near={near} names={names} />
        <Margin open={open} near={near} names={names} />
      </div>
      {side(near)}
      {own && (
        <>
          <CardFan
            cards={cardsIn(own.hand)}
            label="Your hand"
            spot={`hand-${me}`}
            each={(card) => handCard(card as Card)}
          />
          <div class="chase-actions">{actions()}</div>
        </>
      )}
    </div>
  );
}
