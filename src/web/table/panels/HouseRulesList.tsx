import type { JSX } from 'preact';
import type { Game } from '../../../engine/contract/index.ts';
import type { OptionSpec } from '../../../engine/options.ts';
import { duration } from '../../../engine/words.ts';
import type { TableInfo } from '../../../host/protocol.ts';
import { changedOptions } from '../../setup/seating.ts';

function valueInWords(spec: OptionSpec, value: unknown): string {
  if (spec.kind === 'flag') return value ? 'on' : 'off';
  if (spec.kind === 'choice') return spec.choices.find((choice) => choice.value === value)?.label ?? String(value);
  if (spec.kind === 'data') return spec.presets?.find((preset) => preset.text === value)?.label ?? 'the host’s own';
  return String(value);
}

/** Where this table differs from the usual rules, in sentences. Empty if it does not. */
export function houseRulesOf(game: Game, table: TableInfo): string {
  const changes = Object.entries(changedOptions(game, table.options))
    .filter(([name]) => name in game.options)
    .map(([name, value]) => `${game.options[name].label}: ${valueInWords(game.options[name], value)}`);
  if (table.clock > 0) changes.push(`Turn clock: ${duration(table.clock)}`);
  return changes.map((change) => `${change}.`).join(' ');
}

export function HouseRulesList({ game, table }: { game: Game; table: TableInfo }): JSX.Element | null {
  const rules = houseRulesOf(game, table);
  if (!rules) return null;
  return (
    <p class="notice">
      <b>House rules.</b> {rules}
    </p>
  );
}
