// Turns the legal moves into paths of taps, so that each can be made in one way and no question has a single answer.
import { groupsOf } from '../../../engine/group-by.ts';
import { capitalised } from '../../../engine/words.ts';
import type { ShownChoice, ShownMove } from '../../../kit/define/display.ts';
import { spaced } from '../../../kit/define/words.ts';
import { cardKey, cellKey, type Path, pileKey, type Step, seatKey, wordStep } from './steps.ts';

/** So many phrases are offered whole. More are put together word by word. */
const MOST_PHRASES = 6;
/** "Play a card" can be said, but not "Duel a card". */
const DONE_TO_A_CARD =
  /^(play|lead|discard|keep|buy|sell|take|draw|draft|pick|gain|give|pass|trash|bid|show|hide|reveal|place|build|use|swap|return)$/i;

/** A move's action, and what follows it: declared choices, or the words and things of its text. */
export interface ParsedMove {
  text: string;
  action: string;
  parts: (ShownChoice | string)[];
}

export const parseDeclared = ({ text, name, choices = [] }: ShownMove): ParsedMove => ({
  text,
  action: spaced(name),
  parts: choices,
});

function promptFor({ kind, name, prompt }: ShownChoice, action: string, isFirst: boolean): string {
  if (prompt) return prompt;
  const verb = capitalised(action);
  if (kind === 'card' && isFirst && /^\S+$/.test(action))
    return DONE_TO_A_CARD.test(action) ? `${verb} a card` : 'Choose a card';
  if (kind === 'cell' && (name === 'from' || name === 'to')) return `${verb || 'Move'} ${name} where?`;
  const noun = {
    card: 'a card',
    cards: 'cards',
    pile: 'a pile',
    player: 'a player',
    cell: 'a place',
    value: `the ${spaced(name)}`,
  }[kind];
  return verb ? `${verb}: choose ${noun}` : `Choose ${noun}`;
}

function keyOf({ kind, pile = -1, cards = [], seat = -1, cell = -1, value }: ShownChoice): string {
  if (kind === 'card') return cardKey(pile, cards[0]);
  if (kind === 'cards') return `cards ${JSON.stringify(cards.toSorted())}`;
  if (kind === 'pile') return pileKey(pile);
  if (kind === 'player') return seatKey(seat);
  return kind === 'cell' ? cellKey(cell) : `value ${JSON.stringify(value)}`;
}

function stepOf(part: ShownChoice | string, action: string, isFirst: boolean): Step {
  if (typeof part === 'string') return wordStep(part, action);
  const { kind, words, pile, cards } = part;
  return { kind, key: keyOf(part), label: words, prompt: promptFor(part, action, isFirst), verb: action, pile, cards };
}

const firstKind = ({ parts: [first] }: ParsedMove): Step['kind'] | undefined =>
  typeof first === 'string' ? 'word' : first?.kind;

/** A move begins with its first choice where that cannot be mistaken for another action's, and else with a button. */
function pathsFrom(moves: readonly ParsedMove[]): Path[] {
  const actions = groupsOf(
    moves.filter(({ parts }) => parts.length > 0),
    (move) => `${move.action} ${firstKind(move)}`,
  );
  const kinds = actions.map(([move]) => firstKind(move)).filter((kind) => kind !== 'card');
  const isOnBoard = (kind: unknown): boolean => kind === 'pile' || kind === 'player' || kind === 'cell';
  const isPlain = actions.length === 1 || (kinds.every(isOnBoard) && new Set(kinds).size === kinds.length);
  const leading = new Set(['card', ...(isPlain ? kinds.filter((kind) => kind !== 'word') : [])]);
  return moves.map((move) => {
    const { text, action, parts } = move;
    const steps = parts.map((part, at) => stepOf(part, action, at === 0));
    if (action) steps.splice(leading.has(firstKind(move)) ? 1 : 0, 0, wordStep(action, action));
    return { text, steps };
  });
}

function wordsAt({ steps }: Path, depth: number): string[] {
  const end = steps.findIndex((step, at) => at >= depth && step.kind !== 'word');
  return steps.slice(depth, end < 0 ? undefined : end).map(({ label }) => label);
}

function sharedWords(paths: readonly Path[], depth: number): string[] {
  const runs = paths.map((path) => wordsAt(path, depth));
  const end = runs[0].findIndex((word, at) => runs.some((run) => run[at] !== word));
  return end < 0 ? runs[0] : runs[0].slice(0, end);
}

function joinWords({ steps }: Path, depth: number, words: readonly string[], prompt: string): void {
  steps.splice(depth, words.length, { ...wordStep(words.join(' '), steps[depth].verb), prompt });
}

/** Shortens, in place, paths that agree up to `depth`. `lead` holds the words that were skipped on the way here. */
function shorten(paths: readonly Path[], depth: number, seats: number, lead = ''): void {
  const phrases = new Set(paths.map((path) => wordsAt(path, depth).join(' ')).filter(Boolean));
  const shared = depth > 0 || phrases.size > MOST_PHRASES ? sharedWords(paths, depth) : [];
  const next = paths[0].steps[depth];
  const isOnlyRival =
    depth > 0 && seats === 2 && next?.kind === 'player' && paths.every(({ steps }) => steps[depth]?.key === next.key);
  if (shared.length > 0 || isOnlyRival) {
    for (const { steps } of paths) steps.splice(depth, shared.length || 1);
    shorten(paths, depth, seats, shared.join(' '));
    return;
  }
  if (paths.length === 1 && !next) return;

  const worded = paths.filter(({ steps }) => steps[depth]?.kind === 'word');
  const prompt = lead ? `${capitalised(lead)}…` : depth > 0 ? 'Choose one' : '';
  for (const group of groupsOf(worded, ({ steps }) => steps[depth].key)) {
    const common = phrases.size > MOST_PHRASES ? sharedWords(group, depth) : null;
    for (const path of group) joinWords(path, depth, common ?? wordsAt(path, depth), prompt);
  }
  // A move that is the beginning of another needs a step of its own.
  const ended = paths.filter(({ steps }) => steps.length === depth);
  for (const { text, steps } of ended)
    steps.push({ ...wordStep(ended.length > 1 || depth === 0 ? text : 'done'), key: `end ${text}` });
  for (const group of groupsOf(paths, ({ steps }) => steps[depth].key)) shorten(group, depth + 1, seats);
}

export function pathsOf(moves: readonly ParsedMove[], seats: number): Path[] {
  const paths = pathsFrom(moves);
  if (paths.length > 0) shorten(paths, 0, seats);
  return paths;
}
