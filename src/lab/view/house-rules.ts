import type { Game } from '../../engine/contract/index.ts';
import type { OptionSpec, Options, OptionValue } from '../../engine/options.ts';
import { sameData } from '../../engine/state.ts';

const presetOf = (spec: OptionSpec, value: OptionValue): string | undefined =>
  spec.kind === 'data' ? spec.presets?.find(({ text }) => text === value)?.name : undefined;

/** A value as `--set` and a link take it. */
function valueText(spec: OptionSpec, value: OptionValue): string {
  if (spec.kind === 'flag') return value ? 'on' : 'off';
  return presetOf(spec, value) ?? String(value);
}

/** A value in a few characters, for a label. */
export function valueLabel(spec: OptionSpec, value: OptionValue): string {
  if (spec.kind !== 'data') return valueText(spec, value);
  return presetOf(spec, value) ?? (value === spec.default ? 'built in' : 'your own');
}

const changedOptions = (game: Game, options: Options): [string, OptionSpec][] =>
  Object.entries(game.options).filter(([name, spec]) => !sameData(options[name] ?? spec.default, spec.default));

/** The options that are not at their defaults: "ants=6". */
export const houseRules = (game: Game, options: Options): string[] =>
  changedOptions(game, options).map(([name, spec]) => `${name}=${valueLabel(spec, options[name])}`);

/** A person against bots. Where a game has only one number of seats, the link need not say it. */
function seatsOf({ info }: Game, seats?: number | readonly string[]): readonly string[] {
  if (typeof seats !== 'number') return seats ?? [];
  return seats === info.seats[0] && seats === info.seats[1] ? [] : ['human', ...new Array(seats - 1).fill('medium')];
}

/** The page that sets a table with these house rules and seats, relative to the site's root. */
export function tablePath(game: Game, options: Options, seats?: number | readonly string[]): string {
  const query = changedOptions(game, options).map(([name, spec]) => [name, valueText(spec, options[name])]);
  // A link that says nothing would get the game's preselected variant, so the defaults are named.
  const preselected = game.info.variants?.find((variant) => variant.preselected)?.options ?? {};
  if (query.length === 0)
    query.push(...Object.keys(preselected).map((name) => [name, valueText(game.options[name], options[name])]));
  if (seatsOf(game, seats).length > 0) query.push(['seats', seatsOf(game, seats).join(',')]);
  const rules = String(new URLSearchParams(query));
  // A server refuses a very long query, and never sees a fragment.
  return `new/${encodeURIComponent(game.info.id)}${rules && (rules.length > 1000 ? '#' : '?')}${rules}`;
}
