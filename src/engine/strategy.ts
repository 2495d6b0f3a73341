// A strategy: a short list of rules that can take a seat. `src/bots/strategy` plays it, and the lab searches for it.
import * as z from 'zod/mini';
import { InputError } from './errors.ts';

export const MOST_RULES = 6;
export const MOST_STRATEGY_CHARACTERS = 4000;
const PREFIX = 'strategy:';

const name = z.string().check(z.minLength(1), z.maxLength(200));
const CHOICE = {
  /** `prefer` and `avoid` go by whether a move has the feature, and `most` and `least` by its amount. */
  do: z.enum(['prefer', 'avoid', 'most', 'least']),
  /** The name of a feature of moves: `roll`, `buy Manor`, `buy [cost]`. */
  move: name,
};
const RULE = z.strictObject({
  ...CHOICE,
  /** `number` is the name of a number in the seat's view. */
  when: z.optional(z.strictObject({ number: name, is: z.enum(['under', 'at least']), value: z.number() })),
  /** What to do where the condition does not hold or, in a rule with none, where no move follows the rule. */
  otherwise: z.optional(z.strictObject(CHOICE)),
});
const STRATEGY = z.object({
  format: z.literal(1),
  game: name,
  rules: z.array(RULE).check(z.maxLength(MOST_RULES)),
});

export type Rule = z.infer<typeof RULE>;
/** Each rule in turn narrows the legal moves, unless it would leave none. The move is drawn from those that are left. */
export type Strategy = z.infer<typeof STRATEGY>;

/** Reads the text of a strategy's file. `source` names it in an error. */
export function readStrategy(text: string, source: string): Strategy {
  let data: { format?: unknown } | null;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new InputError(`${source} is not JSON. A strategy is a file that \`tablecloth strategy --out\` wrote.`);
  }
  if (typeof data?.format === 'number' && data.format > 1) {
    throw new InputError(`${source} is in format ${data.format}, which needs a newer Tablecloth.`);
  }
  const read = STRATEGY.safeParse(data);
  if (read.success) return read.data;
  throw new InputError(`${source} is not a strategy: look at "${read.error.issues[0].path.join('.') || 'format'}".`);
}

export const isStrategy = (spec: string): boolean => String(spec).startsWith(PREFIX);

/** A whole strategy as one word, so that it goes wherever a bot's name does: to a thread, into a link, into a table. */
export function strategySpec({ format, game, rules }: Strategy): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ format, game, rules }));
  const packed = btoa(String.fromCharCode(...bytes));
  return PREFIX + packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function strategyIn(spec: string): Strategy {
  if (spec.length > MOST_STRATEGY_CHARACTERS) throw new InputError('That strategy is too long to take a seat.');
  let bytes: string;
  try {
    bytes = atob(spec.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw new InputError('That strategy is damaged. Perhaps the end of its link was cut off.');
  }
  return readStrategy(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))), 'That seat');
}
