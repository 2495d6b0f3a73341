import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { SeededChance } from '../../src/engine/chance.ts';
import { findFaults } from '../../src/engine/conformance/index.ts';
import { listMoves } from '../../src/engine/moves.ts';
import { readOptions } from '../../src/engine/options.ts';
import { firstSeat, seatList } from '../../src/engine/seats.ts';
import { copyState, viewOf } from '../../src/engine/state.ts';
import { loadBuiltInGame } from '../../src/games/load.ts';
import { buildGame, GALLERY, GALLERY_FOLDER, galleryGame } from '../support/gallery.ts';
import { makeFolder } from '../support/server.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const SHORT = { hearts: { hands: 2 }, 'deck-builder': { mostTurns: 8 }, 'liars-dice': { dice: 2 } };
const fewSeats = (game) => ({ ...game, info: { ...game.info, seats: [game.info.seats[0], game.info.seats[0]] } });

test.each(GALLERY)('%s keeps the contract', async (name) => {
  expect(findFaults(await galleryGame(name), { games: 1, fixed: SHORT[name] ?? {} })).toEqual([]);
});

const nextMoves = (game, state) => listMoves(game, viewOf(state, firstSeat(state.open.acting)));

function playOut(game, seats, options, chance, onMove = (_seat, _text) => {}) {
  const state = game.start(seats, readOptions(game.options, options), chance);
  let moves = 0;
  for (; state.open.mode !== 'over'; moves++) {
    const [seat, legal] = [firstSeat(state.open.acting), nextMoves(game, state)];
    const move = legal[chance.below(legal.length)];
    onMove(seat, game.write(move, viewOf(state, seat)));
    game.play(state, seat, move, chance);
  }
  return { state, moves };
}

/** The number of different positions after each move, from the first. */
function positionsByDepth(game, options, depth) {
  let layer = [game.start(2, readOptions(game.options, options), new SeededChance(0))];
  return seatList(depth).map(() => {
    const next = new Map();
    for (const state of layer.filter(({ open }) => open.mode !== 'over')) {
      for (const move of nextMoves(game, state)) {
        const copy = copyState(state);
        game.play(copy, firstSeat(state.open.acting), move, new SeededChance(0));
        next.set(String(copy.open.cells), copy);
      }
    }
    layer = [...next.values()];
    return layer;
  });
}

describe('known answers', () => {
  test('random Kuhn poker gives the first player an eighth of a chip', async () => {
    const game = await galleryGame('kuhn-poker');
    const mean = (values) => values.reduce((total, value) => total + value) / values.length;
    const value = (state) =>
      state.open.mode === 'over'
        ? state.open.scores[0]
        : mean(
            nextMoves(game, state).map((move) => {
              const copy = copyState(state);
              game.play(copy, firstSeat(state.open.acting), move, null);
              return value(copy);
            }),
          );
    const deal = (places) => ({ draw: (bag) => bag.splice(places.shift(), 1)[0] });
    const deals = [0, 1, 2].flatMap((first) => [0, 1].map((second) => deal([first, second])));
    expect(mean(deals.map((chance) => value(game.start(2, readOptions(game.options), chance))))).toBeCloseTo(0.125, 12);
  });

  test('four in a row has the known counts of positions, and of first wins', async () => {
    const layers = positionsByDepth(await galleryGame('four-in-a-row'), {}, 7);
    expect(layers.map(({ length }) => length)).toEqual([7, 49, 238, 1120, 4263, 16_422, 54_859]);
    expect(layers[6].filter(({ open }) => open.mode === 'over')).toHaveLength(728);
  });

  test('Hex on three by three has 5,514 positions, and no draw', async () => {
    const layers = positionsByDepth(await galleryGame('hex'), { size: 3 }, 9);
    expect(1 + layers.flat().length).toBe(5514);
    expect(layers[8].every(({ open }) => open.result.payoffs.includes(1))).toBe(true);
  });

  test('a hand of Hearts has 26 points', async () => {
    const game = await galleryGame('hearts');
    for (let seed = 0; seed < 50; seed++) {
      const { state } = playOut(game, 4, { hands: 1 + (seed % 4) }, new SeededChance(seed));
      expect(state.open.scores.reduce((total, score) => total + score)).toBe(-26 * (1 + (seed % 4)));
    }
  });

  test('in the deck builder each player owns exactly what they gained', async () => {
    const game = await galleryGame('deck-builder');
    const [{ cards }] = game.decks(readOptions(game.options));
    for (let seed = 0; seed < 30; seed++) {
      const gained = seatList(3).map(() => [...new Array(7).fill('Penny'), ...new Array(3).fill('Cottage')]);
      const onMove = (seat, text) => text.startsWith('buy ') && gained[seat].push(text.slice(4));
      const { open, own, vault } = playOut(game, 3, {}, new SeededChance(seed), onMove).state;
      const { piles } = game.display({ seat: 0, open, own: own[0] });
      const owned = seatList(3).map((seat) =>
        piles
          .filter((pile) => pile.seat === seat)
          .flatMap(
            ({ id, visibility }) =>
              ({ all: open.piles, owner: own[seat].hands, count: vault.faceDown })[visibility][id],
          )
          .map((kind) => cards[kind].name),
      );
      expect(owned.map((names) => names.sort())).toEqual(gained.map((names) => names.sort()));
    }
  });

  test.each([
    ['bugs', 2, {}],
    ['bugs', 4, {}],
    ['mango', 2, { slaps: 'lots' }],
    ['mango', 5, { slaps: 'lots' }],
  ])('%s for %i has the same distributions as the built-in game', async (id, seats, options) => {
    const GAMES = 3000;
    const sample = (game, given, score) => {
      const chance = new SeededChance(game.info.id.length);
      const rows = seatList(GAMES).map(() => {
        const { state, moves } = playOut(game, seats, given, chance);
        return [moves, ...[0, seats - 1].flatMap((seat) => [game.payoff(state.open, seat), score(state, seat)])];
      });
      return rows[0].map((_, column) => rows.map((row) => row[column]).sort((a, b) => a - b));
    };
    const [builtIn, kit] = [await loadBuiltInGame(id), await galleryGame(id)];
    const theirs = sample(builtIn, options, (state, seat) =>
      state.open.holder === seat ? -1 : builtIn.score(state, seat),
    );
    const ours = sample(kit, {}, (state, seat) => kit.score(state, seat));
    // The Kolmogorov-Smirnov distance, against its bound at one in a thousand.
    for (const [column, values] of ours.entries()) {
      const below = (all, value) => all.findLastIndex((other) => other <= value) / GAMES;
      const gaps = [...new Set(values)].map((value) => Math.abs(below(values, value) - below(theirs[column], value)));
      expect(Math.max(...gaps), `column ${column}`).toBeLessThan(1.95 * Math.sqrt(2 / GAMES));
    }
  });
});

test.each([
  [
    "a rival's card, beside a right reveal",
    'hearts',
    't.led ||= card.suit;',
    "$& t.say(t.of(t.next).hand.top?.name ?? '');",
  ],
  [
    'the top of a face-down pile',
    'goofspiel',
    '(t) => t.prizes.deal(t.prize),',
    "$& (t) => t.say(t.prizes.top?.name ?? ''),",
  ],
  ['a passed card', 'hearts', 't.hand.move(cards, t.of(passesTo(t)).hand)', '[$&, t.say(cards[0].name)]'],
  ['a losing bid', 'sealed-auction', 't.offer.set(amount)', "[$&, t.say(amount > 3 ? 'Bold.' : 'Shy.')]"],
  ['private dice', 'liars-dice', 't.data.bidder = t.seat;', '$& t.data.hint = t.cup.value[0];'],
  ['a role', 'werewolf', 't.of(player).votes++', "[$&, t.say(isWolf(t, t.seat) ? 'A growl.' : 'A sigh.')]"],
  [
    'a private line to the wrong seat',
    'werewolf',
    't.of(player).votes++',
    "[$&, t.tell(t.next, '' + t.role.top?.name)]",
  ],
  ['a secret move', 'werewolf', 't.bite.set(', "t.say('{me} looks at {' + player + '}.'); $&"],
  ['a hand, by who is asked', 'deck-builder', '!t.of(seat).hand.isEmpty', "t.of(seat).hand.countOf('Cottage') > 0"],
  [
    'a hand, by an undeclared effect',
    'go-fish',
    'refill(asked);',
    '$& if (asked.hand.holds(({ rank }) => rank === 14)) t.roll();',
  ],
])('check finds the leak of %s', async (what, name, from, to) => {
  const source = readFileSync(join(GALLERY_FOLDER, name, 'game.ts'), 'utf8');
  expect(source).toContain(from);
  const planted = join(folder, what.replace(/\W/g, ''));
  mkdirSync(planted);
  writeFileSync(join(planted, 'game.ts'), source.replace(from, to));
  const game = await buildGame(planted);
  const [fault] = findFaults(fewSeats(game), {
    games: 30,
    firstOnly: true,
    fixed: name === 'hearts' ? SHORT.hearts : {},
  });
  expect(fault?.check).toBe('secrets');
});
