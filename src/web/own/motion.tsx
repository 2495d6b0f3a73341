// What a move looks and sounds like.
import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Card } from '../../kit/define/design/things.ts';
import type { Simple, SimpleEvent } from '../../kit/define/shape.ts';
import { spaced } from '../../kit/define/words.ts';
import type { BoardProps } from '../../kit/ui/board.ts';
import { TextCard } from '../../kit/ui/cards/TextCard.tsx';
import { FLIGHT_MS, type Flight, useFlights } from '../../kit/ui/motion/flights.ts';
import { playSound, type SoundName } from '../../kit/ui/motion/sound.ts';
import { tempo } from '../../kit/ui/motion/tempo.ts';
import { changesBetween, endsOf } from './moves/find-cells.ts';
import { cardKey, pileKey, seatKey } from './moves/steps.ts';
import type { Position } from './position/position.ts';
import { lastPieceMoves } from './position/recent.ts';
import { Token, tokenSpot } from './views/Values.tsx';

/** Of one event, and of one frame. */
const MOST_FLIGHTS = 5;
const MOST_EVENTS = 12;
const STAGGER_MS = 45;
const SOUNDS: Partial<Record<SimpleEvent['type'], SoundName>> = {
  cards: 'card',
  pass: 'card',
  shuffle: 'shuffle',
  look: 'flip',
  roll: 'dice',
  piece: 'step',
  tokens: 'collect',
  chose: 'tick',
  out: 'bad',
};

export interface PieceMove {
  from: number | null;
  to: number | null;
}

export interface LastPieces {
  moves: readonly PieceMove[];
  /** Changes when pieces move. */
  key: unknown;
}

const soundOf = (event: SimpleEvent): SoundName | undefined =>
  event.type === 'secret' && event.how === 'roll' ? 'dice' : SOUNDS[event.type];

function flightsOf(event: SimpleEvent, { piles, values }: Position, cardNamed: (name: string) => Card): Flight[] {
  const spots = (pile: number, name: string | null = null): string[] => {
    const { seat } = piles[pile];
    return [...(name === null ? [] : [cardKey(pile, name)]), pileKey(pile), seat === null ? 'table' : seatKey(seat)];
  };
  if (event.type === 'pass')
    return event.from.map((from, at) => ({
      from: spots(from),
      to: spots(event.to[at]),
      content: <TextCard card={null} />,
    }));
  if (event.type === 'tokens') {
    const spot = (seat: number | null): string[] => [
      tokenSpot(event.name, seat),
      seat === null ? 'table' : seatKey(seat),
    ];
    const colour = values.find(({ name }) => name === spaced(event.name))?.token?.colour;
    return Array.from({ length: Math.min(event.count, MOST_FLIGHTS) }, () => ({
      from: spot(event.from),
      to: spot(event.to),
      content: <Token colour={colour} />,
    }));
  }
  if (event.type !== 'cards' || [event.from, event.to].every((pile) => piles[pile].layout === 'none')) return [];
  return event.names.slice(0, MOST_FLIGHTS).map((name) => ({
    from: spots(event.from, name),
    to: spots(event.to, name),
    content: <TextCard card={name === null ? null : cardNamed(name)} />,
  }));
}

/** Flies cards and tokens, plays the sounds, and gives the pieces that moved last. */
export function useMotion(
  board: RefObject<Element | null>,
  { events, frame, log }: BoardProps<Simple>,
  position: Position,
  cardNamed: (name: string) => Card,
): LastPieces {
  useFlights(board, frame, () => {
    const groups = events
      .map((event) => flightsOf(event, position, cardNamed))
      .filter((flights) => flights.length > 0)
      .slice(0, MOST_EVENTS);
    return groups.flatMap((flights, order) =>
      flights.map((flight, at) => ({ ...flight, delay: order * FLIGHT_MS * 0.8 + at * STAGGER_MS })),
    );
  });

  // A grid in `data` changes with no event.
  const data = useRef({ grids: position.grids, moves: [] as PieceMove[], changes: 0 });
  const changes = useMemo(() => changesBetween(data.current.grids, position.grids), [position]);
  if (changes.length > 0 && data.current.grids !== position.grids) {
    const ends = endsOf(changes);
    const moves =
      ends.length === 2 ? [{ from: ends[0], to: ends[1] }] : changes.map(({ cell }) => ({ from: null, to: cell }));
    data.current = { grids: position.grids, moves: events.length > 0 ? moves : [], changes: data.current.changes + 1 };
  }

  useEffect(() => {
    const sounds = new Set(events.flatMap((event) => soundOf(event) ?? []));
    if (sounds.size === 0 && events.length > 0) sounds.add(changes.length > 0 ? 'step' : 'tap');
    for (const [order, sound] of [...sounds].entries()) playSound(sound, order * FLIGHT_MS * tempo.scale);
  }, [frame]);

  const moved = lastPieceMoves(log);
  return { moves: [...moved, ...data.current.moves], key: `${log.lastIndexOf(moved[0])} ${data.current.changes}` };
}
