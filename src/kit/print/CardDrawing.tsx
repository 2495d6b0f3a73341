// A designer's card, drawn once for the screen, the printer and Tabletop Simulator.
import type { JSX } from 'preact';
import { type Art, type CardLook, type CardPart, columnsOfLook } from '../define/design/look.ts';
import type { Card } from '../define/design/things.ts';
import { spaced } from '../define/words.ts';
import { CARD_HEIGHT, CARD_WIDTH, TINTS } from './printable.ts';
import { type Box, INK, Words } from './Words.tsx';

export interface CardStyle {
  look: CardLook;
  art: Art;
}

const PAPER = '#fffdf7';
const NAMED_TINTS: Record<string, string> = {
  ...Object.fromEntries(
    ['red', 'blue', 'yellow', 'green', 'purple', 'pink', 'teal'].map((name, at) => [name, TINTS[at]]),
  ),
  orange: '#f8c08a',
  brown: '#d3b394',
  grey: '#d0d0d0',
  gray: '#d0d0d0',
  black: '#b0b0b0',
  white: '#ffffff',
  gold: '#ecca62',
};

/** Icons that need no file, in a square of 10: a path and its colour. */
const ICONS: Record<string, [string, string]> = {
  coin: ['M5 .8a4.2 4.2 0 1 0 .01 0zM5 2.8a2.2 2.2 0 1 1-.01 0z', '#f0b429'],
  heart: ['M5 9C-2 4 2-1 5 3c3-4 7 1 0 6z', '#dd4b3e'],
  star: ['M5 .6 6.3 3.7l3.3.3-2.5 2.2.8 3.2L5 7.7 2.1 9.4l.8-3.2L.4 4l3.3-.3z', '#f6d040'],
  shield: ['M5 .7 9 2c0 4-1.5 6-4 7.4C2.5 8 1 6 1 2z', '#6fa6dc'],
  sword: ['M9.3 .7 9 3 5 7l1 1-.8 .8L4 7.5 2 9.5 .5 8l2-2-1.3-1.2L2 4l1 1 4-4z', '#b9c0c8'],
  card: ['M2 .8h6v8.4H2z', '#ffffff'],
};

/** A light colour, on which dark text can be read. */
export function tintFor(given: unknown, fallback: string): string {
  const text = String(given ?? '').toLowerCase();
  const hex = /^#([\da-f]{3}|[\da-f]{6})$/.exec(text)?.[1];
  if (hex) {
    const parts = hex.length === 3 ? [...hex].map((digit) => digit + digit) : (hex.match(/../g) as string[]);
    return `#${parts.map((part) => Math.round(0.55 * Number.parseInt(part, 16) + 0.45 * 255).toString(16)).join('')}`;
  }
  if (Object.hasOwn(NAMED_TINTS, text)) return NAMED_TINTS[text];
  return TINTS[[...(text || fallback)].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % TINTS.length];
}

const isFilled = (cell: unknown): boolean => cell !== undefined && cell !== null && cell !== '' && cell !== false;

/** Our design: the name between the cost and the value, the picture, the type, the text, and the other columns. */
function usualParts(card: Card, { look, art }: CardStyle): CardPart[] {
  const columns = columnsOfLook(look, card);
  const [cost, value, type, image, text] = (['cost', 'value', 'type', 'image', 'text'] as const).map(
    (place) => card[columns[place]],
  );
  const tint = tintFor(card[columns.colour], String(type || card.name));
  const placed = ['name', 'copies', ...Object.values(columns)];
  const filled = Object.entries(card).filter(([column, cell]) => !placed.includes(column) && isFilled(cell));
  const others = filled
    .filter(([, cell]) => cell !== 0 || filled.length <= 3)
    .map(([column, cell]) => (cell === true ? spaced(column) : `${spaced(column)} ${cell}`));
  const inset = isFilled(cost) || isFilled(value) ? 16 : 5;
  const parts: CardPart[] = [
    { box: [2, 2, 59, 84], fill: tint, round: 3 },
    { box: [inset, 3.5, 63 - 2 * inset, 12], text: card.name, size: 7, bold: true },
  ];
  if (isFilled(cost))
    parts.push({ box: [4, 4, 11, 11], fill: '#f6cf4e', round: 5.5, text: cost, size: 7.5, bold: true });
  if (isFilled(value))
    parts.push({ box: [48, 4, 11, 11], fill: PAPER, round: 1.5, text: value, size: 7.5, bold: true });
  const hasArt = Object.hasOwn(art, String(image));
  let top = 17;
  let bottom = 84;
  if (others.length > 0) {
    const height = others.length > 2 ? 11 : 8;
    bottom -= height;
    parts.push({ box: [4, bottom + 0.5, 55, height], text: others.join('  ·  '), size: 5, bold: true });
  }
  if (hasArt) {
    const height = isFilled(text) ? 33 : bottom - top - (isFilled(type) ? 6 : 0);
    parts.push({ box: [4, top, 55, height], image });
    top += height + (isFilled(type) ? 0 : 1.5);
  }
  if (isFilled(type)) {
    parts.push({ box: [4, top, 55, 6], text: type, size: 3.8, bold: true });
    top += 6;
  }
  if (isFilled(text) || !hasArt) {
    const words = isFilled(text)
      ? { text, size: hasArt ? 4.4 : 5.5 }
      : { text: [...card.name][0], size: 30, bold: true };
    parts.push(
      { box: [4, top, 55, bottom - top], fill: PAPER, round: 2 },
      { box: [6, top + 1, 51, bottom - top - 2], ...words },
    );
  }
  return parts;
}

function Picture({
  href,
  box: [x, y, width, height],
  isWhole,
}: {
  href: string;
  box: Box;
  isWhole?: boolean;
}): JSX.Element {
  const fitting = `xMidYMid ${isWhole ? 'meet' : 'slice'}`;
  return (
    <image
      href={href}
      x={x}
      y={y}
      width={width}
      height={height}
      preserveAspectRatio={fitting}
      data-ink={isWhole ? undefined : 'true'}
    />
  );
}

function Part({ part, look, art }: CardStyle & { part: CardPart }): JSX.Element {
  const { box, fill, round, image = '', text, size = 5, bold, colour, align } = part;
  const [x, y, width, height] = box;
  const icon = (name: string, at: Box): JSX.Element | undefined => {
    const file = look.icons?.[name] ?? '';
    if (Object.hasOwn(art, file)) return <Picture href={art[file]} box={at} isWhole />;
    if (!Object.hasOwn(ICONS, name)) return undefined;
    const [path, paint] = ICONS[name];
    return (
      <path
        d={path}
        fill={paint}
        stroke={INK}
        stroke-width="0.6"
        stroke-linejoin="round"
        transform={`translate(${at[0]} ${at[1]}) scale(${at[2] / 10})`}
      />
    );
  };
  const margin = fill ? 1 : 0;
  return (
    <>
      {fill && <rect x={x} y={y} width={width} height={height} rx={round} fill={fill} data-ink="true" />}
      {Object.hasOwn(art, image) && <Picture href={art[image]} box={box} />}
      {isFilled(text) && (
        <Words
          box={[x + margin, y, width - 2 * margin, height]}
          text={text as string}
          size={size}
          isBold={bold}
          colour={colour}
          align={align}
          icon={icon}
        />
      )}
    </>
  );
}

export function CardDrawing({ card, ...style }: CardStyle & { card: Card }): JSX.Element {
  const parts = style.look.parts?.(card) ?? usualParts(card, style);
  return (
    <g>
      {parts.map((part, at) => (
        <Part key={at} part={part} {...style} />
      ))}
    </g>
  );
}

/** It reaches the card's edges in one colour, so that a back which is printed a little askew does not show. */
export function BackDrawing({ title, look, art }: Partial<CardStyle> & { title: string }): JSX.Element {
  const picture = art?.[look?.back ?? ''];
  if (picture) return <Picture href={picture} box={[0, 0, CARD_WIDTH, CARD_HEIGHT]} />;
  return (
    <g>
      <rect width={CARD_WIDTH} height={CARD_HEIGHT} fill="#7fae92" data-ink="true" />
      <rect x="7" y="7" width="49" height="74" rx="4" fill="none" stroke={INK} stroke-width="0.4" />
      <rect x="10" y="32" width="43" height="24" rx="3" fill={PAPER} data-ink="true" />
      <Words box={[12, 33, 39, 22]} text={title} size={7} isBold />
    </g>
  );
}
