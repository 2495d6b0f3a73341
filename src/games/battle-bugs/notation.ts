import { type Argument, defineNotation, oneOf } from '../../engine/notation.ts';
import { MOST_BUGS } from './options.ts';
import { bugStepped, buyMove, FIRST_STEP, LOCK, stepMove, wayStepped } from './rules/moves.ts';
import { WAIT, WAY_NAMES } from './state/arena.ts';
import type { BattleBugs } from './state/index.ts';
import { STATS } from './state/upgrades.ts';

const WAY_WORDS = [/^(n|north|up)$/, /^(e|east|right)$/, /^(s|south|down)$/, /^(w|west|left)$/, /^wait$/];

/** `go north` or `wait`. With several bugs a step ends in its bug's number: `go north 2`. */
const step: Argument<BattleBugs> = {
  write(value, { open }) {
    const [bug, way] = [bugStepped(FIRST_STEP + value), wayStepped(FIRST_STEP + value)];
    const text = way === WAIT ? 'wait' : `go ${WAY_NAMES[way]}`;
    return open.options.bugs === 1 && bug === 0 ? text : `${text} ${bug + 1}`;
  },
  read(text) {
    const [, word = '', bug = '1'] = /^(?:go )?([a-z]+)(?: ([1-9]))?$/.exec(text.toLowerCase()) ?? [];
    const way = WAY_WORDS.findIndex((words) => words.test(word));
    return way >= 0 && Number(bug) <= MOST_BUGS ? stepMove(Number(bug) - 1, way) - FIRST_STEP : undefined;
  },
};

export const { write, read } = defineNotation<BattleBugs>([
  { word: 'lock', move: LOCK },
  { word: 'buy', first: buyMove(0), argument: oneOf(STATS) },
  { first: FIRST_STEP, argument: step },
]);
