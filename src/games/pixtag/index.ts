import type { Game, State } from '../../engine/contract/index.ts';
import { imagineOpenGame } from '../../engine/state.ts';
import { makeRunnerBot } from './bots/index.ts';
import { info } from './info.ts';
import { encodeSnapshot } from './net/codec.ts';
import { read, write } from './notation.ts';
import { mapOf, OPTIONS } from './options.ts';
import { COUNTDOWN, LEAVE, payoff, rewound, standingOf, start, TICKS_PER_SECOND, tick } from './rules/index.ts';
import { DIRECTIONS, fits } from './rules/movement.ts';
import type { Tag } from './state.ts';
import { describe, ending, outcome } from './words.ts';

function audit({ open }: State<Tag>): string | undefined {
  const counted = open.runners.reduce((sum, runner) => sum + runner.itTicks, 0);
  const played = Math.max(0, open.tick - COUNTDOWN);
  if (counted !== played) return `The runners were it for ${counted} ticks of ${played}.`;
  const stuck = open.runners.findIndex(({ x, y }) => !fits(mapOf(open.options), x, y));
  return stuck < 0 ? undefined : `Seat ${stuck} is in a wall.`;
}

const pixtag: Game<Tag> = {
  info,
  version: 1,
  options: OPTIONS,
  secrets: false,
  start,
  moves(_open, _own, _seat, out) {
    for (let direction = 0; direction < DIRECTIONS.length; direction++) out[direction] = direction;
    return DIRECTIONS.length;
  },
  play() {
    throw new Error('PixTag has no turns: it is played in ticks.');
  },
  live: {
    ticksPerSecond: TICKS_PER_SECOND,
    tick,
    wire: { plainInputs: DIRECTIONS.length, leave: LEAVE, rewound, encode: encodeSnapshot },
  },
  payoff,
  write,
  read,
  describe,
  outcome,
  imagine: imagineOpenGame,
  bot: makeRunnerBot,
  measures: [
    { name: 'tags', about: 'Tags in the round', of: ({ open }) => open.tags },
    {
      name: 'longestChase',
      about: 'Seconds of the longest spell as it',
      of: ({ open }) => open.longestChase / TICKS_PER_SECOND,
    },
    {
      name: 'neverIt',
      about: 'Runners who were never it',
      of: ({ open }) => open.runners.filter((runner) => runner.itTicks === 0).length,
    },
  ],
  ending,
  score: ({ open }, seat) => standingOf(open, seat) / TICKS_PER_SECOND,
  audit,
};

export default pixtag;
