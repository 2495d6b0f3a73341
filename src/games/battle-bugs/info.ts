import type { GameInfo } from '../../engine/contract/index.ts';

export const info: GameInfo = {
  id: 'battle-bugs',
  name: 'Battle Bugs',
  blurb: 'Plan a path in secret, then ram your rival.',
  seats: [2, 2],
  minutes: 15,
  age: 8,
  shelf: 'action',
  variants: [
    {
      id: 'campaign',
      name: 'Play the campaign',
      about: 'Ten rivals and three lives',
      options: { mode: 'campaign' },
      solo: true,
    },
  ],
};
