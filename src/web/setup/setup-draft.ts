import type { Game } from '../../engine/contract/index.ts';
import type { SeatKind } from '../../host/protocol.ts';
import { type DraftState, useDraft } from '../../kit/ui/browser/drafts.ts';
import type { Person } from '../person.ts';
import type { HouseRules, Preset } from './seating.ts';
import { preselectedRules } from './variants.ts';
import { type Way, waysToPlay } from './ways.ts';

/** All that the form for a new table holds. */
export interface SetupDraft {
  rules: HouseRules;
  /** The options that the game sets differently for one shared screen. */
  oneScreenRules: HouseRules;
  clock: number;
  ways: Partial<Record<Way, SeatKind[]>>;
  companions: Record<number, Person>;
}

/** A link that names seats or rules means just what it says, so nothing is preselected for it. */
function firstDraft(game: Game, { rules, seats, isBlank }: Preset): SetupDraft {
  const oneScreen = Object.entries(game.oneScreenOptions ?? {}).map(([name, value]) => [name, rules[name] ?? value]);
  return {
    rules: isBlank ? preselectedRules(game) : rules,
    oneScreenRules: Object.fromEntries(oneScreen),
    clock: 0,
    ways: waysToPlay(game, seats),
    companions: {},
  };
}

/** The form as it was left, with a way to change a part of it and one to forget it. */
export function useSetupDraft(
  game: Game,
  preset: Preset,
): [SetupDraft, (part: Partial<SetupDraft>) => void, () => void] {
  const first = firstDraft(game, preset);
  const key = `setup.${game.info.id}${preset.isBlank ? '' : '.link'}`;
  const [draft, setDraft]: DraftState<SetupDraft> = useDraft(key, first, JSON.stringify([game.version, first]));
  return [draft, (part) => setDraft({ ...draft, ...part }), () => setDraft(first)];
}
