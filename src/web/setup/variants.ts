import type { Game, Variant } from '../../engine/contract/index.ts';
import type { HouseRules } from './seating.ts';

/** The variants to choose between, as against those with a button of their own. */
export const variantChoices = (game: Game): Variant[] => game.info.variants?.filter(({ solo }) => !solo) ?? [];

export const soloVariants = (game: Game): Variant[] => game.info.variants?.filter(({ solo }) => solo) ?? [];

/** The house rules that a game's form starts with. Commands and routes start with none. */
export const preselectedRules = (game: Game): HouseRules => ({
  ...variantChoices(game).find(({ preselected }) => preselected)?.options,
});

const namesIn = (variants: readonly Variant[]): string[] => variants.flatMap(({ options }) => Object.keys(options));

/** The one of `variants` that these rules are. An option that only the others set must be at its default. */
export function variantOf(game: Game, variants: readonly Variant[], rules: HouseRules): Variant | undefined {
  const value = (options: HouseRules, name: string): string => String(options[name] ?? game.options[name].default);
  const names = namesIn(variants);
  return variants.find(({ options }) => names.every((name) => value(options, name) === value(rules, name)));
}

/** The rules with one variant in place of another. Other house rules stay. */
export function withVariant(game: Game, rules: HouseRules, variant: Variant): HouseRules {
  const names = namesIn(variantChoices(game));
  return { ...Object.fromEntries(Object.entries(rules).filter(([name]) => !names.includes(name))), ...variant.options };
}
