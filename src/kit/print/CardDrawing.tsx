// A designer's card, drawn once for the screen, the printer and Tabletop Simulator.
import type { JSX } from 'preact';
import type { CardLook, CardPart } from '../define/design/look.ts';
import type { Card } from '../define/design/things.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './printable.ts';
import { type CardStyle, isFilled, PAPER, thumbnailParts, usualParts } from './usual-parts.ts';
import { type Box, INK, Words } from './Words.tsx';

/** Icons that need no file, in a square of 10: a path and its colour. */
const ICONS: Record<string, [string, string]> = {
  coin: ['M5 .8a4.2 4.2 0 1 0 .01 0zM5 2.8a2.2 2.2 0 1 1-.01 0z', '#f0b429'],
  heart: ['M5 9C-2 4 2-1 5 3c3-4 7 1 0 6z', '#dd4b3e'],
  star: ['M5 .6 6.3 3.7l3.3.3-2.5 2.2.8 3.2L5 7.7 2.1 9.4l.8-3.2L.4 4l3.3-.3z', '#f6d040'],
  shield: ['M5 .7 9 2c0 4-1.5 6-4 7.4C2.5 8 1 6 1 2z', '#6fa6dc'],
  sword: ['M9.3 .7 9 3 5 7l1 1-.8 .8L4 7.5 2 9.5 .5 8l2-2-1.3-1.2L2 4l1 1 4-4z', '#b9c0c8'],
  card: ['M2 .8h6v8.4H2z', '#ffffff'],
};

export const ICON_NAMES = Object.keys(ICONS);

/** The file of a design's own icon, whose name may be typed in any letter case. */
export function iconFile({ icons = {} }: CardLook, name: string): string | undefined {
  if (Object.hasOwn(icons, name)) return icons[name];
  return Object.entries(icons).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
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
    const file = iconFile(look, name) ?? '';
    if (Object.hasOwn(art, file)) return <Picture href={art[file]} box={at} isWhole />;
    if (!ICON_NAMES.includes(name.toLowerCase())) return undefined;
    const [path, paint] = ICONS[name.toLowerCase()];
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

export function CardDrawing({
  card,
  isThumbnail,
  ...style
}: CardStyle & { card: Card; isThumbnail?: boolean }): JSX.Element {
  const parts = style.look.parts?.(card) ?? (isThumbnail ? thumbnailParts : usualParts)(card, style);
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
