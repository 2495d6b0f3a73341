import { expect } from 'vitest';
import { Match } from '../../engine/match.ts';
import { readOptions } from '../../engine/options.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import game from './index.ts';
import { NOWHERE, nameOf, readSquare } from './map/squares.ts';
import { buildingsLeft } from './rules/position.ts';
import { KIND_NAMES } from './state.ts';

/** A lot that comes out as the `index`th of those in the draw. Plain numbers are dice. */
export const lot = (index) => index + 1;

/** A position from rows of symbols, which need not be a whole map: what it lacks is put far below, out of the way. */
export function optionsFor(rows, extra = {}) {
  const width = Math.max(12, ...rows.map((row) => row.length));
  const spare = (symbols) =>
    [...symbols].map((symbol) => (rows.join('').includes(symbol) ? '..' : `.${symbol}`)).join('');
  const all = [...rows, '', '', '', spare('CFG'), '', '', '', spare('cfg'), ''];
  return readOptions(game.options, { map: all.map((row) => row.padEnd(width, '.')).join('\n'), ...extra });
}

export class Field {
  match;

  constructor(rows, extra = {}) {
    this.match = Match.start(game, 2, optionsFor(rows, extra), new ScriptedChance([]));
  }

  get war() {
    return this.match.state.open;
  }

  get legal() {
    return this.match.legal(this.war.turn);
  }

  /** Plays a batch with exactly these dice, and gives its events. */
  play(moves, ...dice) {
    const chance = new ScriptedChance(dice.map((die) => die - 1));
    const told = this.match.move(this.war.turn, moves, chance);
    expect(chance.unused, 'dice left over').toBe(0);
    return told.map(({ event }) => event);
  }

  /** Goes to the Move phase with no muster, so that only the soldiers in the picture are on the board. */
  roll(first = 6, second = 6) {
    this.war.phase = 'roll';
    this.play('roll', first, second);
    return this;
  }

  move(...ways) {
    for (const [from, to] of ways.map((way) => way.split(' '))) this.play([`pick ${from}`, `to ${to}`]);
    return this;
  }

  end(...dice) {
    return this.play('end', ...dice);
  }

  /** A turn in which nobody moves or burns. */
  pass(...dice) {
    this.roll().end(...dice);
    if (this.war.phase === 'fire') this.end();
    return this;
  }

  destinations(from) {
    this.play(`pick ${from}`);
    const squares = this.legal.map((move) => move.slice('to '.length));
    this.war.picked = -1;
    return squares;
  }

  /** Those on a square: "Red Infantry". */
  on(square) {
    const { at, side, kind } = this.war;
    return [...at.keys()]
      .filter((id) => at[id] === readSquare(square))
      .map((id) => `${game.roles[side[id]]} ${KIND_NAMES[kind[id]]}`);
  }

  generalAt(seat) {
    return this.war.at[seat] === NOWHERE ? undefined : nameOf(this.war.at[seat]);
  }

  left(seat, terrain) {
    return buildingsLeft(this.war, seat, terrain);
  }

  /** Who won, and how. */
  get result() {
    return this.match.over ? [this.match.payoffs(), game.ending(this.war)] : undefined;
  }
}
