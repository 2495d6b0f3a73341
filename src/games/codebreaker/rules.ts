import type { Chance } from '../../engine/chance.ts';
import type { HostInput, Move, Ruling, State, Tell, View } from '../../engine/contract/index.ts';
import { type Audience, allSeats, EVERYONE, includes, only, type Seat, shareOfWin } from '../../engine/seats.ts';
import { chooseInSecret, endGame, markDone, newOpen } from '../../engine/turns.ts';
import type { Card } from '../../kit/cards/cards.ts';
import { PASS, spellingFault, wordOf, writeMoves } from './notation.ts';
import {
  type Codebreaker,
  type CodebreakerOpen,
  type CodebreakerOptions,
  type Contestant,
  MOST_REFUSALS,
  type ShownWord,
} from './state/index.ts';
import { LETTER_CARDS, RACK, SHORTEST } from './state/letters.ts';
import { isWord, longestWords, spellsAWord, wordsOf } from './word-list/index.ts';

/** Who sees a seat's rack and tries. */
const watchers = (seats: number, seat: Seat): Audience => (seats === 1 ? EVERYONE : only(seat));

/** Deals a rack, and again while it has no word. It gives nothing where the whole deck has none. */
export function dealRack(deck: Card[], chance: Chance, audience: Audience): Card[] | undefined {
  for (;;) {
    const rack: Card[] = [];
    while (rack.length < RACK) rack.push(chance.draw(deck, audience));
    if (spellsAWord(rack)) return rack;
    deck.push(...rack);
    // Only the twelve cards left for a third rack can be so poor.
    if (deck.length < 2 * RACK && !spellsAWord(deck)) return undefined;
  }
}

export function start(
  seats: number,
  options: CodebreakerOptions,
  chance: Chance,
  tell?: Tell<Codebreaker>,
): State<Codebreaker> {
  const deck = LETTER_CARDS.slice();
  const own: Contestant[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const rack = dealRack(deck, chance, watchers(seats, seat));
    if (!rack) return start(seats, options, chance, tell);
    own.push({ rack, word: '', refused: [] });
  }
  for (let seat = 0; seat < seats; seat++) {
    tell?.(watchers(seats, seat), { type: 'deal', seat, rack: [...own[seat].rack] });
  }
  const open = newOpen<CodebreakerOpen>(seats, options, {
    watched: seats === 1 ? [...own[0].rack] : null,
    answers: [],
  });
  chooseInSecret(open, allSeats(seats), options.seconds * 1000);
  return { open, own, vault: null };
}

/** For bots only: to a player this list would give the answer away. */
export function moves(_open: CodebreakerOpen, { rack }: Contestant, _seat: Seat, out: Int32Array): number {
  out[0] = PASS;
  return writeMoves(wordsOf(rack), rack, out, 1);
}

/** A try that is not in the word list is a legal move all the same: it uses up one of five. */
export function refusal({ own }: View<Codebreaker>, move: Move): string | undefined {
  if (move === PASS) return undefined;
  const word = wordOf(move, own.rack);
  if (word.length < SHORTEST) return 'A word has two letters or more.';
  return own.refused.includes(word) ? `You have tried ${word} already.` : spellingFault(word, own.rack);
}

const answersOf = (own: readonly Contestant[]): ShownWord[] =>
  own.map(({ rack, word }) => ({ rack: [...rack], word, longest: longestWords(rack) }));

function show({ open, own }: State<Codebreaker>, tell?: Tell<Codebreaker>): void {
  open.answers = answersOf(own);
  endGame(open);
  tell?.(EVERYONE, { type: 'show', answers: answersOf(own), reveals: true });
}

function handIn(state: State<Codebreaker>, seat: Seat, word: string, tell?: Tell<Codebreaker>): void {
  state.own[seat].word = word;
  if (!includes(state.open.acting, seat)) return;
  if (markDone(state.open, seat)) show(state, tell);
  else tell?.(EVERYONE, { type: 'done', seat });
}

export function play(
  state: State<Codebreaker>,
  seat: Seat,
  move: Move,
  _chance: Chance,
  tell?: Tell<Codebreaker>,
): void {
  const { rack, refused } = state.own[seat];
  const word = wordOf(move, rack);
  if (move === PASS || isWord(word)) {
    handIn(state, seat, word, tell);
    return;
  }
  refused.push(word);
  const triesLeft = MOST_REFUSALS - refused.length;
  tell?.(watchers(state.open.seats, seat), { type: 'refused', seat, word, triesLeft });
  if (triesLeft === 0) handIn(state, seat, '', tell);
}

const ACCEPT = 'accept ';

/** The game master may accept any refused word that is longer than what its player has handed in. */
export function rulings({ open, own }: State<Codebreaker>): Ruling[] {
  if (open.mode === 'over') return [];
  return own.flatMap(({ refused, word }, seat) =>
    refused
      .filter((tried) => tried.length > word.length)
      .map((tried) => ({ ruling: ACCEPT + tried, seat, label: `Accept ${tried}` })),
  );
}

export function input(state: State<Codebreaker>, given: HostInput, _chance: Chance, tell?: Tell<Codebreaker>): void {
  if (given.type === 'timeout') {
    tell?.(EVERYONE, { type: 'timeout' });
    show(state, tell);
  } else if (given.type === 'ruling' && given.seat !== undefined) {
    const word = given.ruling.slice(ACCEPT.length);
    tell?.(watchers(state.open.seats, given.seat), { type: 'accepted', seat: given.seat, word });
    handIn(state, given.seat, word, tell);
  }
}

export function payoff({ answers }: CodebreakerOpen, seat: Seat): number {
  const answer = answers[seat];
  if (!answer?.word) return 0;
  if (answers.length === 1) return answer.word.length >= answer.longest[0].length ? 1 : 0;
  return shareOfWin(
    answers.map(({ word }) => word.length),
    seat,
  );
}
