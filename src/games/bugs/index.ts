import type { Game } from '../../engine/contract/index.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { copy, moves, payoff, play, start } from './rules.ts';
import { BUG_NAMES, type Bugs, type BugsOpen, STOP } from './state.ts';
import { describe, outcome } from './words.ts';

const PACE = { bug: 450, ant: 1000, stinkbug: 1200, stop: 300 };

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

function mostBugs({ caught }: BugsOpen): number {
  let most = 0;
  for (let seat = 0; seat < caught.length; seat++) most = Math.max(most, caught[seat]);
  return most;
}

const bugs: Game<Bugs> = {
  info,
  version: 1,
  secrets: false,
  options: {
    gentle: {
      kind: 'flag',
      default: false,
      label: 'Gentle stinkbug',
      about: 'For small children: its holder only loses three bugs, and may still win.',
    },
    antsSteal: { kind: 'flag', default: false, label: 'Ants steal', about: 'An ant takes the bugs of this turn.' },
    bugs: { kind: 'number', default: 36, min: 1, max: 200, label: 'Bugs in the pile' },
    ants: { kind: 'number', default: 12, min: 0, max: 100, label: 'Ants in the pile' },
    stinkbugs: { kind: 'number', default: 3, min: 1, max: 20, label: 'Stinkbugs in the pile' },
  },

  start,
  moves,
  refusal: ({ open }, move) => (move === STOP && open.mustDraw ? 'A turn starts with a draw.' : undefined),
  play,
  payoff,

  write,
  read,
  describe,
  pace: (event) => PACE[event.type],
  outcome,

  imagine: (view) => copy(view.open),
  bot,

  measures: [
    { name: 'mostBugs', about: 'Bugs in the fullest jar', of: ({ open }) => mostBugs(open) },
    {
      name: 'holderBugs',
      about: 'Bugs caught by the last holder of the stinkbug',
      of: ({ open }) => open.caught[open.holder],
    },
  ],
  ending: (open) =>
    open.caught[open.holder] === mostBugs(open) && payoff(open, open.holder) === 0
      ? 'the stinkbug spoils the fullest jar'
      : 'the fullest jar wins',
  score: ({ open }, seat) => open.caught[seat],
  pieces: (event) =>
    event.type === 'stop'
      ? []
      : [{ seat: event.seat, piece: event.type === 'bug' ? BUG_NAMES[event.kind] : event.type, how: 'drew' }],
  audit({ open }) {
    if (sum(open.jars) !== sum(open.caught) || open.kindsLeft.length !== open.bugsLeft) return 'The counts disagree.';
    if (sum(open.caught) + open.bugsLeft + open.stolen !== open.options.bugs) return 'A bug is lost or doubled.';
    return undefined;
  },
};

export default bugs;
