import './board.css';
import fruit from 'virtual:icon/fluent-emoji-flat/mango';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { includes, type Seat } from '../../../engine/seats.ts';
import { counted } from '../../../engine/words.ts';
import { type Card, cardName } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { CardFan } from '../../../kit/ui/cards/CardFan.tsx';
import { CardPile } from '../../../kit/ui/cards/CardPile.tsx';
import { backs, CardRow } from '../../../kit/ui/cards/CardRow.tsx';
import type { PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { Countdown } from '../../../kit/ui/meters/Countdown.tsx';
import { useBeats } from '../../../kit/ui/motion/beats.ts';
import { useFlights } from '../../../kit/ui/motion/flights.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { rivalsOf } from '../../../kit/ui/players/seating.ts';
import { write } from '../notation.ts';
import { beats, FROM_SIDE, FROM_STOCK, HANDS, type Mango, type MangoOwn, SLAP, ties } from '../state.ts';
import { pace } from '../words.ts';
import { calloutOf, flightsOf, SOUNDS } from './effects.tsx';
import { Plate, SidePile, SlapPads } from './Middle.tsx';
import { pictureBefore } from './picture.ts';

const handOf = (own: MangoOwn, seat: Seat): Card[] => own.hands[HANDS[seat].id].toSorted((a, b) => a - b);

/** What a card in the hand would do, for the eye and for a screen reader. */
function markOf(card: Card, top: Card | undefined): Partial<PlayingCardProps> {
  if (top === undefined || !(beats(card, top) || ties(card, top))) return {};
  const takes = beats(card, top);
  return {
    label: `${cardName(card)}, ${takes ? 'takes the Mango' : 'equals the top card'}`,
    children: <span class="mango-mark">{takes ? <Icon icon={fruit} size="80%" /> : '='}</span>,
  };
}

export function Board(props: BoardProps<Mango>): JSX.Element {
  const { view, players, moves, revealed } = props;
  const { open, own, seat: me } = view;
  const board = useRef<HTMLDivElement>(null);
  const racing = open.mode === 'race';
  // A race begins at once, so only the card that set it off is shown moving.
  const shown = props.events.filter((event) => (racing ? event.type === 'play' : pace(event) > 0));
  const { now, past, coming, done, key } = useBeats(props.frame, shown, pace);
  const picture = pictureBefore(open, coming);
  const names = players.map(({ name }) => name);
  const rivals = rivalsOf(view);
  // A slap that comes too late must not play a side card.
  const ready = props.canAct && coming.length === 0 && (done || now?.type !== 'slaps');
  const callout = racing ? 'Equal cards!' : calloutOf(now, names);

  useFlights(board, key, () => flightsOf(now, me));
  useEffect(() => {
    const sound = now && (racing ? 'alert' : SOUNDS[now.type]);
    if (sound) playSound(sound);
  }, [key]);

  function send(move: number): void {
    props.skip();
    void props.play(write(move));
  }

  function controlsFor(move: number): Partial<PlayingCardProps> {
    const legal = ready && moves.includes(write(move));
    return { legal, disabled: !legal, hinted: props.hint.includes(write(move)), onClick: () => send(move) };
  }

  function tag(seat: Seat): JSX.Element {
    const compact = seat !== me && rivals.length > 2;
    const active = coming.length === 0 && includes(open.acting, seat);
    const points = picture.points[seat];
    return (
      <PlayerTag
        player={players[seat]}
        me={seat === me}
        active={active}
        score={compact ? undefined : points}
        compact={compact}
      >
        {compact ? counted(points, 'point') : undefined}
      </PlayerTag>
    );
  }

  return (
    <div ref={board} class={classes('mango', racing && 'is-racing')} data-rivals={rivals.length}>
      <ul class="mango-rivals">
        {rivals.map((seat) => (
          <li key={seat}>
            {tag(seat)}
            <CardRow
              cards={revealed ? handOf(revealed[seat], seat) : backs(picture.hands[seat])}
              label={`${names[seat]}'s hand`}
              spot={`hand-${seat}`}
            />
            <CardPile count={picture.stocks[seat]} label={`${names[seat]}'s stockpile`} point={`stock-${seat}`} />
          </li>
        ))}
      </ul>

      <div class="mango-middle">
        <div class="mango-news">
          {callout && (
            <p key={callout} class={`mango-callout is-${racing ? 'race' : now?.type}`}>
              {callout}
            </p>
          )}
          {racing && <Countdown timer={props.timer} />}
        </div>
        {picture.sides.map((count, side) => (
          <SidePile
            key={side}
            side={side}
            count={count}
            past={past}
            names={names}
            controls={controlsFor(FROM_SIDE + side)}
          />
        ))}
        <Plate cards={picture.mango} />
        {racing && props.canAct && <SlapPads onSlap={(side) => send(SLAP + side)} />}
      </div>

      {own && (
        <div class="mango-mine">
          {tag(me)}
          <div class="mango-stock">
            <span aria-hidden="true">Your stockpile</span>
            <CardPile
              {...controlsFor(FROM_STOCK)}
              count={picture.stocks[me]}
              label="Your stockpile"
              point={`stock-${me}`}
            />
          </div>
          <CardFan
            cards={handOf(own, me)}
            label="Your hand"
            mostCardWidth={124}
            each={(card, index) => ({
              ...controlsFor(card as Card),
              ...(ready && !racing && markOf(card as Card, picture.mango.at(-1))),
              flipAfter: now?.type === 'deal' ? 100 + index * 70 : undefined,
            })}
          />
        </div>
      )}
    </div>
  );
}
