import type { Game } from '../../engine/contract/index.ts';
import { InputError, matchName, quote } from '../../engine/errors.ts';
import { type NumberOption, type OptionSpec, type OptionValue, readOption } from '../../engine/options.ts';
import { valueLabel } from '../view/house-rules.ts';

/** An option, and the values to try for it. */
export interface Axis {
  name: string;
  values: OptionValue[];
  labels: string[];
}

const MOST_VALUES = 1000;
export const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)`;
export const THROUGH = String.raw`\s*(?:\.{2,3}|…|–|-|to)\s*`;
const RANGE = new RegExp(String.raw`^(${NUMBER})${THROUGH}(${NUMBER})(?:\s*(?::|by|step)\s*(${NUMBER}))?$`, 'i');

/** Rids a sum of fractions of its stray last digits. */
const tidy = (value: number): number => Number(value.toPrecision(12));

/** At most `most` round numbers, evenly spaced, with both ends. */
function spaced({ fractions }: NumberOption, from: number, to: number, most: number): number[] {
  const grain = fractions && from < to ? 10 ** Math.floor(Math.log10((to - from) / most)) : 1;
  const count = Math.min(most, Math.floor((to - from) / grain) + 1);
  const inner = (index: number): number =>
    tidy(Math.round((from + (index * (to - from)) / (count - 1)) / grain) * grain);
  return Array.from({ length: count }, (_, index) => (index === 0 ? from : index === count - 1 ? to : inner(index)));
}

/** From about half the default to twice it: a range's far ends are seldom games that anybody would play. */
function aroundDefault(spec: NumberOption, most: number): number[] {
  const { default: usual, min, max, fractions } = spec;
  const reach = fractions ? Math.abs(usual) || 1 : 2 * Math.ceil(Math.max(4, Math.abs(usual)) / 2);
  const values = spaced(spec, Math.max(min, usual - reach / 2), Math.min(max, usual + reach), most);
  return [...new Set([...values, usual])].sort((a, b) => a - b);
}

function usualValues(spec: OptionSpec, most: number): unknown[] {
  switch (spec.kind) {
    case 'flag':
      return [false, true];
    case 'number':
      return aroundDefault(spec, most);
    case 'choice':
      return spec.choices.map(({ value }) => value);
    case 'data':
      return spec.presets?.map(({ text }) => text) ?? [spec.default];
    case 'steps': {
      const stride = Math.max(1, Math.round(spec.default[0] / 10));
      const shifted = [-2, -1, 0, 1, 2].map((shift) => spec.default.map((step) => step + shift * stride));
      return shifted.filter((steps) => steps.every((step) => step >= spec.min && step <= spec.max));
    }
  }
}

function expand(name: string, spec: OptionSpec, part: string, most: number): unknown[] {
  const range = part.length < 100 && RANGE.exec(part);
  if (!range || spec.kind !== 'number') return [part];
  const [from, to] = [range[1], range[2]].map((end) => readOption(name, spec, end) as number).sort((a, b) => a - b);
  if (range[3] === undefined) return spaced(spec, from, to, most);
  const stride = Number(range[3]);
  if (stride <= 0) throw new InputError(`The step in ${quote(part)} must be more than 0.`);
  const length = Math.min(MOST_VALUES + 1, Math.floor(tidy((to - from) / stride)) + 1);
  return Array.from({ length }, (_, index) => tidy(from + index * stride));
}

/**
 * Reads `ants=0..20:5`, `ants=4,8,12`, or a bare name for its usual values. Values that hold commas are parted by
 * semicolons. A range with no step gives `most` values at most. `resolve` turns `@FILE` into its text.
 */
export function readAxis(game: Game, text: string, most: number, resolve = (value: string): string => value): Axis {
  const [given, ...rest] = text.split('=');
  const name = matchName('option', given.trim(), Object.keys(game.options));
  const spec = game.options[name];
  const parts = rest
    .join('=')
    .split(spec.kind === 'steps' ? /[;|]/ : /[,;|]/, MOST_VALUES + 1)
    .map((part) => part.trim())
    .filter(Boolean);
  const found = new Map<string, { value: OptionValue; label: string }>();
  for (const raw of parts.length > 0
    ? parts.flatMap((part) => expand(name, spec, part, most))
    : usualValues(spec, most)) {
    const value = readOption(name, spec, typeof raw === 'string' ? resolve(raw) : raw);
    const label = typeof raw === 'string' && raw.startsWith('@') ? raw.slice(1) : valueLabel(spec, value);
    found.set(String(value), { value, label });
    if (found.size > MOST_VALUES) throw new InputError(`That is more than ${MOST_VALUES} values for ${name}.`);
  }
  const entries = [...found.values()];
  return { name, values: entries.map(({ value }) => value), labels: entries.map(({ label }) => label) };
}

export function checkDistinct(axes: readonly Axis[]): void {
  const twice = axes.find(({ name }, index) => axes.findIndex((other) => other.name === name) < index);
  if (twice) throw new InputError(`The option ${twice.name} is varied twice.`);
}

/** Every way to pick one value from each axis, as places in the axes. */
export const allPicks = (axes: readonly Axis[]): number[][] =>
  axes.reduce<number[][]>(
    (picks, { values }) => picks.flatMap((pick) => values.map((_, place) => [...pick, place])),
    [[]],
  );

export const countPicks = (axes: readonly Axis[]): number =>
  axes.reduce((count, { values }) => count * values.length, 1);

export const optionsAt = (axes: readonly Axis[], pick: readonly number[]): Record<string, OptionValue> =>
  Object.fromEntries(axes.map(({ name, values }, index) => [name, values[pick[index]]]));
