// Gallery games with a flaw planted in each, and their sound twins, which have a harmless change in the same place.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FlawKind } from '../../src/lab/verdict/check.ts';

export interface Plant {
  kind: FlawKind;
  /** The gallery's game. */
  game: string;
  /** A piece of its source, and what takes its place. */
  from: string;
  flawed: string;
  sound: string;
  /** For both, to keep the games short. */
  set?: string[];
  /** Games with `medium` bots, which are slow. A strategy can be called as good as thinking only where they play. */
  medium?: number;
}

const PRIZE = 'const best = highest(t.seats, (seat) => t.of(seat).bids.top?.value ?? 0);';
const bidding = (bid: string): string => `const best = highest(t.seats, (seat) => ${bid});`;
const BID = '(t.of(seat).bids.top?.value ?? 0)';
const WON = "sum(t.of(seat).won.cards, 'value')";
const SHORT_GOOFSPIEL = ['highestCard=7'];
const SHORT_PICNIC = ['handSize=5'];
const card = (name: string, copies: number, from: number, flawed: number, sound: number) => {
  const row = (points: number): string => `'${name}', copies: ${copies}, points: ${points}`;
  return { game: 'drafting', from: row(from), flawed: row(flawed), sound: row(sound), set: SHORT_PICNIC };
};
const otherAction = (effect: string): string =>
  `{ together: ['keep', 'nibble'] }|actions: (action) => ({ nibble: action('').card('card', (t) => t.hand).do((t, { card }) => { t.hand.move(card, t.eaten); ${effect} }),`;

/** Where `from` and its replacements hold a bar, each part is a change of its own. */
export const PLANTS: readonly Plant[] = [
  {
    kind: 'seat',
    game: 'sealed-auction',
    from: "sum(t.of(seat).bought.cards, 'worth')",
    flawed: "sum(t.of(seat).bought.cards, 'worth') + (seat === 0 ? 3 : 0)",
    sound: "sum(t.of(seat).bought.cards, 'worth') + 3",
  },
  {
    kind: 'skipped',
    game: 'drafting',
    from: "{ together: 'keep' }|actions: (action) => ({",
    flawed: otherAction('t.points -= 2;'),
    sound: otherAction('t.points += 2.5;'),
    set: SHORT_PICNIC,
  },
  {
    kind: 'early',
    game: 'goofspiel',
    from: 't.prize.deal(best',
    flawed:
      'if (best.length === 1 && t.seats.every((seat) => t.of(seat).won.isEmpty)) t.box.move(t.box.cards.slice(-5), t.of(best[0]).won);\nt.prize.deal(best',
    sound: 'if (t.round === 1) t.say("The bidding is open.");\nt.prize.deal(best',
    set: SHORT_GOOFSPIEL,
  },
  {
    kind: 'late',
    game: 'drafting',
    from: 't.of(seat).points += points;',
    flawed: 't.of(seat).points += points + (t.round === t.options.picnics ? t.roll(100) : 0);',
    sound: 't.of(seat).points += points + (t.round === t.options.picnics ? t.roll(2) : 0);',
    set: ['handSize=4', 'picnics=3'],
  },
  {
    kind: 'runaway',
    game: 'goofspiel',
    from: PRIZE,
    flawed: bidding(`${BID} + ${WON} / 2`),
    sound: bidding(`${BID} + t.round`),
    set: SHORT_GOOFSPIEL,
  },
  {
    kind: 'choices',
    game: 'goofspiel',
    from: PRIZE,
    flawed: 'const best = [t.pick(t.seats)];',
    sound: bidding(`2 * ${BID}`),
    set: SHORT_GOOFSPIEL,
  },
  {
    kind: 'simple',
    medium: 120,
    game: 'sealed-auction',
    from: 't.of(buyer).coins.pay(t.of(buyer).offer.reveal())',
    flawed: 't.of(buyer).offer.reveal()',
    sound: 't.of(buyer).coins.pay(Math.max(0, t.of(buyer).offer.reveal()))',
  },
  { kind: 'strong', ...card('Pie', 8, 3, 12, 3.5) },
  { kind: 'weak', ...card('Apple', 14, 2, -6, 1.5) },
  {
    kind: 'option',
    game: 'sealed-auction',
    from: 'options: { lots: 5 }',
    flawed: 'options: { lots: 5, reserve: 2 }',
    sound: 'options: { lots: 6 }',
  },
];

/** Each has a trick that is as good as thinking. Its twin is the game as it stands. */
export const TACTICS: readonly Plant[] = [
  {
    game: 'sealed-auction',
    from: 't.of(buyer).coins.pay(t.of(buyer).offer.reveal())',
    flawed: 't.of(buyer).offer.reveal()',
  },
  {
    game: 'goofspiel',
    from: 't.prize.deal(best',
    flawed: 'for (const seat of t.seats) t.of(seat).bids.dealAll(t.of(seat).hand);\nt.prize.deal(best',
    set: ['highestCard=6'],
  },
  {
    game: 'drafting',
    from: "sum(basket.cards, 'points')",
    flawed: "20 * sum(basket.cards, 'points')",
    set: SHORT_PICNIC,
  },
].map((plant) => ({ ...plant, kind: 'simple', sound: plant.from, medium: 120 }));

/** Writes one version of a game under `folder`, and gives its path. */
export function writePlanted(folder: string, plant: Plant, version: 'flawed' | 'sound'): string {
  let source = readFileSync(new URL(`../../examples/games/${plant.game}/game.ts`, import.meta.url), 'utf8');
  // With short hands the lab finds the Lemonade's bonus too strong, which would leave no twin sound.
  source = source.replace('thirstiest[0] === seat ? 5 : 0', 'thirstiest[0] === seat ? 1 : 0');
  for (const [at, from] of plant.from.split('|').entries()) {
    if (!source.includes(from)) throw new Error(`${plant.game} no longer holds ${from}`);
    source = source.replace(from, plant[version].split('|')[at]);
  }
  const own = join(folder, `${plant.game}-${plant.kind}-${version}`);
  mkdirSync(own, { recursive: true });
  writeFileSync(join(own, 'game.ts'), source);
  return join(own, 'game.ts');
}

/** The budgets are in games, so that a run repeats on any machine. */
export const argumentsFor = (file: string, { set = [], medium = 0 }: Plant): string[] => [
  ...[file, '--json', '--threads', '1', '--games', '600'],
  ...['--games-at', 'hard=0', '--games-at', `medium=${medium}`],
  ...set.flatMap((setting) => ['--set', setting]),
];
