import type { Move } from '../../engine/contract/index.ts';
import { MOST_BUGS } from './options.ts';
import { bugStepped, buyMove, isStep, LOCK, statBought, stepMove, wayStepped } from './rules/moves.ts';
import { WAIT, WAY_NAMES } from './state/arena.ts';
import type { BattleOpen } from './state/index.ts';
import { STATS } from './state/upgrades.ts';

/** `go north`, `wait`, `buy ram`, `lock`. With several bugs a step ends in its bug's number: `go north 2`. */
export function write(move: Move, { open }: { open: BattleOpen }): string {
  if (move === LOCK) return 'lock';
  if (!isStep(move)) return `buy ${STATS[statBought(move)]}`;
  const step = wayStepped(move) === WAIT ? 'wait' : `go ${WAY_NAMES[wayStepped(move)]}`;
  return open.options.bugs === 1 && bugStepped(move) === 0 ? step : `${step} ${bugStepped(move) + 1}`;
}

const WAY_WORDS = [/^(n|north|up)$/, /^(e|east|right)$/, /^(s|south|down)$/, /^(w|west|left)$/, /^wait$/];

export function read(text: string): Move | undefined {
  const typed = text.toLowerCase();
  if (typed === 'lock') return LOCK;
  const stat = STATS.findIndex((name) => typed === `buy ${name}`);
  if (stat >= 0) return buyMove(stat);
  const [, word = '', bug = '1'] = /^(?:go )?([a-z]+)(?: ([1-9]))?$/.exec(typed) ?? [];
  const way = WAY_WORDS.findIndex((words) => words.test(word));
  return way >= 0 && Number(bug) <= MOST_BUGS ? stepMove(Number(bug) - 1, way) : undefined;
}
