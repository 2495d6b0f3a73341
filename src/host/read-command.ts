import * as z from 'zod/mini';
import { LEVELS } from '../engine/contract/index.ts';
import { quote } from '../engine/errors.ts';
import { FEEDBACK_LIMITS } from '../engine/questions.ts';
import { MOST_STRATEGY_CHARACTERS } from '../engine/strategy.ts';
import { MOST_NOTE_CHARACTERS } from './drafts.ts';
import { type Command, Refusal, type Setup } from './protocol.ts';

const MOST_CLOCK_SECONDS = 7 * 24 * 3600;

const count = z.int().check(z.gte(0));
const picture = z.optional(count.check(z.lte(999)));
const text = (most: number) => z.string().check(z.maxLength(most));
/** Cut short first, so that a huge list is refused without a look at each of its items. */
const list = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.pipe(
    z.transform((given: unknown) => (Array.isArray(given) ? given.slice(0, most + 1) : given)),
    z.array(item).check(z.maxLength(most)) as z.ZodMiniType<z.output<Item>[]>,
  );
const firstFields = (given: unknown, count: number): unknown =>
  typeof given === 'object' && given !== null && Object.keys(given).length > count
    ? Object.fromEntries(Object.entries(given).slice(0, count))
    : given;
const MOST_SCENE_TEXTS = 20;
const options = z.record(z.string(), z.unknown());

const setup = z.object({
  game: text(200),
  seats: list(text(MOST_STRATEGY_CHARACTERS), 30),
  options: z.optional(z.nullable(options)),
  clock: z.optional(count.check(z.lte(MOST_CLOCK_SECONDS))),
});

const helper = z.nullable(z.object({ name: text(100), how: text(500) }));
const scene = z.object({
  title: text(200),
  game: text(200),
  options,
  players: list(z.union([count, z.enum(LEVELS)]), 30),
  helper,
  texts: z.pipe(
    z.transform((given: unknown) => firstFields(given, MOST_SCENE_TEXTS + 1)),
    z
      .record(text(40), text(1000))
      .check(z.refine((texts) => Object.keys(texts).length <= MOST_SCENE_TEXTS)) as z.ZodMiniType<
      Record<string, string>
    >,
  ),
});

const round = z.optional(count);
const endpoint = text(2000);
const subscription = z.object({ endpoint, keys: z.object({ p256dh: text(100), auth: text(40) }) });

const FIELDS = {
  join: { name: z.string(), picture, needSeat: z.optional(z.boolean()) },
  rename: { member: count, name: z.string(), picture },
  leave: { member: count },
  reissue: { member: count },
  move: { seat: count, moves: z.array(z.string()), at: count, round, ms: z.optional(z.number()) },
  resign: { seat: count },
  'stand-in': { seat: count },
  pause: { on: z.boolean() },
  chat: { text: z.string() },
  point: { target: text(60) },
  note: { text: z.string(), member: z.optional(count) },
  answers: {
    round: count,
    answers: list(z.object({ question: z.string(), answer: z.string() }), FEEDBACK_LIMITS.questions),
    member: z.optional(count),
  },
  record: { round },
  page: { list: z.enum(['log', 'story', 'past']), before: count, seat: z.optional(z.int().check(z.gte(-1))) },
  start: { round },
  next: { setup: z.optional(z.unknown()), round },
  clock: { seconds: count.check(z.lte(MOST_CLOCK_SECONDS)) },
  claim: { member: count },
  'answer-claim': { claim: count, accept: z.boolean() },
  'take-over': {},
  nudge: { seat: z.optional(count) },
  here: {},
  subscribe: { subscription },
  unsubscribe: { endpoint },
  visible: { on: z.boolean() },
  draft: { seat: count, at: count, round, moves: z.array(z.string()), note: z.optional(text(MOST_NOTE_CHARACTERS)) },
  memo: { seat: count, round, text: text(MOST_NOTE_CHARACTERS) },
  'allow-chat': { on: z.boolean() },
  delete: {},
  // A game master's table is at round -1 until its first scene.
  scene: { scene, round: z.optional(z.int().check(z.gte(-1))) },
  'save-scenes': { scenes: list(scene, 50) },
  ruling: { ruling: text(60), seat: z.optional(count), helper: z.optional(helper) },
  'take-back': {},
  'deal-again': { round },
  overrule: { text: text(1000), winners: z.optional(list(count, 30)) },
} satisfies Record<Command['type'], unknown>;

const SCHEMAS = new Map(
  Object.entries(FIELDS).map(([type, fields]) => [type, z.object({ type: z.string(), ...fields }) as z.ZodMiniType]),
);

function checked<Data>(schema: z.ZodMiniType<Data>, given: unknown): Data {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue.path.length === 0) throw new Refusal(400, 'The request must be a JSON object.');
  const field = quote(issue.path.join('.'));
  if (issue.code === 'too_big') throw new Refusal(400, `The field ${field} is past its limit of ${issue.maximum}.`);
  const expected =
    issue.code === 'invalid_type' ? `: it takes a ${issue.expected === 'array' ? 'list' : issue.expected}` : '';
  throw new Refusal(400, `The field ${field} is missing or wrong${expected}.`);
}

/** The kinds of seat are checked once the game is known, by `planFromSetup`. */
export function readSetup(given: unknown): Setup {
  const { game, seats, options, clock } = checked(setup, given);
  return { game, seats, options: options ?? {}, clock };
}

/** Checks the shape of a command from outside. */
export function readCommand(given: unknown, mostMoves = Number.POSITIVE_INFINITY): Command {
  const { type, moves } = (given ?? {}) as { type?: unknown; moves?: unknown };
  const schema = typeof type === 'string' ? SCHEMAS.get(type) : undefined;
  if (!schema) throw new Refusal(400, `There is no command called ${quote(type)}.`);
  if (Array.isArray(moves) && moves.length > mostMoves)
    throw new Refusal(413, `A batch has at most ${mostMoves} moves.`);
  return checked(schema, given) as Command;
}

/** One line of a person's text, without control characters or marks that turn the writing's direction. */
export function readLine(what: string, given: string, most: number): string {
  const tooLong = (): Refusal => new Refusal(413, `${what} has at most ${most} characters.`);
  if (given.length > most * 8) throw tooLong();
  // Normalising sorts each run of accents, in quadratic time. No letter takes in more than three.
  if (given.match(/\p{M}+/gu)?.some((marks) => [...marks].length > most + 3)) throw tooLong();
  const line = given
    .normalize('NFC')
    .replace(/[\p{Cs}\u202A-\u202E\u2066-\u2069\u200B\uFEFF]/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  if (line === '') throw new Refusal(400, `${what} cannot be empty.`);
  if ([...line].length > most) throw tooLong();
  return line;
}
