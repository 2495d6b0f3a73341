import type { JSX } from 'preact';
import type { Game, Variant } from '../../engine/contract/index.ts';
import { myTables, pathOf } from '../my-tables.ts';
import { Glyph } from '../parts/Glyph.tsx';
import { soloVariants } from './variants.ts';

interface SoloButtonsProps {
  game: Game;
  busy: boolean;
  onStart(variant: Variant): void;
}

/** A button for each way to play alone, such as a campaign, which goes on with one that is in progress. */
export function SoloButtons({ game, busy, onStart }: SoloButtonsProps): JSX.Element[] {
  return soloVariants(game).map((variant) => {
    const begun = myTables().find(
      (table) => table.game === game.info.id && table.variant === variant.id && table.status === 'playing',
    );
    const start = { type: 'button', 'aria-disabled': busy, onClick: () => onStart(variant) } as const;
    const face = (title: string, line: string): JSX.Element => (
      <>
        <Glyph name="flag" />
        <span>
          <b>{title}</b> <small>{line}</small>
        </span>
      </>
    );
    return (
      <div key={variant.id} class="way" data-variant={variant.id}>
        {begun ? (
          <>
            <a class="button primary" href={pathOf(begun)}>
              {face('Go on', begun.progress ?? variant.name)}
            </a>
            <button {...start} class="glyph-button" aria-label={`${variant.name}: start another`} title="Start another">
              <Glyph name="plus" />
            </button>
          </>
        ) : (
          <button {...start} class="button primary">
            {face(variant.name, variant.about)}
          </button>
        )}
      </div>
    );
  });
}
