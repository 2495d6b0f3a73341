import * as z from 'zod/mini';
import { MOST_BOT_NAME_CHARACTERS } from './bot-spec.ts';
import { InputError, quote } from './errors.ts';
import type { GameRecord } from './record.ts';

export const MOST_RECORD_BYTES = 20 * 1024 * 1024;

const whole = z.int32();
const seat = whole.check(z.gte(0), z.lte(29));
const results = z.array(whole);

const hostInput = z.discriminatedUnion('type', [
  z.object({ type: z.literal('timeout') }),
  z.object({ type: z.literal('race'), times: z.array(z.nullable(z.number())) }),
  z.object({ type: z.literal('verdict'), value: z.number() }),
  z.object({ type: z.literal('ruling'), ruling: z.string(), seat: z.optional(seat) }),
  z.object({ type: z.literal('tick'), inputs: z.array(whole.check(z.gte(0))) }),
  z.object({ type: z.literal('resign'), seat }),
  z.object({ type: z.literal('take-back'), moves: z.optional(whole.check(z.gte(1))) }),
]);

const step = z.union([
  z.object({ seat, move: z.string(), chance: z.optional(results) }),
  z.object({ input: hostInput, chance: z.optional(results) }),
]);

const player = z.object({
  name: z.string().check(z.maxLength(400)),
  picture: z.optional(whole.check(z.gte(0))),
  bot: z.optional(z.string().check(z.maxLength(MOST_BOT_NAME_CHARACTERS))),
});

// The steps are checked one by one afterwards, so that a million bad ones cost no more than the first.
const heading = z.object({
  format: z.literal(1),
  game: z.string(),
  version: z.union([z.number(), z.string()]),
  seats: whole,
  options: z.record(z.string(), z.union([z.boolean(), z.number(), z.string(), z.array(z.number())])),
  players: z.optional(z.array(player)),
  opening: results,
  steps: z.array(z.unknown()),
});

function parseJson(text: string): unknown {
  if (text.length > MOST_RECORD_BYTES) throw new InputError('A record is at most 20 MB.');
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new InputError('This is not a record: it is not whole JSON.');
  }
}

/**
 * Checks the shape of a record from outside, given as JSON text or parsed. `replay` checks its moves.
 * @example
 * const record = readRecord(readFileSync('game.json', 'utf8'));
 */
export function readRecord(source: unknown): GameRecord {
  const data = typeof source === 'string' ? parseJson(source) : source;
  const format = (data as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > 1) {
    throw new InputError(`This record has format ${format}, so it needs a newer Tablecloth.`);
  }
  const checked = heading.safeParse(data);
  if (!checked.success) {
    const { path } = checked.error.issues[0];
    const fault = path.length > 0 ? `its ${quote(path.join('.'))} is missing or wrong` : 'it is not a JSON object';
    throw new InputError(`This is not a record: ${fault}.`);
  }
  const { players, seats } = checked.data;
  if (players && players.length !== seats) throw new InputError('The record does not name one player for each seat.');
  const steps = checked.data.steps.map((given, index) => {
    const read = step.safeParse(given);
    if (!read.success)
      throw new InputError(`The record is wrong at step ${index + 1}. It is neither a move nor an input.`);
    return read.data;
  });
  return { ...checked.data, steps };
}
