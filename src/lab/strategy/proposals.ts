// Which changes to a list of rules are worth a trial.
import { actionOf } from '../../bots/strategy/bot.ts';
import { MOST_RULES, type Rule } from '../../engine/strategy.ts';
import type { Exploration } from '../run/contest.ts';

/** A choice made at random, and how much better than usual its game went. */
export type Outcome = Exploration & { advantage: number };

const BINS = 10;
/** A condition is one of hundreds that were looked at, so it must show this many more standard errors. */
const COST_OF_A_CONDITION = 1.2;

/** For each number, the values at which a condition may cut it. */
function cutsOf(outcomes: readonly Outcome[], count: number): number[][] {
  const stride = Math.ceil(outcomes.length / 1000);
  const some = outcomes.filter((_, at) => at % stride === 0);
  return Array.from({ length: count }, (_, number) => {
    const values = Float32Array.from(some, ({ numbers }) => numbers[number]).sort();
    const shares = [0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.88, 0.94, 0.98];
    const cuts = shares.map((share) => Number(values[Math.floor(share * values.length)].toPrecision(3)));
    return [...new Set(cuts)].filter((cut) => cut > values[0]);
  });
}

/** The sum of the gains and of their squares, for each number and each of its bins. The last pair is over all. */
function gainTables(outcomes: readonly Outcome[], cuts: readonly number[][]): Map<string, Float64Array> {
  const tables = new Map<string, Float64Array>();
  const whole = 2 * BINS * cuts.length;
  for (const { numbers, shifts, advantage } of outcomes) {
    const places = cuts.map((own, number) => 2 * (BINS * number + own.filter((cut) => numbers[number] >= cut).length));
    places.push(whole);
    for (const [rule, ...both] of shifts) {
      for (const [end, shift] of both.entries()) {
        if (shift === 0) continue;
        const key = `${end} ${rule}`;
        const table = tables.get(key) ?? new Float64Array(whole + 2);
        tables.set(key, table);
        const gain = shift * advantage;
        for (const place of places) {
          table[place] += gain;
          table[place + 1] += gain * gain;
        }
      }
    }
  }
  return tables;
}

function sumOver(table: Float64Array | undefined, number: number, from: number, to: number): [number, number] {
  const sums: [number, number] = [0, 0];
  for (let bin = from; table && bin < to; bin++) {
    sums[0] += table[2 * (BINS * number + bin)];
    sums[1] += table[2 * (BINS * number + bin) + 1];
  }
  return sums;
}

const standardErrors = (sum: number, squares: number): number => sum / Math.sqrt(squares || 1);

/** "Never roll" is better said as "bank", where that is the only other thing to do. */
function plainest(rule: Rule, outcomes: readonly Outcome[]): Rule {
  if (rule.otherwise) return { ...rule, otherwise: plainest(rule.otherwise, outcomes) };
  if (rule.do !== 'avoid' || rule.move !== actionOf(rule.move)) return rule;
  const others = new Set(outcomes.flatMap(({ actions }) => (actions.includes(rule.move) ? actions : [])));
  others.delete(rule.move);
  return others.size === 1 ? { ...rule, do: 'prefer', move: [...others][0] } : rule;
}

/** Drops a rule that an earlier one without a condition already covers. */
const withoutRepeats = (rules: readonly Rule[]): Rule[] =>
  rules.filter((rule, at) => !rules.slice(0, at).some((earlier) => !earlier.when && earlier.move === rule.move));

/** Lists with a rule more, the most promising first. */
export function additions(rules: readonly Rule[], outcomes: readonly Outcome[], numbers: readonly string[]): Rule[][] {
  if (outcomes.length === 0) return [];
  const cuts = cutsOf(outcomes, numbers.length);
  const tables = gainTables(outcomes, cuts);
  const found: { promise: number; added: Rule; isLast: boolean }[] = [];
  for (const [key, table] of tables) {
    const [end, way, ...words] = key.split(' ');
    if (end === '1' && rules.length === 0) continue;
    const rule = { do: way as Rule['do'], move: words.join(' ') };
    const isLast = end === '1';
    found.push({ promise: standardErrors(...sumOver(table, numbers.length, 0, 1)), added: rule, isLast });
    const opposite = way === 'prefer' ? tables.get(`${end} avoid ${rule.move}`) : undefined;
    const best = [0, 1].map(() => ({ promise: -Infinity, added: rule as Rule, isLast }));
    for (const [number, own] of cuts.entries()) {
      for (const [below, value] of own.entries()) {
        for (const is of ['under', 'at least'] as const) {
          const [inside, outside] =
            is === 'under'
              ? [
                  [0, below + 1],
                  [below + 1, BINS],
                ]
              : [
                  [below + 1, BINS],
                  [0, below + 1],
                ];
          const [sum, squares] = sumOver(table, number, inside[0], inside[1]);
          const [more, moreSquares] = sumOver(opposite, number, outside[0], outside[1]);
          const promises = [
            standardErrors(sum, squares),
            more > 0 ? standardErrors(sum + more, squares + moreSquares) : -Infinity,
          ];
          for (const [pair, errors] of promises.entries()) {
            if (errors - COST_OF_A_CONDITION <= best[pair].promise) continue;
            const when = { number: numbers[number], is, value };
            const added: Rule = { ...rule, when, ...(pair && { otherwise: { ...rule, do: 'avoid' } }) };
            best[pair] = { promise: errors - COST_OF_A_CONDITION, added, isLast };
          }
        }
      }
    }
    found.push(...best);
  }
  return found
    .filter(({ promise }) => promise > 0.5)
    .sort((a, b) => b.promise - a.promise)
    .slice(0, 40)
    .map(({ added, isLast }) => {
      const plain = plainest(added, outcomes);
      return withoutRepeats(isLast ? [...rules, plain] : [plain, ...rules]);
    })
    .filter((list) => list.length <= MOST_RULES);
}

/** Lists with a threshold moved, a rule or a condition dropped, an “otherwise” given, or two rules exchanged. */
export function adjustments(rules: readonly Rule[], outcomes: readonly Outcome[]): Rule[][] {
  return rules.flatMap((rule, at) => {
    const { when, otherwise, ...bare } = rule;
    const lists = [rules.toSpliced(at, 1)];
    if (at > 0) lists.push(rules.toSpliced(at - 1, 2, rule, rules[at - 1]));
    if (!when) return lists;
    const steps = [0.15, 0.4].map((part) => Math.max(1, Math.round(part * Math.abs(when.value))));
    const values = new Set(steps.flatMap((step) => [when.value + step, when.value - step]));
    const moved = [...values].map((value) => ({ ...rule, when: { ...when, value: Number(value.toPrecision(6)) } }));
    const closed = (otherwise || rule.do !== 'prefer' ? [] : [rule, ...moved]).map((open) =>
      plainest({ ...open, otherwise: { ...bare, do: 'avoid' } }, outcomes),
    );
    return [...lists, ...[bare, ...moved, ...closed].map((other) => withoutRepeats(rules.with(at, other)))];
  });
}
