import type { Game, GameInfo } from '../engine/contract/index.ts';
import { info as battleBugs } from './battle-bugs/info.ts';
import { info as bugs } from './bugs/info.ts';
import { info as chase } from './chase/info.ts';
import { info as codebreaker } from './codebreaker/info.ts';
import { info as excalibur } from './excalibur/info.ts';
import { info as hack } from './hack/info.ts';
import { info as hyla } from './hyla/info.ts';
import { info as mango } from './mango/info.ts';
import { info as pixtag } from './pixtag/info.ts';
import { info as redBlack } from './red-black/info.ts';
import { info as search } from './search/info.ts';
import { info as sneak } from './sneak/info.ts';

export interface Listing {
  info: GameInfo;
  rules(): Promise<{ default: Game }>;
}

/** Every game, in the order of the home page. Rules load on demand. */
export const GAMES: readonly Listing[] = [
  { info: bugs, rules: () => import('./bugs/index.ts') },
  { info: mango, rules: () => import('./mango/index.ts') },
  { info: redBlack, rules: () => import('./red-black/index.ts') },
  { info: hyla, rules: () => import('./hyla/index.ts') },
  { info: battleBugs, rules: () => import('./battle-bugs/index.ts') },
  { info: excalibur, rules: () => import('./excalibur/index.ts') },
  { info: pixtag, rules: () => import('./pixtag/index.ts') },
  { info: hack, rules: () => import('./hack/index.ts') },
  { info: chase, rules: () => import('./chase/index.ts') },
  { info: sneak, rules: () => import('./sneak/index.ts') },
  { info: search, rules: () => import('./search/index.ts') },
  { info: codebreaker, rules: () => import('./codebreaker/index.ts') },
];
