import type { View } from '../../../engine/contract/index.ts';
import { counted, listed } from '../../../engine/words.ts';
import { usesRuler } from '../ground/index.ts';
import { placeName } from '../ground/place-names.ts';
import { type Spot, spotAt } from '../map/spots.ts';
import { type Excalibur, KIND_NAMES, type War } from '../state.ts';
import { atPlace } from './index.ts';

/** The first place that a move's text names. */
function spotIn(text: string): Spot {
  const [, x, y] = /(\d+),(\d+)/.exec(text) ?? [];
  return spotAt(Number(x), Number(y));
}

/** One march in words. The board draws them all. */
function marchWords(war: War, moves: readonly string[]): string {
  const marches = moves
    .flatMap((text, index) => {
      if (!text.startsWith('to ')) return [];
      return { from: index > 0 ? spotIn(moves[index - 1]) : war.at[war.picked], to: spotIn(text) };
    })
    .filter(({ from, to }) => from !== to);
  if (marches.length === 0) return 'move nobody';
  const [{ from, to }, ...others] = marches;
  const more = others.length > 0 ? `, and ${counted(others.length, 'more move')} on the map` : '';
  return `${KIND_NAMES[war.kind[war.at.indexOf(from)]]} to ${placeName(war, to)}${more}`;
}

/** A hint on the cloth, by its landmarks. On paper the moves' own texts are clear. */
export function describeMoves(moves: readonly string[], { open: war }: View<Excalibur>): string | undefined {
  if (!usesRuler(war)) return undefined;
  if (war.phase === 'move') return marchWords(war, moves);
  const placed = moves.filter((text) => text.includes(','));
  const place = (text: string): string => placeName(war, spotIn(text));
  if (war.phase === 'fire') return `burn ${placed.length > 0 ? listed([...new Set(placed.map(place))]) : 'nothing'}`;
  return placed.length > 0 ? `muster ${listed(placed.map((text) => atPlace(place(text))))}` : undefined;
}
