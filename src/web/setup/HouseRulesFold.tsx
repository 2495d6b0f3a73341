import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/contract/index.ts';
import type { OptionSpec, Options } from '../../engine/options.ts';
import { ChoiceField } from '../parts/fields.tsx';
import { OptionFields } from './OptionFields.tsx';
import { changedOptions, type HouseRules } from './seating.ts';
import { variantChoices, variantOf } from './variants.ts';

export const CLOCKS = [
  { value: 0, label: 'No clock' },
  { value: 15, label: '15 seconds' },
  { value: 30, label: '30 seconds' },
  { value: 60, label: '1 minute' },
  { value: 180, label: '3 minutes' },
  { value: 600, label: '10 minutes' },
  { value: 86_400, label: '1 day' },
];

const onOneScreen = (spec: OptionSpec): OptionSpec => ({
  ...spec,
  label: `${spec.label}, on one screen`,
  about: undefined,
  group: undefined,
});

interface HouseRulesProps {
  game: Game;
  rules: HouseRules;
  clock: number;
  onRules(rules: HouseRules): void;
  onClock(seconds: number): void;
  /** For a form that can also start a game on one shared screen, where some options are set apart. */
  oneScreen?: { rules: HouseRules; onChange(rules: HouseRules): void };
}

export function HouseRulesFold({ game, rules, clock, onRules, onClock, oneScreen }: HouseRulesProps): JSX.Element {
  const variant = variantOf(game, variantChoices(game), rules)?.options ?? {};
  const apart = Object.entries((oneScreen && game.oneScreenOptions) ?? {});
  const changes =
    Object.keys(changedOptions(game, rules as Options)).filter((name) => !(name in variant)).length +
    apart.filter(([name, value]) => String(oneScreen?.rules[name]) !== String(value)).length +
    (clock > 0 ? 1 : 0);
  const [open, setOpen] = useState(changes > 0);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        House rules<small>{changes > 0 ? `${changes} changed` : 'as usual'}</small>
      </summary>
      <OptionFields specs={game.options} rules={rules} onChange={onRules} />
      {oneScreen && apart.length > 0 && (
        <fieldset class="one-screen-rules">
          <legend>When you share this screen</legend>
          <OptionFields
            specs={Object.fromEntries(apart.map(([name]) => [name, onOneScreen(game.options[name])]))}
            {...oneScreen}
          />
        </fieldset>
      )}
      {!game.live && (
        <ChoiceField
          label="Turn clock"
          about="When it runs out, the move that was being drafted is played, or else a bot moves."
          value={clock}
          choices={CLOCKS}
          onChange={onClock}
        />
      )}
    </details>
  );
}
