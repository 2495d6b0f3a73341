import type { Card } from './things.ts';

/** One layer of a card of 63 by 88 mm. Later layers lie on earlier ones. */
export interface CardPart {
  /** The left, the top, the width and the height, in millimetres. */
  box: readonly [number, number, number, number];
  /** A colour, as a name or as #rrggbb. */
  fill?: string;
  /** The radius of the fill's corners. */
  round?: number;
  /** A picture's file, which fills the box. */
  image?: string;
  /** It shrinks to fit the box. `{name}` stands for an icon. */
  text?: string | number;
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'centre' | 'right';
}

/** How cards look, on the screen and on paper. The first six name the column that goes in each place. */
export interface CardLook<C = Card> {
  cost?: string;
  value?: string;
  colour?: string;
  type?: string;
  image?: string;
  text?: string;
  /** Picture files, by the name that a text gives in braces. */
  icons?: Readonly<Record<string, string>>;
  /** A picture's file for the back. */
  back?: string;
  /**
   * Your own design, in place of ours.
   * @example
   * parts: (card) => [{ box: [0, 0, 63, 88], image: card.image }, { box: [4, 74, 55, 10], fill: 'white', text: card.name }]
   */
  parts?(card: C): readonly CardPart[];
}

/** Pictures as data addresses, by the names that a design gives their files. */
export type Art = Readonly<Record<string, string>>;

export const PLACES = ['cost', 'value', 'colour', 'type', 'image', 'text'] as const;
export const LOOK_KEYS = [...PLACES, 'icons', 'back', 'parts'];

const TEXT_COLUMNS = ['text', 'cardText', 'rulesText', 'effect', 'ability', 'description'];
/** These may also name an artist, so they count only where they name a file. */
const PICTURE_COLUMNS = ['art', 'artwork', 'picture', 'illustration', 'img', 'imageFile'];

/** The column that goes in each place of a card. */
export function columnsOfLook(look: CardLook, card: Card): Record<(typeof PLACES)[number], string> {
  const { cost = 'cost', value = 'value', type = 'type' } = look;
  const isPicture = (column: string): boolean => /\.(png|jpe?g|svg)$/i.test(String(card[column]));
  const image = look.image ?? ('image' in card ? undefined : PICTURE_COLUMNS.find(isPicture)) ?? 'image';
  const text = look.text ?? TEXT_COLUMNS.find((column) => typeof card[column] === 'string') ?? 'text';
  return { cost, value, type, image, text, colour: look.colour ?? ('color' in card ? 'color' : 'colour') };
}

/** The files of every picture that some cards need. */
export function picturesOf(look: CardLook, cards: readonly Card[]): string[] {
  const onCards = cards.flatMap(
    (card) => look.parts?.(card).map(({ image }) => image) ?? card[columnsOfLook(look, card).image],
  );
  return [...new Set([...onCards, ...Object.values(look.icons ?? {}), look.back])].filter(
    (file) => typeof file === 'string' && file !== '',
  );
}
