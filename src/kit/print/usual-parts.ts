// Our design for a card that brings none. Its type is large, because a card in a phone's hand is a third of its true size.
import { type Art, type CardLook, type CardPart, columnsOfLook } from '../define/design/look.ts';
import type { Card } from '../define/design/things.ts';
import { spaced } from '../define/words.ts';
import { fit } from './text.ts';
import { tintFor } from './tints.ts';

export interface CardStyle {
  look: CardLook;
  art: Art;
}

export const PAPER = '#fffdf7';
const GOLD = '#f6cf4e';
const BOTTOM = 84;
/** A card with more columns than this leaves out those that are 0. */
export const MOST_WITH_ZEROS = 3;
/** A cell that is longer than this is a sentence, and joins the text. */
const MOST_FIGURE_LETTERS = 16;
/** The picture gives up its room step by step, until the text can be this large. */
const ART_HEIGHTS = [32, 26, 20];
const EASY_SIZE = 3.4;

type Cell = [column: string, cell: unknown];

export const isFilled = (cell: unknown): boolean =>
  cell !== undefined && cell !== null && cell !== '' && cell !== false;

/** "2 points", but "1 point". */
const unitOf = (column: string, cell: unknown): string =>
  cell === 1 ? spaced(column).replace(/(?<![sui]|ie|[sxh]e)s$/, '') : spaced(column);

function inWords([column, cell]: Cell): string {
  if (cell === true) return spaced(column);
  return typeof cell === 'number' ? `${cell} ${unitOf(column, cell)}` : `${spaced(column)}: ${cell}`;
}

function contentsOf(card: Card, { look, art }: CardStyle) {
  const columns = columnsOfLook(look, card);
  const [cost, value, type, image] = (['cost', 'value', 'type', 'image'] as const).map((place) => card[columns[place]]);
  const placed = ['name', 'copies', ...Object.values(columns)];
  const filled = Object.entries(card).filter(([column, cell]) => !placed.includes(column) && isFilled(cell));
  const others = filled.filter(([, cell]) => cell !== 0 || filled.length <= MOST_WITH_ZEROS);
  const isLong = ([, cell]: Cell): boolean => typeof cell === 'string' && cell.length > MOST_FIGURE_LETTERS;
  const sentences = [card[columns.text], ...others.filter(isLong).map(([, cell]) => cell)];
  return {
    cost,
    value,
    type,
    image: Object.hasOwn(art, String(image)) ? (image as string) : undefined,
    text: sentences.filter(isFilled).join('\n'),
    figures: others.filter((one) => !isLong(one)),
    ground: { box: [2, 2, 59, 84], fill: tintFor(card[columns.colour], String(type || card.name)), round: 3 } as const,
  };
}

/** The cost on the left and the value on the right, each so wide. */
function corners(cost: unknown, value: unknown, top: number, side: number): CardPart[] {
  const lettering = { size: 0.8 * side, bold: true };
  const parts: CardPart[] = [
    { box: [3.5, top, side, side], fill: GOLD, round: side / 2, text: cost as string, ...lettering },
    { box: [59.5 - side, top, side, side], fill: PAPER, round: 1.5, text: value as string, ...lettering },
  ];
  return parts.filter(({ text }) => isFilled(text));
}

/** Under a picture, figures stand side by side, each over its heading. */
function figureRow(figures: readonly Cell[], top: number): CardPart[] {
  const width = 55 / figures.length;
  return figures.flatMap(([column, cell], at): CardPart[] => [
    { box: [4.5 + at * width, top, width - 1, 11], text: cell === true ? 'yes' : String(cell), size: 9, bold: true },
    { box: [4.5 + at * width, top + 9.5, width - 1, 5.5], text: unitOf(column, cell), size: 4.4, bold: true },
  ]);
}

const initialOf = (card: Card): Omit<CardPart, 'box'> => ({ text: [...card.name][0], size: 28, bold: true });

/** The name between the cost and the value, then the picture, the type, the other columns and the text. */
export function usualParts(card: Card, style: CardStyle): CardPart[] {
  const { cost, value, type, image, text, figures: all, ground } = contentsOf(card, style);
  const isSaid = ([column, cell]: Cell): boolean =>
    text.match(/-?\d+/g)?.includes(String(cell)) === true && text.toLowerCase().includes(unitOf(column, 1));
  const figures = all.filter((figure) => !isSaid(figure));
  const [left, right] = [isFilled(cost) ? 17.5 : 4, isFilled(value) ? 45.5 : 59];
  const parts: CardPart[] = [
    ground,
    { box: [left, 2.5, right - left, 16], text: card.name, size: 10.5, bold: true },
    ...corners(cost, value, 4, 13),
  ];
  let [top, bottom] = [19, BOTTOM];
  const typeHeight = isFilled(type) ? 7 : 0;
  if (image) {
    if (figures.length > 0) {
      bottom -= 14;
      parts.push(...figureRow(figures, bottom));
    }
    const room = bottom - top - typeHeight;
    const suits = (height: number): boolean => fit(text, 52, room - height - 2, 7).size >= EASY_SIZE;
    const height = text ? (ART_HEIGHTS.find(suits) ?? Math.min(...ART_HEIGHTS)) : room;
    parts.push({ box: [4, top, 55, height], image });
    top += height + (typeHeight > 0 ? 0 : 1);
  }
  if (typeHeight > 0) parts.push({ box: [4, top - (image ? 0 : 1), 55, typeHeight], text: type, size: 5.2 });
  top += typeHeight;
  if (image && !text) return parts;
  parts.push({ box: [4, top, 55, bottom - top], fill: PAPER, round: 2 });
  if (!image && figures.length > 0) {
    const height = text ? Math.min(12 * figures.length + 2, 0.5 * (bottom - top)) : bottom - top - 2;
    parts.push({ box: [5.5, top + 1, 52, height], text: figures.map(inWords).join('\n'), size: 9.5, bold: true });
    top += height;
  } else if (!image && text.length < 28) {
    // A card with little to say gets its initial as a picture.
    const height = (text ? 0.55 : 1) * (bottom - top);
    parts.push({ box: [5.5, top, 52, height], ...initialOf(card) });
    top += height;
  }
  if (text) parts.push({ box: [5.5, top + 0.5, 52, bottom - top - 1], text, size: image ? 7 : 8 });
  return parts;
}

/** The same card where it is too small for its text. It keeps what can still be read, and three dots say that there is more. */
export function thumbnailParts(card: Card, style: CardStyle): CardPart[] {
  const { cost, value, image, text, figures, ground } = contentsOf(card, style);
  const badges = corners(cost, value, 19, 19);
  const lines = [...figures.map(inWords), ...(text.length > 12 * figures.length ? ['...'] : [])];
  const top = image ? BOTTOM - Math.min(28, 14 * figures.length) : badges.length > 0 ? 38 : 21;
  const words =
    figures.length > 0 ? { text: lines.slice(0, image ? figures.length : undefined).join('\n') } : initialOf(card);
  const parts: CardPart[] = [
    ground,
    { box: [3, 2, 57, 17], text: card.name, size: 13, bold: true },
    { box: [4, 19, 55, BOTTOM - 19], fill: PAPER, round: 2 },
  ];
  if (image) parts.push({ box: [4, 19, 55, top - 19], image });
  if (top < BOTTOM) parts.push({ box: [4.5, top, 54, BOTTOM - top], size: 11.5, bold: true, ...words });
  return [...parts, ...badges];
}
