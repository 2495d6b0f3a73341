import './board.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { includes, type Seat } from '../../../engine/seats.ts';
import { cardsIn, setOf } from '../../../kit/cards/card-set.ts';
import { type Card, cardName } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft } from '../../../kit/ui/browser/board-draft.ts';
import { CardFan } from '../../../kit/ui/cards/CardFan.tsx';
import { CardName } from '../../../kit/ui/cards/CardName.tsx';
import { backs, CardRow } from '../../../kit/ui/cards/CardRow.tsx';
import type { PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { useBeats } from '../../../kit/ui/motion/beats.ts';
import { useFlights } from '../../../kit/ui/motion/flights.ts';
import { playSound, type SoundName } from '../../../kit/ui/motion/sound.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { rivalsOf } from '../../../kit/ui/players/seating.ts';
import { write } from '../notation.ts';
import { bestGrouping } from '../rules/grouping.ts';
import { BLACK, colourOf, END, OUT, RED, type RedBlack } from '../state.ts';
import { type Beat, beatsOf, drawOnTable, lengthOf } from './beats.ts';
import { partsOf, signed, summaryOf } from './Groups.tsx';
import { flightsOf, Middle } from './Middle.tsx';

const SOUNDS: Partial<Record<Beat['type'], SoundName>> = {
  turning: 'flip',
  draw: 'collect',
  discard: 'card',
  take: 'card',
};

interface RivalProps extends Pick<BoardProps<RedBlack>, 'view' | 'players' | 'revealed'> {
  seat: Seat;
  beat: Beat | undefined;
  compact: boolean;
}

/** Another player, whose cards show their colours. */
function Rival({ view: { open }, players, revealed, seat, beat, compact }: RivalProps): JSX.Element {
  const draw = drawOnTable(beat)?.draw;
  const arriving = draw?.seat === seat ? draw.colours : [];
  const [black, red] = [BLACK, RED].map(
    (colour) => open.colours[seat][colour] - arriving.filter((one) => one === colour).length,
  );
  // Hands that are shown wait until a draw has been turned.
  const seen = draw && (revealed || open.stop) ? [] : cardsIn(revealed?.[seat].hand ?? open.known[seat]);
  const hiddenRed = red - seen.filter((card) => colourOf(card) === RED).length;
  const hidden = red + black - seen.length;
  return (
    <li>
      <PlayerTag
        player={players[seat]}
        active={includes(open.acting, seat)}
        score={open.stop && !draw ? signed(open.scores[seat]) : undefined}
        compact={compact}
      >
        {red} red, {black} black
      </PlayerTag>
      <CardRow
        cards={[...backs(hidden), ...seen]}
        label={`${players[seat].name}'s hand`}
        classOf={(index) => (index < hiddenRed ? 'rb-red' : 'rb-black')}
        spot={`hand-${seat}`}
      />
    </li>
  );
}

export function Board(props: BoardProps<RedBlack>): JSX.Element {
  const { view, players, moves, frame } = props;
  const { open, own, seat: me } = view;
  const board = useRef<HTMLDivElement>(null);
  const { now, done, key } = useBeats(frame, beatsOf(props.events), lengthOf);
  const [chosen, setChosen] = useBoardDraft<Card | null>(props, null);
  const rivals = rivalsOf(view);
  const onTable = drawOnTable(now)?.draw.cards ?? [];
  const held = own ? cardsIn(own.hand).filter((card) => !onTable.includes(card)) : [];
  const grouping = useMemo(() => bestGrouping(setOf(held), open.options), [String(held), open.options]);
  const parts = partsOf(grouping);
  const hand = parts.flatMap(({ cards }) => cards);
  const ready = props.canAct && done;

  useFlights(board, key, () => flightsOf(now));
  useEffect(() => {
    const sound = now && SOUNDS[now.type];
    if (sound) playSound(sound);
  }, [key]);
  // The focus follows the turn from the piles to the buttons, but is never taken from outside the board.
  useEffect(() => {
    if (!ready || !board.current?.contains(document.activeElement)) return;
    board.current.querySelector<HTMLElement>(open.step === 'choosing' ? '[data-point="pile"]' : '.rb-end')?.focus();
  }, [ready, open.step]);

  const isLegal = (move: number | null): move is number => ready && move !== null && moves.includes(write(move));
  const isHinted = (move: number): boolean => props.hint.includes(write(move));
  const send = (move: number | null): void => void (isLegal(move) && props.play(write(move)));

  function controlsFor(move: number): Partial<PlayingCardProps> {
    return { legal: isLegal(move), disabled: !isLegal(move), hinted: isHinted(move), onClick: () => send(move) };
  }

  function handCard(card: Card): Partial<PlayingCardProps> {
    const part = parts.find(({ cards }) => cards.includes(card)) ?? parts[0];
    return {
      ...controlsFor(card),
      label: `${cardName(card)}, ${part.name}`,
      selected: card === chosen,
      onClick: () => setChosen(card === chosen ? null : card),
      class: part.points > 0 ? 'rb-grouped' : undefined,
      children: part.cards[0] === card && (
        <span class={classes('rb-points', part.points < 0 && 'is-cost')}>{signed(part.points)}</span>
      ),
    };
  }

  const action = (move: number | null, kind: string, label: ComponentChildren): JSX.Element => (
    <button
      type="button"
      class={classes('button', kind, move !== null && isHinted(move) && 'rb-hinted')}
      aria-disabled={!isLegal(move)}
      onClick={() => send(move)}
    >
      {label}
    </button>
  );

  return (
    <div ref={board} class="rb" style={{ '--rivals': rivals.length, '--held': hand.length }}>
      <ul class="rb-rivals">
        {rivals.map((seat) => (
          <Rival key={seat} {...props} seat={seat} beat={now} compact={rivals.length > 2} />
        ))}
      </ul>
      <Middle open={open} beat={now} controlsFor={controlsFor} />
      {own && (
        <>
          <div class="rb-me">
            <PlayerTag player={players[me]} me active={includes(open.acting, me)} score={signed(grouping.score)} />
            <p>{parts.map(summaryOf).join(' · ')}</p>
          </div>
          <CardFan
            cards={hand}
            label="Your hand"
            groupStarts={parts.slice(1).map(({ cards }) => hand.indexOf(cards[0]))}
            mostCardWidth={92}
            each={(card) => handCard(card as Card)}
          />
          <div class="rb-actions">
            {action(chosen, 'primary', <>Discard {chosen !== null && <CardName card={chosen} />}</>)}
            {action(END, 'primary rb-end', 'End turn')}
            {action(OUT, 'danger', 'Go out')}
          </div>
        </>
      )}
    </div>
  );
}
