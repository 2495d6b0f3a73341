import type { JSX } from 'preact';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft, useTimeoutMoves } from '../../../kit/ui/browser/board-draft.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { read, write } from '../notation.ts';
import { boxOf } from '../options/index.ts';
import { hasOrdinaryFriend, oldFriends } from '../rules/moves.ts';
import type { Hyla, HylaOpen } from '../state.ts';
import {
  amountOf,
  CLOSE,
  DROP,
  EASE,
  friendOf,
  kindOf,
  MOST_CLOSER,
  MOST_DRAWS,
  MOST_IN_ONE_MOVE,
  moveOf,
} from '../state.ts';
import { Forecast } from './Forecast.tsx';
import { FriendCard } from './FriendCard.tsx';
import { Effort, eventIcon, LilyPad } from './Tokens.tsx';

interface SheetProps {
  board: BoardProps<Hyla>;
  open: HylaOpen;
}

/** Effort that is about to go on a friend. */
interface Gift {
  friend: number;
  amount: number;
}

function NewFriends({ board: { moves, hint, play }, open }: SheetProps): JSX.Element {
  const { cards } = boxOf(open.options);
  const drawn = open.walkers[open.turn].friends.slice(oldFriends(open));
  const legal = moves.includes('draw');
  return (
    <div class="hyla-new">
      <button
        type="button"
        class={classes('hyla-deck', legal && 'is-legal', hint.includes('draw') && 'is-hinted')}
        aria-label="Make a new friend for 1 effort"
        aria-disabled={!legal}
        data-point="deck"
        onClick={() => legal && play('draw')}
      >
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <LilyPad />
        </svg>
        {open.deck.length + open.discards.length > 0 ? 'Draw' : 'Empty'}
      </button>
      {Array.from({ length: MOST_DRAWS }, (_, slot) =>
        drawn[slot] ? (
          <FriendCard key={slot} cards={cards} friendship={drawn[slot]} />
        ) : (
          <span key={slot} class="hyla-slot" />
        ),
      )}
    </div>
  );
}

function OldFriends({
  board,
  open,
  gift,
  setGift,
}: SheetProps & { gift?: Gift; setGift(gift?: Gift): void }): JSX.Element {
  const { cards, path } = boxOf(open.options);
  const walker = open.walkers[open.turn];
  const kind = open.phase === 'spend' ? CLOSE : hasOrdinaryFriend(walker) ? DROP : EASE;
  const verb = { [CLOSE]: 'Grow closer to', [DROP]: 'Let go of', [EASE]: 'Take a point off' }[kind];
  const advice = read(board.hint[0] ?? '') ?? 0;
  const isLastEvent = path.eventAt[walker.square] === path.events.length - 1;
  const friends = walker.friends.slice(0, oldFriends(open));

  return (
    <div class="hyla-circle" data-many={friends.length > 10 || undefined}>
      {friends.map((friendship, friend) => {
        const move = write(moveOf(kind, friend, kind === CLOSE ? 1 : 0));
        const hinted = kindOf(advice) === kind && friendOf(advice) === friend;
        const amount = hinted ? amountOf(advice) : isLastEvent ? Math.min(walker.effort, MOST_IN_ONE_MOVE) : 1;
        const chosen = kind === CLOSE ? gift?.friend === friend : undefined;
        const choose = (): unknown =>
          kind === CLOSE ? setGift(chosen ? undefined : { friend, amount }) : board.play(move);
        const choice = { verb, legal: board.moves.includes(move), chosen, hinted, choose };
        return <FriendCard key={friendship.card} {...{ cards, friendship, choice }} />;
      })}
    </div>
  );
}

function GiftBar({ board, open, gift, setGift }: SheetProps & { gift: Gift; setGift(gift?: Gift): void }): JSX.Element {
  const most = Math.min(open.walkers[open.turn].effort, MOST_IN_ONE_MOVE);
  const set = (amount: number): void => setGift({ ...gift, amount: Math.max(1, Math.min(most, amount)) });
  return (
    <>
      <button type="button" class="button" aria-label="Cancel" onClick={() => setGift()}>
        ×
      </button>
      <button type="button" class="button" aria-label="Less effort" data-rapid onClick={() => set(gift.amount - 1)}>
        −
      </button>
      <button type="button" class="button" aria-label="More effort" data-rapid onClick={() => set(gift.amount + 1)}>
        +
      </button>
      <button type="button" class="button" onClick={() => set(most)}>
        All
      </button>
      <button
        type="button"
        class="button primary"
        onClick={() => board.play(write(moveOf(CLOSE, gift.friend, gift.amount)))}
      >
        <span aria-live="polite">
          Give <Effort amount={gift.amount} />
        </span>
      </button>
    </>
  );
}

function Upkeep({ board, open }: SheetProps): JSX.Element | null {
  const arrival = board.log.findLast((event) => event.type === 'event');
  if (!arrival) return null;
  const { cost, had } = arrival;
  if (open.phase === 'short')
    return (
      <>
        needed <Effort amount={cost} />, had only <Effort amount={had} />
      </>
    );
  return cost === 0 ? (
    <>nothing to pay yet</>
  ) : (
    <>
      paid <Effort amount={cost} /> to keep every friend
    </>
  );
}

/** An event, step by step: upkeep, new friends, close friends. Everybody watches the same sheet. */
export function EventSheet({ board, open }: SheetProps): JSX.Element {
  const { path } = boxOf(open.options);
  const walker = open.walkers[open.turn];
  const { name } = path.events[path.eventAt[walker.square]];
  const [gift, setGift] = useBoardDraft<Gift | undefined>(board, undefined);
  const giving = { board, open, setGift };
  useTimeoutMoves(board, gift ? [write(moveOf(CLOSE, gift.friend, gift.amount))] : []);
  const mayLeave = board.moves.includes('done');
  return (
    <section class="hyla-sheet" aria-label={name} style={{ '--seat': `var(--seat-${open.turn})` }}>
      <header>
        <Icon icon={eventIcon(name)} size="2.3em" />
        <h2>
          <bdi>{name}</bdi>
          <small>
            <bdi>{board.players[open.turn].name}</bdi>
          </small>
        </h2>
        <span class="hyla-purse" key={walker.effort}>
          <Effort amount={walker.effort - (gift?.amount ?? 0)} />
        </span>
      </header>
      <p class={classes('hyla-step', open.phase === 'short' && 'is-short')}>
        <b>Upkeep</b> <Upkeep board={board} open={open} />
      </p>
      {open.phase === 'short' ? (
        <p class="hyla-step">
          {hasOrdinaryFriend(walker) ? (
            <>
              <b>Let one friend go</b> Close friends stay.
            </>
          ) : (
            <b>Take a point off a close friend</b>
          )}
        </p>
      ) : (
        <>
          <p class="hyla-step">
            <b>New friends</b> cost <Effort amount={1} /> each
          </p>
          <NewFriends board={board} open={open} />
          <p class="hyla-step">
            <b>Close friends</b>{' '}
            {oldFriends(open) === 0
              ? 'from the next event on'
              : `tap one to add points (${open.closer.length} of ${MOST_CLOSER})`}
          </p>
        </>
      )}
      <OldFriends {...giving} gift={gift} />
      <Forecast path={path} walker={walker} adding={gift?.amount} />
      {open.phase === 'spend' && board.view.seat === open.turn && (
        <footer>
          {gift ? (
            <GiftBar {...giving} gift={gift} />
          ) : (
            <button
              type="button"
              class={classes(
                'button',
                !board.moves.includes('draw') && 'primary',
                board.hint.includes('done') && 'is-hinted',
              )}
              aria-disabled={!mayLeave}
              onClick={() => mayLeave && board.play('done')}
            >
              <span>
                Walk on with <Effort amount={walker.effort} />
              </span>
            </button>
          )}
        </footer>
      )}
    </section>
  );
}
