import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import { ChoiceField } from '../parts/fields.tsx';
import { OptionFields } from './OptionFields.tsx';
import { changedOptions, type HouseRules } from './seating.ts';

const CLOCKS = [
  { value: 0, label: 'No clock' },
  { value: 15, label: '15 seconds' },
  { value: 30, label: '30 seconds' },
  { value: 60, label: '1 minute' },
  { value: 180, label: '3 minutes' },
  { value: 600, label: '10 minutes' },
  { value: 86_400, label: '1 day' },
];

interface HouseRulesProps {
  game: Game;
  rules: HouseRules;
  clock: number;
  onRules(rules: HouseRules): void;
  onClock(seconds: number): void;
}

export function HouseRulesFold({ game, rules, clock, onRules, onClock }: HouseRulesProps): JSX.Element {
  const changes = Object.keys(changedOptions(game, rules as Options)).length + (clock > 0 ? 1 : 0);
  const [open, setOpen] = useState(changes > 0);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        House rules<small>{changes > 0 ? `${changes} changed` : 'as usual'}</small>
      </summary>
      <OptionFields specs={game.options} rules={rules} onChange={onRules} />
      {!game.live && (
        <ChoiceField
          label="Turn clock"
          about="When it runs out, a bot moves for the player."
          value={clock}
          choices={CLOCKS}
          onChange={onClock}
        />
      )}
    </details>
  );
}
