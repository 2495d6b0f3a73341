// The move that is being put together.
import type { ShownPile } from '../../../kit/define/display.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft, useTimeoutMoves } from '../../../kit/ui/browser/board-draft.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import type { Stack } from '../position/stacks.ts';
import { cardKey, type Option, type Path, pileKey, type Step, walk } from './steps.ts';

interface Draft {
  keys: string[];
  /** In a choice of several cards, their places in the pile. */
  places: number[];
  /** The key of the option that a stepper or a list shows. */
  shown: string | null;
}

const NO_DRAFT: Draft = { keys: [], places: [], shown: null };

/** How a thing on the board takes part. With `onClick` it is a button. */
export interface Marks {
  onClick?(): void;
  legal?: boolean;
  selected?: boolean;
  hinted?: boolean;
}

export interface Picker {
  taken: Step[];
  options: Option[];
  /** In a choice of several cards: how many are marked, and the option that they make, if any. */
  handful: { count: number; option: Option | undefined } | null;
  shown: string | null;
  show(key: string): void;
  take(option: Option): void;
  /** Null at the start of a move. */
  back: (() => void) | null;
  marksOf(key: string): Marks;
  marksOfStack(pile: ShownPile, stack: Stack): Marks & { marked?: number };
  isChosenFrom(pile: ShownPile): boolean;
}

const copiesIn = (names: readonly string[], name: string): number => names.filter((other) => other === name).length;
const holdsAll = ({ cards = [] }: Step, names: readonly string[]): boolean =>
  names.every((name) => copiesIn(names, name) <= copiesIn(cards, name));

/** A move that is just "draw" can also be made by tapping the deck, where only one pile can be meant. */
function drawByTap(
  options: readonly Option[],
  piles: readonly ShownPile[],
): { pile: ShownPile; option: Option } | undefined {
  const option = options.find(({ kind, label, move }) => kind === 'word' && move && /^draw( (a )?card)?$/i.test(label));
  const faceDown = piles.filter(
    ({ seat, visibility, layout, cards }) =>
      seat === null && visibility === 'count' && layout !== 'none' && cards.length > 0,
  );
  const pile = faceDown.length === 1 ? faceDown[0] : faceDown.find(({ name }) => name === 'deck');
  const hasOwnUse = options.some(({ key, pile: from }) => pile && (key === pileKey(pile.id) || from === pile.id));
  return option && pile && !hasOwnUse ? { pile, option } : undefined;
}

export function usePicker(
  board: Pick<BoardProps, 'drafting' | 'canAct' | 'hint' | 'play'>,
  paths: readonly Path[],
  piles: readonly ShownPile[],
): Picker {
  const [draft, setDraft] = useBoardDraft(board, NO_DRAFT);
  const { taken, options } = walk(paths, draft.keys, board.hint);
  const keys = taken.map(({ key }) => key);
  const byKey = new Map(options.map((option) => [option.key, option]));
  const draw = keys.length === 0 ? drawByTap(options, piles) : undefined;
  if (draw) byKey.set(pileKey(draw.pile.id), draw.option);
  const otherStarts = new Set(
    keys.length > 0 ? paths.flatMap(({ steps }) => (steps.length > 1 ? steps[0].key : [])) : [],
  );
  const handfuls = options.filter(({ kind }) => kind === 'cards');
  const source = piles[handfuls[0]?.pile ?? -1] as ShownPile | undefined;
  const places = draft.places.filter((place) => source?.cards[place]);
  const names = places.map((place) => source?.cards[place]?.name ?? '');
  const fitting = handfuls.filter((option) => holdsAll(option, names));
  const made = fitting.find(({ cards }) => cards?.length === names.length);
  useTimeoutMoves(board, made?.move && names.length > 0 ? [made.move] : []);

  function change(next: Partial<Draft>): void {
    playSound('tap');
    setDraft({ ...NO_DRAFT, keys, ...next });
  }

  function take({ key, move }: Option): void {
    if (move === null) change({ keys: [...keys, key] });
    else void board.play(move);
  }

  function marksOf(key: string): Marks {
    const option = byKey.get(key);
    if (option) return { legal: true, hinted: option.isHinted, onClick: () => take(option) };
    const depth = keys.indexOf(key);
    if (depth >= 0) return { selected: true, onClick: () => change({ keys: keys.slice(0, depth) }) };
    // Tapping another card or piece changes one's mind, with no need to go back first.
    return otherStarts.has(key) ? { onClick: () => change({ keys: [key] }) } : {};
  }

  function marksOfStack(pile: ShownPile, stack: Stack): Marks & { marked?: number } {
    if (!stack.card) return {};
    const { name } = stack.card;
    if (pile.id !== source?.id) return marksOf(cardKey(pile.id, name));
    const marked = stack.places.filter((place) => places.includes(place)).length;
    const free = stack.places.find((place) => !places.includes(place));
    const legal = free !== undefined && fitting.some((option) => holdsAll(option, [...names, name]));
    if (!legal && marked === 0) return {};
    return {
      legal,
      marked,
      selected: marked > 0,
      hinted: handfuls.some(({ isHinted, cards }) => isHinted && cards?.includes(name)),
      onClick: () =>
        change({ places: legal ? [...places, free] : places.filter((place) => !stack.places.includes(place)) }),
    };
  }

  return {
    taken,
    options,
    handful: source ? { count: names.length, option: made } : null,
    shown: draft.shown,
    show: (shown) => setDraft({ keys, places, shown }),
    take,
    back: keys.length > 0 ? () => change({ keys: keys.slice(0, -1) }) : null,
    marksOf,
    marksOfStack,
    isChosenFrom: ({ id }) => [...taken, ...options].some(({ pile, cards }) => pile === id && cards !== undefined),
  };
}
