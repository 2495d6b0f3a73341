import type { GameUi } from '../../kit/ui/board.ts';
import { Board } from './board/Board.tsx';
import { MapTool } from './board/MapTool.tsx';
import { Ending } from './board/Scores.tsx';
import { rules } from './rules-page.tsx';
import type { Tag } from './shape.ts';

const ui: GameUi<Tag> = {
  Board,
  Ending,
  cloth: { colour: '#27503a', weave: 'gingham' },
  prompt: ({ open }) => (open.mode === 'over' ? 'The round is over' : 'Least time as it wins'),
  tips: [
    { text: 'Run from whoever is it. If that is you, touch somebody!', when: ({ seat }) => seat >= 0 },
    { text: 'Long grass, mud and shallow water slow you down.', when: ({ seat }) => seat >= 0 },
  ],
  rules,
  tools: { maps: MapTool },
};

export default ui;
