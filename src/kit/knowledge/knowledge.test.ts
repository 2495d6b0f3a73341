// `imagine` against plain enumeration: small random scripts of moves, shuffles and peeks are played in every possible way.
import { describe, expect, test } from 'vitest';
import { SeededChance, takeAt } from '../../engine/chance.ts';
import { readOptions } from '../../engine/options.ts';
import { includes } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { defineGame } from '../define/define-game.ts';
import { prepare, samplePiles } from './sample.ts';

const FACE_DOWN = ['deck', 'left', 'right'];
const HIDDEN = [...FACE_DOWN, 'hand 0', 'hand 1', 'hand 2'];
const pileOf = (t, name) => (name.startsWith('hand') ? t.of(Number(name[5])).hand : t[name]);

/** Steps that are the same whatever the cards are. A card leaves a hand at random, as a player's choice may. */
function randomScript(chance, length, total) {
  const counts = { ...Object.fromEntries(HIDDEN.map((name) => [name, 0])), deck: total, table: 0 };
  const pick = (items) => items[chance.below(items.length)];
  return Array.from({ length }, () => {
    const from = pick(Object.keys(counts).filter((name) => counts[name] > 0));
    const kind = from === 'table' ? 0 : chance.below(10);
    if (kind === 9) return { from, shuffles: FACE_DOWN.includes(from), asks: chance.below(4) };
    if (kind === 8) return { from, shuffles: FACE_DOWN.includes(from), asks: -1 };
    if (kind === 7 && FACE_DOWN.includes(from)) return { from, showsTo: chance.below(3) };
    const to = pick([...HIDDEN, 'hand 1', 'hand 1', 'table'].filter((name) => name !== from));
    counts[from]--;
    counts[to]++;
    return { from, to };
  });
}

function run(t, { from, to, shuffles, asks, showsTo }) {
  const pile = pileOf(t, from);
  if (to) pile[from.startsWith('hand') ? 'dealAtRandom' : 'deal'](pileOf(t, to));
  else if (showsTo !== undefined) pile.show(showsTo, { count: 1 });
  else if (shuffles) pile.shuffle();
  // "It holds one" would favour piles that hold more, as the card that a player names does, so only one card is asked of.
  else if (asks >= 0 && pile.count === 1) pile.revealWhether(({ number }) => number === asks || number === 0);
  else if (asks === -1) pile.dealAtRandom(pile);
}

const gameOf = (script, copies) =>
  defineGame({
    name: 'Script',
    seats: 3,
    cards: copies.map((count, number) => ({ name: `Card ${number}`, number, copies: count })),
    piles: { left: 'face down', right: 'face down', table: 'face up', hand: 'hand' },
    actions: (action) => ({ wait: action() }),
    flow: [
      (t) => {
        for (const step of script) run(t, step);
      },
      'wait',
    ],
  });

function played(game, options, chance) {
  const memory = game.memory.start(0, 3);
  const seen = [];
  const state = game.start(3, options, chance, (audience, event) => {
    if (!includes(audience, 0)) return;
    seen.push({ ...event, reveals: undefined });
    game.memory.remember(memory, event, 0);
  });
  return { state, memory, seen: JSON.stringify(seen) };
}

/** Calls `visit` with a chance for each way that the draws can go, and then `weigh` with how likely that way was. */
function everyWay(visit, weigh) {
  for (let path = []; ; ) {
    const bounds = [];
    const below = (bound) => path[bounds.push(bound) - 1] ?? 0;
    const result = visit({ below, draw: (bag) => takeAt(bag, below(bag.length)) });
    weigh(result, 1 / bounds.reduce((all, bound) => all * bound, 1));
    path = bounds.map((_, at) => path[at] ?? 0);
    while (path.length > 0 && path.at(-1) + 1 === bounds[path.length - 1]) path.pop();
    if (path.length === 0) return;
    path[path.length - 1]++;
  }
}

/** Where every hidden card is. The order of a hand means nothing. */
function layoutOf({ own, vault }, chance) {
  const pools = vault.pools.map((pool) => [...pool]);
  const faceDown = vault.faceDown.map((pile) => pile.map((card) => (card >= 0 ? card : chance.draw(pools[~card]))));
  return JSON.stringify([faceDown, own.map(({ hands }) => hands.flat().sort())]);
}

const add = (tally, key, weight) => tally.set(key, (tally.get(key) ?? 0) + weight);

describe.each([
  ['that all differ', [1, 1, 1, 1]],
  ['with copies', [2, 2, 1]],
])('on cards %s', (_cards, copies) => {
  test('imagine gives just the states that fit, each about as often as it is likely', () => {
    const SAMPLES = 1500;
    const total = copies.reduce((sum, count) => sum + count);
    let [uncertain, worst] = [0, 0];
    for (let seed = 0; seed < 60; seed++) {
      const chance = new SeededChance(seed, total);
      const game = gameOf(randomScript(chance, 7 + (seed % 5), total), copies);
      const options = readOptions(game.options);
      const real = played(game, options, chance);
      const exact = new Map();
      everyWay(
        (way) => {
          const { state, seen } = played(game, options, way);
          return seen === real.seen ? layoutOf(state, way) : null;
        },
        (layout, weight) => layout && add(exact, layout, weight),
      );
      const whole = [...exact.values()].reduce((sum, weight) => sum + weight);
      const imagined = new Map();
      for (let sample = 0; sample < SAMPLES; sample++) {
        add(imagined, layoutOf(game.imagine(viewOf(real.state, 0), real.memory, chance), chance), 1);
      }
      expect(
        [...imagined.keys()].filter((layout) => !exact.has(layout)),
        `seed ${seed}`,
      ).toEqual([]);
      for (const [layout, weight] of exact) {
        const share = weight / whole;
        const spread = Math.sqrt((share * (1 - share)) / SAMPLES) + 1e-9;
        worst = Math.max(worst, Math.abs((imagined.get(layout) ?? 0) / SAMPLES - share) / spread);
      }
      expect(worst, `seed ${seed}, in standard errors`).toBeLessThan(4.5);
      if (exact.size > 2) uncertain++;
    }
    expect(uncertain).toBeGreaterThan(30);
  });
});

test('hands that each lack a suit are dealt evenly, where a plain shuffle would hardly ever fit', () => {
  // Three hands of six from three suits of six. Hand h lacks suit h, so with k cards of one suit in one hand all follows.
  const suit = (number) => [0, 1, 2, 3, 4, 5].map((card) => 6 * number + card);
  const groups = [0, 1, 2].map((hand) => ({ mix: 0, kinds: [...suit((hand + 1) % 3), ...suit((hand + 2) % 3)] }));
  const piles = groups.map((_, hand) => new Array(6).fill(~hand));
  const knowledge = { piles, groups, mixes: [{ inputs: [0, 1, 2].flatMap(suit), seen: [] }], changes: 0 };
  const ways = [1, 6, 15, 20, 15, 6, 1].map((choices) => choices ** 3);
  const chance = new SeededChance(1);
  const counts = ways.map(() => 0);
  for (let sample = 0; sample < 4000; sample++) {
    const hands = samplePiles(knowledge, 18, chance);
    expect(hands.some((cards, hand) => cards.some((card) => suit(hand).includes(card)))).toBe(false);
    counts[hands[0].filter((card) => suit(1).includes(card)).length]++;
  }
  for (const [k, count] of counts.entries()) expect(Math.abs(count / 4000 - ways[k] / 15_184)).toBeLessThan(0.03);
});

test('after a long game with copies, reshuffles and hidden passes, nothing has to be forgotten', () => {
  for (let seed = 0; seed < 20; seed++) {
    const chance = new SeededChance(seed);
    const game = gameOf(randomScript(chance, 300, 40), new Array(10).fill(4));
    const { state, memory } = played(game, readOptions(game.options), chance);
    expect(prepare(memory, 10).isBlurred, `seed ${seed}`).toBe(false);
    expect(game.audit(game.imagine(viewOf(state, 0), memory, chance))).toBeUndefined();
  }
});
