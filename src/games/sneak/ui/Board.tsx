import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import { type Card, cardName, cardText, isJoker } from '../../../kit/cards/cards.ts';
import { HAND_NAMES, handKind } from '../../../kit/cards/poker.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { CardPile } from '../../../kit/ui/cards/CardPile.tsx';
import { CardRow } from '../../../kit/ui/cards/CardRow.tsx';
import { PlayingCard } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { useArrowFocus } from '../../../kit/ui/controls/focus.ts';
import { type Flight, useFlights } from '../../../kit/ui/motion/flights.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { aceCounts, isAce, levelOf, risk } from '../rules.ts';
import { FIRST_ALARM, type Sneak, type SneakEvent, type SneakOpen, WORST } from '../state.ts';
import { ENDINGS, holding } from '../words.ts';
import { Corridor } from './Corridor.tsx';

const TURN_MS = 250;

function sound(event: SneakEvent): void {
  if (event.type === 'deal') playSound('shuffle');
  if (event.type === 'swap' || event.type === 'discard') playSound('card');
  if (event.type === 'turn') playSound(event.card >= FIRST_ALARM ? 'alert' : 'flip', TURN_MS);
}

function flights(event: SneakEvent): Flight[] {
  const fly = (card: Card, from: string): Flight => ({
    from,
    to: cardText(card),
    content: <PlayingCard card={card} />,
    hideTarget: true,
  });
  if (event.type === 'swap') return [event.took, event.gave].map((card) => fly(card, cardText(card)));
  if (event.type === 'discard') return [fly(event.card, cardText(event.card))];
  if (event.type === 'bury') return [{ ...fly(event.card, 'deck'), delay: 700, waitsInSight: true }];
  return event.type === 'deal' ? event.hand.map((card, place) => ({ ...fly(card, 'deck'), delay: 90 * place })) : [];
}

function standing(open: SneakOpen): string {
  if (open.caught) return 'The alarm rings: caught!';
  if (isAce(open.top)) return 'An ace! Only a swap can save this.';
  const kind = handKind(open.hand);
  return `Holding ${holding(kind)}: ${levelOf(kind) === WORST ? 'stop now and be caught' : ENDINGS[levelOf(kind)]}`;
}

/** The hand that a swap would make, where that is better than stopping now. */
function gainFrom({ hand, top, options, mode }: SneakOpen, card: Card): string | undefined {
  if (top === null || mode === 'over') return undefined;
  const kind = handKind(hand.with(hand.indexOf(card), top));
  const isBetter = isAce(top)
    ? aceCounts(kind, options.aceKicker) && levelOf(kind) < WORST
    : levelOf(kind) < levelOf(handKind(hand));
  return isBetter ? HAND_NAMES[kind] : undefined;
}

function Dangers({ open, practice }: { open: SneakOpen; practice: boolean }): JSX.Element {
  const { deck, buried, aboveBuried, shielded, top } = open;
  const goesOn = open.mode !== 'over' && !isAce(top);
  return (
    <div class="sneak-dangers">
      {practice && goesOn && (
        <p class="sneak-risk" style={{ '--risk': risk(open) }}>
          <b>{Math.round(100 * risk(open))}%</b> that the next card ends it
        </p>
      )}
      <p>
        {counted(deck.filter(isAce).length, 'ace')} and {counted(deck.filter(isJoker).length, 'joker')} hide in{' '}
        {deck.length} cards
      </p>
      {shielded && <p class="sneak-help">A friend will put the first ace back</p>}
      {buried !== null && (
        <p class="sneak-help">
          <PlayingCard card={buried} width={26} />
          {aboveBuried === 0 ? 'comes next!' : `is under ${counted(aboveBuried, 'more card')}`}
        </p>
      )}
    </div>
  );
}

export function Board(props: BoardProps<Sneak>): JSX.Element {
  const { view, events, frame, moves, play, hint, players } = props;
  const { open } = view;
  const { top, discards } = open;
  const board = useRef<HTMLDivElement>(null);
  const hand = useRef<HTMLFieldSetElement>(null);
  useArrowFocus(hand);
  useFlights(board, frame, () => events.flatMap(flights));
  useEffect(() => events.forEach(sound), [frame]);

  const alarmed = open.caught || isAce(top);
  const level = open.level ?? levelOf(handKind(open.hand));
  const onward = top === null ? 'next' : 'discard';
  const action = (move: string, label: string, primary: boolean): JSX.Element => (
    <button
      type="button"
      class={classes('button', primary && 'primary', hint.includes(move) && 'sneak-hinted')}
      aria-disabled={!moves.includes(move)}
      onClick={() => moves.includes(move) && play(move)}
    >
      {label}
    </button>
  );

  return (
    <div ref={board} class="sneak">
      <Corridor level={level} alarmed={alarmed} caption={standing(open)} />
      <div class="sneak-middle">
        <div class="sneak-discards">
          <CardRow cards={discards} label="Discards" />
          <span aria-hidden="true">{counted(discards.length, 'discard')}</span>
        </div>
        <div class="sneak-deck" data-spot="deck">
          <CardPile count={open.deck.length + Number(open.buried !== null)} label="Deck" point="pile" />
          {top !== null && (
            <PlayingCard
              key={top}
              card={top}
              label={`On the deck: ${cardName(top)}`}
              flipAfter={events.some(({ type }) => type === 'turn') ? TURN_MS : undefined}
              class="sneak-top"
            />
          )}
        </div>
        <Dangers open={open} practice={props.practice} />
      </div>
      <fieldset ref={hand} class="sneak-hand" aria-label={`${players[0].name}’s hand`}>
        {open.hand
          .toSorted((a, b) => a - b)
          .map((card) => {
            const move = `swap ${cardText(card)}`;
            const gain = gainFrom(open, card);
            const canSwap = moves.includes(move);
            return (
              <PlayingCard
                key={card}
                card={card}
                label={canSwap ? `Swap out the ${cardName(card)}${gain ? `, making ${gain}` : ''}` : undefined}
                onClick={() => play(move)}
                disabled={!canSwap}
                legal={canSwap}
                hinted={hint.includes(move)}
              >
                {gain && <span class="sneak-gain">{gain}</span>}
              </PlayingCard>
            );
          })}
      </fieldset>
      <div class="sneak-actions">
        <PlayerTag player={players[0]} me={view.seat === 0} active={open.mode === 'turn'} compact />
        {view.seat === 0 && action(onward, top === null ? 'Next card' : 'Discard', level > 0)}
        {view.seat === 0 && action('stop', 'Stop', level === 0 && !alarmed)}
      </div>
    </div>
  );
}

export const Ending = ({ view: { open } }: BoardProps<Sneak>): JSX.Element => (
  <p class="sneak-ending">
    <CardRow cards={open.hand.toSorted((a, b) => a - b)} label="The final hand" width={60} />
    {open.caught && open.top !== null && <CardRow cards={[open.top]} label="Caught by" width={60} />}
  </p>
);
