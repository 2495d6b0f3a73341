import type { AnyView, Names } from '../../../engine/contract/index.ts';
import type { GameUi } from '../../../kit/ui/board.ts';
import { type Excalibur, NONE } from '../state.ts';
import { Board } from './Board.tsx';
import { Painter } from './painter/Painter.tsx';
import { rules } from './RulesPage.tsx';

function prompt({ open, seat }: AnyView<Excalibur>, names: Names): string {
  const name = names[open.turn];
  const roll = open.dice[0] + open.dice[1];
  if (open.mode === 'over') return 'The war is over';
  if (open.turn !== seat) return open.phase === 'move' ? `${name} is moving, on a roll of ${roll}` : `${name}'s turn`;
  if (open.phase === 'move') return `${name}, move ${roll} cm (Cavalry ${roll * 1.5})`;
  return open.phase === 'fire' ? `${name}, burn anything?` : `${name}, muster and roll`;
}

const ui: GameUi<Excalibur> = {
  Board,
  cloth: { colour: '#6a2420', weave: 'plaid' },
  prompt,
  tips: [
    {
      text: 'To win, burn all their farms, take all their castles, or carry off their General.',
      when: ({ open }, moves) => open.phase === 'infantry' && moves.length > 0,
    },
    {
      text: 'Tap a soldier, or All, then a place. Sent far, they march on by themselves.',
      when: ({ open }, moves) => open.phase === 'move' && moves.length > 0,
    },
    {
      text: 'Unguarded farms and manors burn at a touch. Four soldiers besiege a castle.',
      when: ({ open }, moves) => open.round > 1 && open.phase === 'move' && moves.length > 0,
    },
    {
      text: 'A General is captive! He dies at the marked castle, unless his captor falls.',
      when: ({ open }, moves) => open.captor.some((captor) => captor !== NONE) && moves.length > 0,
    },
  ],
  rules,
  tools: { painter: Painter },
};

export default ui;
