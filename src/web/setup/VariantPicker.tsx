import './fields.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Game } from '../../engine/contract/index.ts';
import { pictureOf } from '../catalog.ts';
import type { HouseRules } from './seating.ts';
import { variantChoices, variantOf, withVariant } from './variants.ts';

interface VariantPickerProps {
  game: Game;
  rules: HouseRules;
  onChange(rules: HouseRules): void;
}

/** The named ways to play that a game offers. None is marked while the house rules are the player's own. */
export function VariantPicker({ game, rules, onChange }: VariantPickerProps): JSX.Element | null {
  const group = useId();
  const variants = variantChoices(game);
  if (variants.length === 0) return null;
  const chosen = variantOf(game, variants, rules);
  return (
    <div class="variants" role="radiogroup" aria-label="Way to play">
      {variants.map((variant) => (
        <label key={variant.id}>
          {pictureOf(game.info.id, variant) && <img src={pictureOf(game.info.id, variant)} alt="" />}
          <input
            type="radio"
            name={group}
            checked={variant === chosen}
            onChange={() => onChange(withVariant(game, rules, variant))}
          />
          <b>{variant.name}</b>
          <small>{variant.about}</small>
        </label>
      ))}
    </div>
  );
}
