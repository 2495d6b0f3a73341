import { pick } from '../../engine/chance.ts';
import type { Bot, Game, View } from '../../engine/contract/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Options } from '../../engine/options.ts';
import type { Rule } from '../../engine/strategy.ts';
import { type Features, featuresOf, type MoveReading } from '../features/index.ts';

export const featuresIn = (game: Game, { open }: View): Features =>
  featuresOf(game, open.seats, open.options as Options);

export const actionOf = (feature: string): string => feature.split(' ', 1)[0];

function amountOf({ ids, values }: MoveReading, id: number): number {
  const at = ids.indexOf(id);
  return at < 0 ? 0 : values[at];
}

/** The moves that follow a rule, whatever its condition. There may be none. */
function fitting<Reading extends MoveReading>(features: Features, rule: Rule, moves: Reading[]): Reading[] {
  const id = features.idOf(rule.move);
  if (id === undefined) return rule.do === 'avoid' ? moves : [];
  if (rule.do === 'prefer' || rule.do === 'avoid') {
    return moves.filter((move) => (amountOf(move, id) !== 0) === (rule.do === 'prefer'));
  }
  const action = features.idOf(features.moveFeatures[id].action) as number;
  const sign = rule.do === 'most' ? 1 : -1;
  const ofAction = moves.filter(({ ids }) => ids.includes(action));
  const best = ofAction.reduce((most, move) => Math.max(most, sign * amountOf(move, id)), -Infinity);
  return ofAction.filter((move) => sign * amountOf(move, id) === best);
}

/** The moves that a rule leaves of `moves`, whatever its condition. */
export function narrow<Reading extends MoveReading>(features: Features, rule: Rule, moves: Reading[]): Reading[] {
  const left = fitting(features, rule, moves);
  return left.length > 0 ? left : moves;
}

/** The moves that a list of rules leaves. A rule about a number that this table lacks does not apply. */
export function follow<Reading extends MoveReading>(
  features: Features,
  rules: readonly Rule[],
  view: View,
  moves: Reading[],
): Reading[] {
  let numbers: Float64Array | undefined;
  let left = moves;
  for (const rule of rules) {
    if (left.length === 1) break;
    const { when, otherwise } = rule;
    const narrowed = narrow(features, rule, left);
    if (narrowed.length === left.length && !otherwise) continue;
    if (when) {
      const at = features.numbers.indexOf(when.number);
      if (at < 0) continue;
      numbers ??= features.readView(view);
      const value = numbers[at];
      const holds = when.is === 'under' ? value < when.value : value >= when.value;
      left = holds ? narrowed : otherwise ? narrow(features, otherwise, left) : left;
    } else if (otherwise && fitting(features, rule, left).length === 0) left = narrow(features, otherwise, left);
    else left = narrowed;
  }
  return left;
}

export function strategyBot(game: Game, rules: readonly Rule[]): Bot {
  let known: { options: object; seats: number; features: Features } | undefined;
  return {
    choose(view, _memory, chance) {
      const moves = legalMoves(game, view);
      if (moves.length === 1) return moves[0];
      if (rules.length === 0) return pick(moves, chance);
      const { options, seats } = view.open;
      if (known?.options !== options || known.seats !== seats)
        known = { options, seats, features: featuresIn(game, view) };
      const { features } = known;
      const readings = moves.map((move) => features.readMove(move, view));
      return moves[readings.indexOf(pick(follow(features, rules, view, readings), chance))];
    },
  };
}
