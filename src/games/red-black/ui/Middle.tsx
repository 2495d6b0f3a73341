import type { JSX } from 'preact';
import { type Card, CLUBS, cardText, DIAMONDS, HEARTS, SPADES } from '../../../kit/cards/cards.ts';
import { CardPile } from '../../../kit/ui/cards/CardPile.tsx';
import { PlayingCard, type PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { Suit } from '../../../kit/ui/cards/Suit.tsx';
import type { Flight } from '../../../kit/ui/motion/flights.ts';
import { pileSize, roundsDone } from '../rules/index.ts';
import { BLACK, DRAW, RED, type RedBlackOpen, TAKE } from '../state.ts';
import { COLOUR_NAMES } from '../words.ts';
import { type Beat, drawOnTable } from './beats.ts';

/** A card of which only the colour is known. Its suits' shapes say the colour too. */
function DrawnCard({ card, colour, point }: { card: Card | null; colour: number; point?: string }): JSX.Element {
  if (card !== null) return <PlayingCard card={card} point={point} />;
  return (
    <PlayingCard
      card={null}
      label={`a ${COLOUR_NAMES[colour]} card`}
      class={`rb-${COLOUR_NAMES[colour]}`}
      point={point}
    >
      <span class="rb-suits">
        <Suit suit={colour === RED ? HEARTS : SPADES} plain />
        <Suit suit={colour === RED ? DIAMONDS : CLUBS} plain />
      </span>
    </PlayingCard>
  );
}

export function flightsOf(beat: Beat | undefined): Flight[] {
  switch (beat?.type) {
    case 'turning': {
      const index = beat.count - 1;
      const card = beat.draw.cards?.[index] ?? null;
      const content =
        card === null ? (
          <DrawnCard card={null} colour={beat.draw.colours[index]} />
        ) : (
          <PlayingCard card={card} flipAfter={0} />
        );
      return [{ from: 'pile', to: `drawn-${index}`, content, hideTarget: true }];
    }
    case 'draw':
      return beat.colours.map((colour, index) => {
        const card = beat.cards?.[index] ?? null;
        const to = card === null ? `hand-${beat.seat}` : cardText(card);
        return {
          from: `drawn-${index}`,
          to,
          content: <DrawnCard card={card} colour={colour} />,
          hideTarget: card !== null,
        };
      });
    case 'discard':
      return [
        { from: [cardText(beat.card), `hand-${beat.seat}`], to: 'discards', content: <PlayingCard card={beat.card} /> },
      ];
    case 'take':
      return [
        { from: 'discards', to: cardText(beat.card), content: <PlayingCard card={beat.card} />, hideTarget: true },
      ];
    default:
      return [];
  }
}

function Lane({ open, beat }: { open: RedBlackOpen; beat: Beat | undefined }): JSX.Element {
  const shown = drawOnTable(beat);
  if (!shown) {
    const { minRounds, maxRounds } = open.options;
    const round = roundsDone(open) + 1;
    return (
      <div class="rb-lane is-idle">
        <b>{maxRounds - round < 5 ? `Round ${round} of ${maxRounds}` : `Round ${round}`}</b>
        <span>
          {open.pile[RED]} red, {open.pile[BLACK]} black left
        </span>
        {round <= minRounds && <span>Go out from round {minRounds + 1}</span>}
      </div>
    );
  }
  const { draw, count } = shown;
  const changed = draw.colours[count - 1] !== draw.colours[0];
  const going = count === 1 ? '…' : ` ${count} times…`;
  const first = draw.colours[0] === RED ? 'Red' : 'Black';
  return (
    <div class="rb-lane">
      <div class="rb-drawn">
        {draw.colours.slice(0, count).map((colour, index) => (
          <span key={index}>
            <DrawnCard card={draw.cards?.[index] ?? null} colour={colour} point={`drawn-${index}`} />
          </span>
        ))}
      </div>
      <b key={count} class="rb-call">
        {changed ? `${first === 'Red' ? 'Black' : 'Red'}! That makes ${count}` : `${first}${going}`}
      </b>
    </div>
  );
}

interface MiddleProps {
  open: RedBlackOpen;
  beat: Beat | undefined;
  controlsFor(move: number): Partial<PlayingCardProps>;
}

/** The two piles, and the lane where a draw is turned. */
export function Middle({ open, beat, controlsFor }: MiddleProps): JSX.Element {
  const shown = drawOnTable(beat);
  const unturned = shown ? shown.draw.colours.length - shown.count : 0;
  return (
    <div class="rb-middle">
      <div class="rb-piles">
        <CardPile {...controlsFor(DRAW)} count={pileSize(open) + unturned} label="Draw pile" point="pile" />
        <CardPile
          {...controlsFor(TAKE)}
          count={open.discards.length}
          top={open.discards.at(-1)}
          label="Take from the discards"
          point="discards"
        />
        <span aria-hidden="true">Draw</span>
        <span aria-hidden="true">Discards</span>
      </div>
      <Lane open={open} beat={beat} />
    </div>
  );
}
