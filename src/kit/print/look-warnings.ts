// What a designer probably did not mean by the look of their cards.
import { quote } from '../../engine/errors.ts';
import { columnsOfLook, PLACES } from '../define/design/look.ts';
import type { Card } from '../define/design/things.ts';
import { ICON_NAMES, iconFile } from './CardDrawing.tsx';
import { fit } from './text.ts';
import { tintNamed } from './tints.ts';
import { type CardStyle, isFilled, usualParts } from './usual-parts.ts';

/** In millimetres: 5 points. */
const LEAST_LEGIBLE = 1.76;

export function lookWarnings(cards: readonly Card[], style: CardStyle): string[] {
  const { look } = style;
  const warnings = new Set<string>();
  for (const place of PLACES) {
    const column = look[place];
    if (column && cards.length > 0 && !cards.some((card) => column in card))
      warnings.add(`The look takes the ${place} from the column ${quote(column)}, which no card has.`);
  }
  const hasIcon = (name: string): boolean =>
    iconFile(look, name) !== undefined || ICON_NAMES.includes(name.toLowerCase());
  for (const card of cards) {
    const colour = card[columnsOfLook(look, card).colour];
    if (!look.parts && isFilled(colour) && !tintNamed(colour))
      warnings.add(`The colour ${quote(colour)} is not known, so another is used. Give an English name, or #rrggbb.`);
    for (const { box, text = '', size = 5, bold } of look.parts?.(card) ?? usualParts(card, style)) {
      for (const [whole, name] of String(text).matchAll(/\{([^{}]+)\}/g)) {
        if (!hasIcon(name)) warnings.add(`There is no icon ${quote(whole)}, so it stays text. Add it to look.icons.`);
      }
      if (fit(String(text), box[2], box[3], size, { isBold: bold, hasIcon }).size < Math.min(size, LEAST_LEGIBLE))
        warnings.add(`${quote(card.name)} has so much text that it is printed smaller than 5 points.`);
    }
  }
  return [...warnings];
}
