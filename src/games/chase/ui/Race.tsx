import runner from 'virtual:icon/game-icons/run';
import type { JSX } from 'preact';
import type { Names } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { valuesName } from '../../../kit/cards/card-set.ts';
import { isJoker } from '../../../kit/cards/cards.ts';
import { rankIndex } from '../../../kit/ui/cards/CardFace.tsx';
import { PlayingCard } from '../../../kit/ui/cards/PlayingCard.tsx';
import { classes } from '../../../kit/ui/classes.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { type ChaseOpen, cardsLaid, closeMargin, margin, STILL_OPEN } from '../state.ts';
import { setName } from '../words.ts';

interface RaceProps {
  open: ChaseOpen;
  /** The seat at the near edge of the board. */
  near: Seat;
  names: Names;
}

/** The thirteen values in a row. A set lies on the side of whoever laid it. */
export function Values({ open, near, names }: RaceProps): JSX.Element {
  return (
    <ul class="chase-values" aria-label="The values">
      {open.owners.map((owner, value) => {
        const cards = cardsLaid(open.sets[value]).sort((a, b) => Number(isJoker(b)) - Number(isJoker(a)));
        const isOpen = owner === STILL_OPEN;
        return (
          <li key={value} class={isOpen ? 'is-open' : owner === near ? 'is-near' : 'is-far'}>
            <span class="visually-hidden">
              {isOpen ? `${valuesName(value)}: open` : `${names[owner]}: ${setName(value, cards)}`}
            </span>
            <span class="chase-token" aria-hidden="true" data-point={`value-${value}`}>
              {isOpen ? rankIndex(value + 2) : `+${cards.length}`}
            </span>
            <span class="chase-set" aria-hidden="true">
              {cards.map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The margin as a runner on a road, whose middle stretch is a close race. */
export function Margin({ open, near, names }: RaceProps): JSX.Element {
  const close = closeMargin(open);
  const reach = 2 * close + 4;
  const lead = open.laidCards[near] - open.laidCards[1 - near];
  const gap = margin(open);
  const standing = lead === 0 ? 'Level' : `${names[lead > 0 ? near : 1 - near]} by ${gap}`;
  const style = { '--lead': Math.max(-1, Math.min(1, lead / reach)), '--close': (close + 0.5) / reach };
  return (
    <div class="chase-margin" style={style}>
      <p>
        <b>{standing}</b>
        <span>
          {gap > close ? 'a blowout' : `${close + 1 - gap} from a blowout`}
          {open.helped && ', with help'}
        </span>
      </p>
      <div class="chase-road" aria-hidden="true">
        <bdi>{names[1 - near]}</bdi>
        <bdi>{names[near]}</bdi>
        <span class={classes('chase-runner', lead < 0 && 'is-behind')}>
          <Icon icon={runner} size="80%" />
        </span>
      </div>
    </div>
  );
}
