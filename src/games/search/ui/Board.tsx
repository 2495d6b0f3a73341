import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { includes } from '../../../engine/seats.ts';
import { type Card, cardName } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { PlayingCard } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { useArrowFocus } from '../../../kit/ui/controls/focus.ts';
import { TwiceButton } from '../../../kit/ui/controls/TwiceButton.tsx';
import { ConsequenceMeter } from '../../../kit/ui/meters/ConsequenceMeter.tsx';
import { type Flight, useFlights } from '../../../kit/ui/motion/flights.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { tempo } from '../../../kit/ui/motion/tempo.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { MOVE_LIMIT, NO_CARD, type Search, type SearchEvent } from '../state/index.ts';
import { ALL_SPOTS, columnOf, rowOf, type Spot, spotName } from '../state/spots.ts';
import { PACE } from '../words.ts';

const SHOW_MATCH_MS = 750;

interface Pair {
  spots: readonly Spot[];
  cards: readonly Card[];
  match: boolean;
}

function pairIn(events: readonly SearchEvent[]): Pair | undefined {
  const second = events.findLast((event) => event.type === 'turn');
  const match = events.some(({ type }) => type === 'match');
  return second?.spots.length === 2 ? { spots: second.spots, cards: second.cards, match } : undefined;
}

/**
 * The last two cards, while they stay face up. They live in this page's memory alone, so a reload loses them. A lone
 * player may hurry on, but in company a quick next turn does not hide them from the others.
 */
function useLastPair({ events, frame, view: { open } }: BoardProps<Search>): Pair | undefined {
  const [, redraw] = useState(0);
  const last = useRef<{ frame: number; pair?: Pair }>({ frame: -1 });
  if (last.current.frame !== frame) {
    const lingering = open.seats > 1 && !last.current.pair?.match ? last.current.pair : undefined;
    last.current = { frame, pair: pairIn(events) ?? lingering };
  }
  const { pair } = last.current;
  useEffect(() => {
    if (!pair) return;
    const turnDown = (): void => {
      if (last.current.pair === pair) last.current.pair = undefined;
      redraw((count) => count + 1);
    };
    // A slow table shows a miss for longer, but a fast one never cuts it short: seeing it is the game.
    const missMs = (PACE.turn + PACE.miss) * Math.max(1, tempo.scale);
    const timer = setTimeout(turnDown, pair.match ? SHOW_MATCH_MS : missMs);
    return () => clearTimeout(timer);
  }, [pair]);
  return pair;
}

function flights(event: SearchEvent): Flight[] {
  if (event.type !== 'match') return [];
  return event.spots.map((spot, index) => ({
    from: spotName(spot),
    to: `seat-${event.seat}`,
    content: <PlayingCard card={event.cards[index]} />,
    delay: SHOW_MATCH_MS,
  }));
}

function sound({ type }: SearchEvent): void {
  if (type === 'turn') playSound('flip');
  if (type === 'match') playSound('collect', 350);
}

/** Typing a letter and then a number turns that card. */
function useTypedSpot(turn: (name: string) => void): (event: KeyboardEvent) => void {
  const letter = useRef('');
  return ({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || key.length > 1) return;
    if (/\d/.test(key)) turn(letter.current + key);
    letter.current = key.toUpperCase();
  };
}

export function Board(props: BoardProps<Search>): JSX.Element {
  const { view, events, frame, moves, play, players } = props;
  const { open } = view;
  const board = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLFieldSetElement>(null);
  const pair = useLastPair(props);
  const turn = (name: string): unknown => moves.includes(`turn ${name}`) && play(`turn ${name}`);
  const onKeyDown = useTypedSpot(turn);
  useArrowFocus(grid);
  useFlights(board, frame, () => events.flatMap(flights));
  useEffect(() => events.forEach(sound), [frame]);

  function place(spot: Spot): JSX.Element {
    const name = spotName(spot);
    const inPair = pair?.spots.includes(spot) && spot !== open.upSpot ? pair : undefined;
    const card = spot === open.upSpot ? open.upCard : (inPair?.cards[inPair.spots.indexOf(spot)] ?? null);
    return (
      <span
        key={spot}
        class={classes('search-spot', card !== null && 'is-up', inPair && (inPair.match ? 'is-match' : 'is-miss'))}
        style={{ gridArea: `${rowOf(spot) + 1} / ${columnOf(spot) + 1}` }}
      >
        {(open.found[spot] === NO_CARD || inPair) && (
          <PlayingCard
            card={card}
            point={name}
            label={card === null ? name : `${name}, ${cardName(card)}`}
            onClick={() => turn(name)}
            disabled={!moves.includes(`turn ${name}`)}
            hinted={props.hint.includes(`turn ${name}`)}
          >
            <span class="search-name">{name}</span>
          </PlayingCard>
        )}
      </span>
    );
  }

  return (
    <div ref={board} class="search">
      <ConsequenceMeter count={open} limit={MOVE_LIMIT} events={events} />
      <div class="search-table">
        <fieldset ref={grid} class="search-grid" aria-label="The cards" onKeyDown={onKeyDown}>
          {ALL_SPOTS.map(place)}
        </fieldset>
      </div>
      <div class="search-party">
        {players.map((player, seat) => (
          <PlayerTag
            key={seat}
            player={player}
            me={seat === view.seat}
            active={includes(open.acting, seat)}
            score={open.pairs[seat]}
            unit="pairs"
            spot={`seat-${seat}`}
            compact={open.seats > 1}
          />
        ))}
        {view.seat >= 0 && (
          <TwiceButton question="Really?" disabled={!moves.includes('give up')} onConfirm={() => play('give up')}>
            Give up
          </TwiceButton>
        )}
      </div>
      {moves.includes('agree') && (
        <div class="search-vote">
          <p>
            <bdi>{players[open.turn].name}</bdi> wants to give up.
          </p>
          <button type="button" class="button primary" onClick={() => play('play on')}>
            Play on
          </button>
          <button type="button" class="button danger" onClick={() => play('agree')}>
            Agree
          </button>
        </div>
      )}
    </div>
  );
}
