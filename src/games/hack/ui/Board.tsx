import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Card, cardText } from '../../../kit/cards/cards.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft } from '../../../kit/ui/browser/board-draft.ts';
import type { PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { useArrowFocus } from '../../../kit/ui/controls/focus.ts';
import { TwiceButton } from '../../../kit/ui/controls/TwiceButton.tsx';
import { ConsequenceMeter } from '../../../kit/ui/meters/ConsequenceMeter.tsx';
import { useFlights } from '../../../kit/ui/motion/flights.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { takesCards } from '../rules.ts';
import { type Hack, type HackEvent, MOVE_LIMIT } from '../state/index.ts';
import { stackOf } from '../state/tableau.ts';
import { type Landing, useDragging } from './dragging.ts';
import { HandGuide } from './RulesPage.tsx';
import { flightsOf, Stacks } from './Stacks.tsx';

const DEAL_MS = 30;

function sound(event: HackEvent): void {
  if (event.type === 'deal') playSound('shuffle');
  if (event.type === 'refuted') playSound('bad');
  if (event.type !== 'shift') return;
  playSound('card');
  if (event.made.length > 0) playSound('good', 350);
}

const movedCards = (event: HackEvent): Card[] =>
  event.type === 'shift' ? [event.card, event.other].filter((card) => card !== null) : [];

export function Board({
  view: { open, seat },
  events,
  frame,
  canAct,
  play,
  hint,
  players,
  drafting,
}: BoardProps<Hack>): JSX.Element {
  const table = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useBoardDraft<{ card: Card; moves: number } | null>({ drafting }, null);
  const stackOfCard = (card: Card): number => stackOf(open.stacks, open.cards.indexOf(card));

  async function land(card: Card, { stack, card: other }: Landing): Promise<void> {
    setPicked(null);
    if (stack === stackOfCard(card)) return;
    await play(
      other === undefined ? `put ${cardText(card)} ${stack + 1}` : `swap ${cardText(card)} ${cardText(other)}`,
    );
  }

  const { drag, handlers } = useDragging(canAct, land);
  const held = canAct ? (drag?.card ?? (picked?.moves === open.moves ? picked.card : undefined)) : undefined;
  const isTarget = (stack: number): boolean => held !== undefined && stack !== stackOfCard(held);
  const hinted = hint[0]?.split(' ') ?? [];
  const dealing = events.some(({ type }) => type === 'deal');

  function tap(card: Card, stack: number): void {
    if (held !== undefined && isTarget(stack)) {
      void land(held, { stack, card });
      return;
    }
    playSound('tap');
    setPicked(card === held ? null : { card, moves: open.moves });
  }

  const each = (card: Card, stack: number): Partial<PlayingCardProps> => ({
    onClick: () => tap(card, stack),
    disabled: !canAct,
    selected: card === held,
    legal: isTarget(stack),
    hinted: hinted.includes(cardText(card)),
    flipAfter: dealing ? DEAL_MS * open.cards.indexOf(card) : undefined,
    style: drag?.card === card ? { transform: `translate(${drag.x}px, ${drag.y}px)`, zIndex: 5 } : undefined,
  });

  const gap = (stack: number) =>
    takesCards(open, stack)
      ? {
          legal: isTarget(stack),
          hinted: hinted.includes(String(stack + 1)),
          onClick: () => held !== undefined && void land(held, { stack, card: undefined }),
        }
      : undefined;

  useArrowFocus(table);
  useFlights(table, frame, () => flightsOf(events.flatMap(movedCards)));
  useEffect(() => events.forEach(sound), [frame]);

  return (
    <div class="hack">
      <ConsequenceMeter count={open} limit={MOVE_LIMIT} events={events} />
      <div ref={table} class="hack-table" {...handlers}>
        <Stacks layout={open} each={each} gap={gap} />
      </div>
      <HandGuide />
      <div class="hack-foot">
        <PlayerTag player={players[0]} me={seat === 0} active={open.mode === 'turn'} compact />
        {seat === 0 && (
          <>
            <TwiceButton
              question="Risk a move?"
              disabled={!canAct || open.refuted}
              hinted={hint[0] === 'glitch'}
              onConfirm={() => play('glitch')}
            >
              {open.refuted ? 'No glitch' : 'Call a glitch'}
            </TwiceButton>
            <TwiceButton question="Really?" disabled={!canAct} onConfirm={() => play('give up')}>
              Give up
            </TwiceButton>
          </>
        )}
      </div>
    </div>
  );
}
