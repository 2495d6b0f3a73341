import fruit from 'virtual:icon/fluent-emoji-flat/mango';
import hand from 'virtual:icon/fluent-emoji-flat/raised-back-of-hand';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import { type Card, cardName } from '../../../kit/cards/cards.ts';
import { CardPile } from '../../../kit/ui/cards/CardPile.tsx';
import { PlayingCard, type PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { beats, type MangoEvent, SIDE_NAMES, type Side, worthOfAll } from '../state.ts';
import { seconds } from '../words.ts';

const CARDS_IN_SIGHT = 4;

/** The Mango on its plate, spread so that the card beneath the top one can be read. */
export function Plate({ cards }: { cards: readonly Card[] }): JSX.Element {
  const top = cards.at(-1);
  const worth = `${counted(cards.length, 'card')}, ${counted(worthOfAll(cards), 'point')}`;
  const label = top === undefined ? 'The Mango is empty' : `The Mango: ${cardName(top)} on top, ${worth}`;
  return (
    <div class="mango-plate" role="img" aria-label={label}>
      <span class="mango-place" data-spot="mango">
        <Icon icon={fruit} size="86%" />
      </span>
      {cards.slice(-CARDS_IN_SIGHT).map((card, index, { length }) => (
        <PlayingCard
          key={card}
          card={card}
          class={`mango-under-${length - 1 - index}`}
          style={{ '--tilt': `${((card * 7) % 9) - 4}deg` }}
        />
      ))}
      {top !== undefined && (
        <span class="mango-worth">
          <Icon icon={fruit} size="1.3em" />
          {counted(worthOfAll(cards), 'point')}
        </span>
      )}
    </div>
  );
}

interface SidePileProps {
  side: Side;
  count: number;
  /** The events of this move that have been shown so far. */
  past: readonly MangoEvent[];
  names: readonly string[];
  controls: Partial<PlayingCardProps>;
}

/** A side pile, with who slapped it and the card that they turned. */
export function SidePile({ side, count, past, names, controls }: SidePileProps): JSX.Element {
  const settled = past.some(({ type }) => type === 'take' || type === 'stalemate');
  const slapped = past.findLast((event) => event.type === 'slaps');
  const slap = slapped?.slaps.find(({ seat }) => seat === slapped.holders[side]);
  const turned = settled ? undefined : past.findLast((event) => event.type === 'battle')?.cards;
  return (
    <div class="mango-side">
      <CardPile
        {...controls}
        count={count}
        label={`${side === 0 ? 'Left' : 'Right'} side pile`}
        point={SIDE_NAMES[side]}
      />
      {turned && (
        <PlayingCard
          key={turned[side]}
          card={turned[side]}
          flipAfter={side * 250}
          class={classes('mango-turned', beats(turned[side], turned[1 - side]) && 'is-higher')}
        />
      )}
      {slap && !turned && !settled && <Icon icon={hand} size="100%" class="mango-slapping" />}
      {slap && (
        <span class="mango-holder">
          <bdi>{names[slap.seat]}</bdi>
          {slap.ms !== null && <small>{seconds(slap.ms)}</small>}
        </span>
      )}
    </div>
  );
}

const SLAP_KEYS: Record<string, Side> = { f: 0, arrowleft: 0, ' ': 0, enter: 0, j: 1, arrowright: 1 };

/** Two big targets over the side piles. They answer the press, not the release, and keys work wherever the focus is. */
export function SlapPads({ onSlap }: { onSlap(side: Side): void }): JSX.Element {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const side = SLAP_KEYS[event.key.toLowerCase()];
      const busy = (event.target as Element).closest('input, textarea, dialog');
      // A key that was already held down is no reaction.
      if (side === undefined || busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      onSlap(side);
    }
    document.addEventListener('keydown', onKey, true);
    return () => document.removeEventListener('keydown', onKey, true);
  });
  return (
    <>
      {SIDE_NAMES.map((name, side) => (
        <button
          key={name}
          type="button"
          class={`mango-pad mango-pad-${name}`}
          aria-label={`Slap the ${name} pile`}
          data-rapid="always"
          onPointerDown={() => onSlap(side)}
          onClick={(event) => event.detail === 0 && onSlap(side)}
        >
          <Icon icon={hand} size="62%" />
          Slap!
          <kbd>{'FJ'[side]}</kbd>
        </button>
      ))}
    </>
  );
}
