import { findName, InputError, isInputError, matchName, quote } from './errors.ts';
import { type FileReading, fileCache } from './file-cache.ts';

interface Labelled {
  label: string;
  about?: string;
  /** Forms fold the options of a group away under this heading. */
  group?: string;
  /** For an option added to a released game: at its default it is left out, so that records and views stay as they were. */
  omitDefault?: boolean;
}

export interface FlagOption extends Labelled {
  kind: 'flag';
  default: boolean;
}

export interface NumberOption extends Labelled {
  kind: 'number';
  default: number;
  min: number;
  max: number;
  /** Without it, only whole numbers. */
  fractions?: boolean;
  /** Values that the form offers by name. */
  presets?: readonly { value: number; label: string }[];
}

export interface ChoiceOption extends Labelled {
  kind: 'choice';
  default: string;
  choices: readonly { value: string; label: string }[];
}

/** Rising whole numbers, as many as the default has: thresholds, say. */
export interface StepsOption extends Labelled {
  kind: 'steps';
  default: readonly number[];
  min: number;
  max: number;
}

/** A file that a user can replace, such as a map. Its value is its whole text; a preset's name stands for its text. */
export interface DataOption<Parsed = unknown> extends Labelled {
  kind: 'data';
  default: string;
  presets?: readonly { name: string; label: string; text: string }[];
  /** For the file picker: ".txt,.csv". */
  accept: string;
  /** The text in its one clean form, which it leaves unchanged. Throws `InputError` for a fault, naming the place. */
  clean(text: string): string;
  /**
   * All that the rules and bots work out from a clean text, which they get from `parsedFile`. A server runs this and
   * `clean` on another thread, so it gives plain data and typed arrays, and no classes or functions.
   */
  parse?(text: string): Parsed;
  /** What `clean` left out or had to guess, for whoever gave the text. */
  notes?(text: string): string[];
  /** The text with what it needs of other files written into it. `beside` gives the text of one that it names. */
  link?(text: string, beside: (path: string) => string | undefined): string;
}

export type OptionSpec = FlagOption | NumberOption | ChoiceOption | StepsOption | DataOption;
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type OptionValue = boolean | number | string | readonly number[];
export type Options = Readonly<Record<string, OptionValue>>;

export const MOST_DATA_CHARACTERS = 1_000_000;

/** Of a flag, a number, steps or a preset's name. Anything longer is refused unread. */
const MOST_TYPED_CHARACTERS = 1000;

/** What was given, without spaces round it, if it is a text short enough to have been typed. Else an empty text. */
const typedText = (given: unknown): string =>
  typeof given === 'string' && given.length <= MOST_TYPED_CHARACTERS ? given.trim() : '';

const YES = ['true', 'on', 'yes', '1'];
const NO = ['false', 'off', 'no', '0'];

function readFlag(name: string, given: unknown): boolean {
  const text = typeof given === 'object' ? '' : typedText(String(given)).toLowerCase();
  if (YES.includes(text) || NO.includes(text)) return YES.includes(text);
  throw new InputError(`The option ${name} is on or off, not ${quote(given)}.`);
}

function readNumber(name: string, given: unknown, range: Pick<NumberOption, 'min' | 'max' | 'fractions'>): number {
  const { min, max, fractions } = range;
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(typedText(given)) ? Number(given) : given;
  if (typeof value === 'number' && (fractions || Number.isInteger(value)) && value >= min && value <= max) return value;
  throw new InputError(
    `The option ${name} takes a ${fractions ? '' : 'whole '}number from ${min} to ${max}, not ${quote(given)}.`,
  );
}

function readSteps(name: string, given: unknown, spec: StepsOption): number[] {
  const parts =
    typeof given === 'string'
      ? typedText(given)
          .split(/[\s,;/[\]]+/)
          .filter(Boolean)
      : given;
  if (Array.isArray(parts) && parts.length === spec.default.length) {
    const steps = parts.map((part) => readNumber(name, part, spec));
    if (steps.every((step, index) => index === 0 || step > steps[index - 1])) return steps;
  }
  throw new InputError(
    `The option ${name} takes ${spec.default.length} rising numbers, such as ${spec.default.join(',')}, not ${quote(given)}.`,
  );
}

/** A file in JSON may be given as the object itself. */
const textOf = (given: unknown): unknown =>
  typeof given === 'object' && given !== null ? JSON.stringify(given) : given;

const presetNamed = (spec: DataOption, text: string): { text: string } | undefined =>
  spec.presets?.find(({ name }) => name === typedText(text).toLowerCase());

function cleanText(name: string, text: string, spec: DataOption): string {
  const presets = spec.presets ?? [];
  try {
    return spec.clean(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  } catch (error) {
    if (presets.length === 0 || !/^[a-z][a-z -]{0,30}$/i.test(typedText(text))) throw error;
    const names = presets.map((preset) => preset.name);
    return presets[names.indexOf(matchName(name, text, names))].text;
  }
}

/** The slow part of reading an option: all that there is to do with a user's file. A server does it on another thread. */
export function readFile(name: string, text: string, spec: DataOption): FileReading {
  try {
    const clean = cleanText(name, text, spec);
    return spec.parse ? { text: clean, parsed: spec.parse(clean) } : { text: clean };
  } catch (error) {
    if (isInputError(error)) return { fault: error.message };
    throw error;
  }
}

function readData(name: string, given: unknown, spec: DataOption): string {
  const text = textOf(given);
  if (typeof text !== 'string') throw new InputError(`The option ${name} takes the text of a file.`);
  if (text === spec.default) return text;
  if (text.length > MOST_DATA_CHARACTERS) throw new InputError(`The file for ${name} is larger than 1 MB.`);
  const known = presetNamed(spec, text) ?? fileCache().get(spec, text);
  if (known && 'fault' in known) throw new InputError(known.fault);
  if (known) return known.text;
  const clean = cleanText(name, text, spec);
  fileCache().set(spec, text, { text: clean });
  return clean;
}

/**
 * What a data option's `parse` makes of its value. A file is parsed once, and on a server not on the main thread.
 * Tables that use the same file share the result, so it must never be changed.
 * @example
 * const mapOf = perOptions((options: { map: string }) => parsedFile(mapOption, options.map));
 */
export function parsedFile<Parsed>(spec: DataOption<Parsed>, text: string): Parsed {
  const known = fileCache().get(spec, text);
  if (known && 'parsed' in known) return known.parsed as Parsed;
  if (!spec.parse) throw new Error(`The option "${spec.label}" has no parse function.`);
  const parsed = spec.parse(text);
  fileCache().set(spec, text, { text, parsed });
  return parsed;
}

/** By option, the file that is given for it. Of two under different spellings of one name, only the last is read. */
export function givenFiles(specs: OptionSpecs, given: Readonly<Record<string, unknown>>): Map<string, unknown> {
  const names = Object.keys(specs);
  const files = new Map<string, unknown>();
  if (!names.some((name) => specs[name].kind === 'data')) return files;
  for (const [givenName, value] of Object.entries(given)) {
    const name = findName(givenName, names);
    if (name !== undefined && specs[name].kind === 'data' && value !== undefined) files.set(name, value);
  }
  return files;
}

/** The given files that need `readFile`: those within the limit of size that are not the game's own. */
export function usersFiles(
  specs: OptionSpecs,
  given: Readonly<Record<string, unknown>>,
): { name: string; text: string; spec: DataOption }[] {
  return [...givenFiles(specs, given)].flatMap(([name, value]) => {
    const spec = specs[name] as DataOption;
    const text = textOf(value);
    if (typeof text !== 'string' || text.length > MOST_DATA_CHARACTERS) return [];
    const isOurs = text === spec.default || presetNamed(spec, text) || spec.presets?.some((each) => each.text === text);
    return isOurs ? [] : { name, text, spec };
  });
}

/** What was left out of a file or guessed. A file that cannot be read at all has no notes, only its error. */
export function notesOf(spec: DataOption, text: string): string[] {
  try {
    return text.length > MOST_DATA_CHARACTERS ? [] : (spec.notes?.(text) ?? []);
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}

/** One option's value, from JSON or from text as people type it. */
export function readOption(name: string, spec: OptionSpec, given: unknown): OptionValue {
  switch (spec.kind) {
    case 'flag':
      return readFlag(name, given);
    case 'number':
      return readNumber(name, given, spec);
    case 'steps':
      return readSteps(name, given, spec);
    case 'data':
      return readData(name, given, spec);
    case 'choice': {
      const values = spec.choices.map((choice) => choice.value);
      return matchName(`choice for ${name}`, typeof given === 'string' ? given : JSON.stringify(given), values);
    }
  }
}

/** Every option with its value: the given ones checked, and the rest at their defaults. */
export function readOptions(specs: OptionSpecs, given: Readonly<Record<string, unknown>> = {}): Options {
  const names = Object.keys(specs);
  const options: Record<string, OptionValue> = {};
  for (const name of names) options[name] = specs[name].default;
  const files = givenFiles(specs, given);
  for (const [givenName, value] of Object.entries(given)) {
    const name = matchName('option', givenName, names);
    if (value === undefined || (files.has(name) && !Object.is(files.get(name), value))) continue;
    options[name] = readOption(name, specs[name], value);
  }
  return options;
}

/**
 * Works something out once for each set of options: a parsed map, say.
 * @example
 * const mapOf = perOptions((options: { map: string }) => parseMap(options.map));
 * mapOf(open.options); // parses only the first time
 */
export function perOptions<O extends object, Value>(derive: (options: O) => Value): (options: O) => Value {
  const known = new WeakMap<O, Value>();
  let lastOptions: O | undefined;
  let lastValue: Value;
  return (options) => {
    if (options !== lastOptions) {
      if (!known.has(options)) known.set(options, derive(options));
      lastValue = known.get(options) as Value;
      lastOptions = options;
    }
    return lastValue;
  };
}
