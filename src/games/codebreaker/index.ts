import type { Chance } from '../../engine/chance.ts';
import type { Game, State, View } from '../../engine/contract/index.ts';
import { NOBODY, seatList } from '../../engine/seats.ts';
import { copyData, copyOpen } from '../../engine/state.ts';
import { bot } from './bots/index.ts';
import { info } from './info.ts';
import { read, write } from './notation.ts';
import { dealRack, input, moves, payoff, play, refusal, rulings, start } from './rules.ts';
import { solver } from './solver/index.ts';
import type { Codebreaker, CodebreakerOpen, Contestant } from './state/index.ts';
import { LETTER_CARDS, letterOf, lettersOf, RACK } from './state/letters.ts';
import { loadWords } from './word-list/index.ts';
import { describe, outcome, winnersOf } from './words.ts';

const PACE = { deal: 0, refused: 0, accepted: 0, done: 0, timeout: 500, show: 2200 };

function imagine(view: View<Codebreaker>, memory: null, chance: Chance): State<Codebreaker> {
  const deck = LETTER_CARDS.filter((card) => !view.own.rack.includes(card));
  const own: Contestant[] = [];
  for (const seat of seatList(view.open.seats)) {
    const rack = seat === view.seat ? view.own.rack : dealRack(deck, chance, NOBODY);
    if (!rack) return imagine(view, memory, chance);
    own.push(seat === view.seat ? copyData(view.own) : { rack, word: '', refused: [] });
  }
  return { open: copyOpen(view.open), own, vault: null };
}

function ending(open: CodebreakerOpen): string {
  const winners = winnersOf(open).length;
  if (winners === 0) return 'failure';
  return winners === 1 ? 'success' : 'shared success';
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const codebreaker: Game<Codebreaker> = {
  info,
  version: 1,
  secrets: true,
  options: {
    seconds: {
      kind: 'number',
      default: 90,
      min: 0,
      max: 3600,
      label: 'Seconds to find a word',
      about: '0 for no limit.',
    },
  },
  // One timer cannot be fair to people who take turns with the screen.
  oneScreenOptions: { seconds: 0 },
  load: loadWords,

  start,
  moves,
  refusal,
  forms: ({ own }) => [`word WORD, spelt from ${lettersOf(own.rack)}`, 'pass'],
  play,
  input,
  payoff,

  write,
  read,
  describe,
  pace: (event) => PACE[event.type],
  outcome,

  imagine,
  bot,

  measures: [
    {
      name: 'length',
      about: 'Letters in a word handed in, a pass counting as 0',
      of: ({ open }) => mean(open.answers.map(({ word }) => word.length)),
    },
    {
      name: 'longest',
      about: "Letters in a rack's longest inoffensive word",
      of: ({ open }) => mean(open.answers.map(({ longest }) => longest[0].length)),
    },
  ],
  ending,
  score: ({ own }, seat) => own[seat].word.length,
  pieces: (event) =>
    event.type === 'deal' ? event.rack.map((card) => ({ seat: event.seat, piece: letterOf(card), how: 'drew' })) : [],
  audit: ({ own }) =>
    new Set(own.flatMap(({ rack }) => rack)).size === RACK * own.length ? undefined : 'A card is lost or doubled.',

  scene: {
    beats: () => [
      { id: 'success', label: 'The code is cracked' },
      { id: 'failure', label: 'The code holds' },
    ],
    reached: (open) => (open.mode !== 'over' ? [] : [winnersOf(open).length > 0 ? 'success' : 'failure']),
    conceded: (winners) => [winners.length > 0 ? 'success' : 'failure'],
    endings: ['success', 'shared success', 'failure'],
    rulings,
  },
  solver,
};

export default codebreaker;
