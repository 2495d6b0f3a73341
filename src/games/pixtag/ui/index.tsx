import type { GameUi } from '../../../kit/ui/board.ts';
import type { Tag } from '../state.ts';
import { Board } from './Board.tsx';
import { MapTool } from './MapTool.tsx';
import { rules } from './RulesPage.tsx';
import { Ending } from './Scores.tsx';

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
