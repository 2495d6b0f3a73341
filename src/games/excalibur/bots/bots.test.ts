import { describe, expect, test } from 'vitest';
import { chooseMoves } from '../../../bots/think.ts';
import { SeededChance } from '../../../engine/chance.ts';
import { readOptions } from '../../../engine/options.ts';
import { summarise } from '../../../lab/run/simulate.ts';
import { tallyGames } from '../../../lab/run/tally.ts';
import game from '../index.ts';
import { readSquare, touches } from '../map/squares.ts';
import { Field } from '../war.fixture.ts';

/** With the rest of the map too far off to tempt a bot. */
const apart = (rows) => new Field([...rows, ...Array(30).fill('')]);

const thoughtBy = (level, field) =>
  chooseMoves(game, level, field.match.view(field.war.turn), null, new SeededChance(1));

/** Plays a bot's marches, and stops short of the dice. */
function marchedBy(level, field) {
  const moves = thoughtBy(level, field);
  const marches = moves.slice(0, moves.indexOf('end'));
  if (marches.length > 0) field.play(marches);
  return field;
}

const beside = ({ war }, square, seat) =>
  war.at.filter((at, id) => war.side[id] === seat && touches(at, readSquare(square))).length;

describe.each(['medium', 'hard'])('the %s bot', (level) => {
  const thought = (field) => thoughtBy(level, field);
  const marched = (field) => marchedBy(level, field);

  test('raids the last farm', () => {
    const field = new Field(['K.....f']).roll(2, 2);
    field.play(thought(field));
    expect(field.result).toEqual([[1, 0], 'farms burned']);
  });

  test('closes the ring round a castle', () => {
    const field = apart(['II....', 'II..c.', '......']).roll(3, 3);
    field.play(thought(field));
    expect(field.result).toEqual([[1, 0], 'castles captured']);
  });

  test('guards its last farm from a raider', () => {
    const field = marched(new Field(['I.F.......k', 'I']).roll(1, 2));
    expect(field.on('C1').length + beside(field, 'C1', 0)).toBeGreaterThan(0);
  });

  test('garrisons a castle that an army is coming at', () => {
    const field = marched(apart(['II.......ii', 'II.C.....ii', 'II.......ii']).roll(1, 2));
    expect(field.on('D2').length).toBeGreaterThan(0);
  });

  test('takes its General out of reach', () => {
    const field = marched(new Field([`${'.'.repeat(14)}G.....ii`, 'F']).roll(4, 4));
    expect(field.war.at[0] % 128).toBeLessThan(10);
  });

  test('chases a captor', () => {
    const field = apart(['Gi', '', '', '....K...K']).pass(1, 6).pass().roll(4, 4);
    expect(beside(marched(field), 'B1', 0)).toBe(2);
  });

  test('brings a captive home, and makes room for him at the walls', () => {
    const field = new Field(['Ig..I.', '...ICI', '....I.']).pass(6, 1).pass().roll(3, 3);
    field.play(thought(field));
    expect(field.result).toEqual([[1, 0], 'General executed']);
  });

  test('burns a bridge in the face of an army, but not in front of its own', () => {
    const river = (rows) => [...rows, ...Array(8).fill('.....~......'), '.....:......'];
    const fires = (rows) => {
      const field = new Field(river(rows)).roll();
      field.end();
      return thought(field);
    };
    expect(fires(['F...I=..kk.f', '.....~..kk..', '.C...~..ii..', 'G....~....c.'])).toEqual(['burn F1 from E1', 'end']);
    expect(fires(['F.KKI=.....f', '..KK.~......', '.C...~......', 'G....~....c.'])).toEqual(['end']);
  });

  test('finishes a move that somebody else began', () => {
    const field = new Field(['K.....f']).roll(2, 2);
    field.play('pick A1');
    expect(thought(field)[0]).toMatch(/^to /);
  });
});

test('the hard bot posts a watch on its last farm with no enemy near', () => {
  const field = marchedBy('hard', apart(['F...III']).roll(2, 2));
  expect(field.on('A1').length + beside(field, 'A1', 0)).toBeGreaterThan(0);
});

test('the hard bot goes out of its way to burn the last manor', () => {
  expect(beside(marchedBy('hard', apart(['m....K']).roll(2, 2)), 'A1', 0)).toBe(1);
});

test.each([
  ['easy', 'random', 20],
  ['medium', 'easy', 80],
  ['hard', 'medium', 120],
])('%s beats %s with 95%% confidence', (level, below, games) => {
  const options = readOptions(game.options, { map: 'border-raid' });
  const setup = { game: { id: game.info.id }, bots: [level, below], options, seed: 1, rotate: true };
  expect(summarise(game, setup, tallyGames(game, setup, 0, games)).seats[0].low).toBeGreaterThan(0.5);
});
