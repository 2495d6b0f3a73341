import type { Options } from '../engine/options.ts';
import type { Printable } from '../kit/print/printable.ts';
import type { RulesPage } from '../kit/ui/board.ts';

type Print = (options: Options) => Promise<{ page: RulesPage; things: Printable }>;
type LoadRules = () => Promise<{ rules: RulesPage }>;

const withThings =
  (rules: LoadRules, things: () => Promise<{ default: (options: never) => Printable }>): Print =>
  async (options) => ({ page: (await rules()).rules, things: (await things()).default(options as never) });

const withDeck =
  (rules: LoadRules, needs: string): Print =>
  async () => ({ page: (await rules()).rules, things: { needs } });

const PLAIN = 'An ordinary deck of 52 cards.';
const JOKERS = 'An ordinary deck of cards, with both jokers.';

/** What each game that can be played at a real table gives the printer, loaded on demand. */
export const PRINTS: Record<string, Print> = {
  bugs: withThings(
    () => import('./bugs/ui/RulesPage.tsx'),
    () => import('./bugs/ui/print.tsx'),
  ),
  hyla: withThings(
    () => import('./hyla/ui/RulesPage.tsx'),
    () => import('./hyla/ui/print.tsx'),
  ),
  'battle-bugs': withThings(
    () => import('./battle-bugs/ui/RulesPage.tsx'),
    () => import('./battle-bugs/ui/print.tsx'),
  ),
  excalibur: withThings(
    () => import('./excalibur/ui/RulesPage.tsx'),
    () => import('./excalibur/ui/print.tsx'),
  ),
  mango: withDeck(() => import('./mango/ui/RulesPage.tsx'), PLAIN),
  'red-black': withDeck(() => import('./red-black/ui/RulesPage.tsx'), PLAIN),
  hack: withDeck(() => import('./hack/ui/RulesPage.tsx'), JOKERS),
  chase: withDeck(() => import('./chase/ui/RulesPage.tsx'), JOKERS),
  sneak: withDeck(() => import('./sneak/ui/RulesPage.tsx'), JOKERS),
  search: withDeck(() => import('./search/ui/RulesPage.tsx'), JOKERS),
  codebreaker: withDeck(
    () => import('./codebreaker/ui/RulesPage.tsx'),
    'The hearts and spades of an ordinary deck, and a dictionary.',
  ),
};
