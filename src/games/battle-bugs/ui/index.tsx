import type { JSX } from 'preact';
import type { AnyView, Names } from '../../../engine/contract/index.ts';
import { includes, seatsIn } from '../../../engine/seats.ts';
import { listed } from '../../../engine/words.ts';
import type { BoardProps, GameUi } from '../../../kit/ui/board.ts';
import { type BattleBugs, NO_RIVAL } from '../state/index.ts';
import { RIVALS } from '../state/rivals.ts';
import { sideNames } from '../words/index.ts';
import { Board } from './Board.tsx';
import { Ladder } from './Ladder.tsx';
import { rules } from './RulesPage.tsx';

function prompt({ open, seat, own }: AnyView<BattleBugs>, seatNames: Names): string {
  if (open.mode === 'over') return 'The last battle is over';
  if (own && includes(open.acting, seat))
    return open.phase === 'plan' ? 'Draw your path, then lock it' : 'Pick upgrades, then lock them';
  const names = sideNames(seatNames, open.rival);
  return `Waiting for ${listed(seatsIn(open.acting, 2).map((side) => names[side]))}`;
}

function progress({ open }: AnyView<BattleBugs>): string | undefined {
  if (open.rival === NO_RIVAL) return undefined;
  if (open.mode === 'over') return `Campaign: ${open.sides[0].wins} of ${RIVALS.length} rivals beaten`;
  return `Campaign: ${RIVALS[open.rival].name}, rival ${open.rival + 1} of ${RIVALS.length}`;
}

function Ending({ view: { open } }: BoardProps<BattleBugs>): JSX.Element | null {
  return open.rival === NO_RIVAL ? null : <Ladder beaten={open.sides[0].wins} />;
}

const ui: GameUi<BattleBugs> = {
  Board,
  Ending,
  cloth: { colour: '#3d4a22', weave: 'felt' },
  prompt,
  progress,
  tips: [
    {
      text: 'Drag a path from your bug. Your rival moves at the same time, so aim for where it will be.',
      when: ({ open }, moves) => open.phase === 'plan' && moves.length > 0,
    },
    {
      text: 'A run-up hits harder, and so does a blow from the side. Head on, you both get hurt.',
      when: ({ open }, moves) => open.round === 2 && moves.length > 0,
    },
    {
      text: 'Thorns grow on the outer ring after this round. Head for the middle.',
      when: ({ open }, moves) =>
        open.phase === 'plan' && open.round === open.options.thornsFrom - 1 && moves.length > 0,
    },
  ],
  rules,
};

export default ui;
