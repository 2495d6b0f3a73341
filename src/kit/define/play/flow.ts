// A design's flow, compiled to a list of instructions, so that where a game stands is a few numbers in its state.
import { InputError, unknownName } from '../../../engine/errors.ts';
import { allSeats, EVERYONE, includes, NOBODY, type Seat } from '../../../engine/seats.ts';
import { chooseInSecret, passTurn } from '../../../engine/turns.ts';
import type { Step } from '../design/design.ts';
import type { Table } from '../design/table.ts';
import type { SimpleOpen } from '../shape.ts';
import type { Session } from './session.ts';

const KINDS = ['choose', 'together', 'eachSeat', 'turns', 'rounds', 'repeat', 'do'] as const;
const KEYS = [...KINDS, 'when', 'until', 'times', 'phase', 'who'];
/** So many instructions with no move between them are taken for a flow that never asks for one. */
const MOST_INSTRUCTIONS = 200_000;
const NO_SEAT = -1;

type Compound = Exclude<Step, string | ((table: Table) => unknown) | readonly Step[]>;
type Condition = (table: Table) => unknown;

/** The place of an instruction that may not have been compiled yet. */
interface Label {
  at: number;
}

/** What an instruction lies within. */
interface Scope {
  phase: string;
  /** The place in `open.loops` of the seat that was given the next turn, or -1 outside any turn. */
  given: number;
  ends: Partial<Record<'turn' | 'round' | 'phase', Label>>;
}

interface Instruction {
  /** One that has `actions` says whether the table now waits for them. */
  run(open: SimpleOpen): unknown;
  scope: Scope;
  actions: readonly number[] | null;
}

const OUTSIDE: Scope = { phase: '', given: -1, ends: {} };

export function nextPlayer({ seats, out }: SimpleOpen, seat: Seat): Seat {
  let next = seat;
  do next = next + 1 === seats ? 0 : next + 1;
  while (includes(out, next) && next !== seat);
  return next;
}

export class Flow {
  /** How many numbers its loops keep. */
  loopCount = 0;
  hasSecretMoves = false;
  private readonly actionNumbers: ReadonlyMap<string, number>;
  private readonly program: Instruction[] = [];

  constructor(
    step: Step,
    actionNames: readonly string[],
    private readonly session: () => Session,
    private readonly tableAt: (seat: Seat) => Table,
  ) {
    this.actionNumbers = new Map(actionNames.map((name, number) => [name, number]));
    this.compile(step, OUTSIDE);
  }

  /** Runs on from the present instruction until a seat must move. False if the game has ended instead. */
  advance(session: Session): boolean {
    const { open } = session;
    const { program } = this;
    for (let left = MOST_INSTRUCTIONS; left > 0; left--) {
      if (session.verdict) return false;
      while (open.asks.length > 0 && includes(open.out, open.asks[0].seat)) open.asks = open.asks.slice(1);
      if (open.asks.length > 0) {
        passTurn(open, open.asks[0].seat);
        return true;
      }
      open.step = open.jump >= 0 ? open.jump : open.step + 1;
      open.jump = -1;
      if (open.step >= program.length) return false;
      const instruction = program[open.step];
      if (instruction.run(open) && instruction.actions) return true;
    }
    throw new Error('The flow goes round and round, and never asks a player for a move.');
  }

  /** The actions among which the acting seats choose. */
  actionsNow(open: SimpleOpen): readonly number[] {
    return open.asks.length > 0 ? open.asks[0].actions : (this.program[open.step].actions ?? []);
  }

  phaseNow(open: SimpleOpen): string {
    return this.scopeNow(open).phase;
  }

  giveTurn(open: SimpleOpen, seat: Seat): void {
    const { given } = this.scopeNow(open);
    if (given >= 0) open.loops[given] = seat;
    else open.turn = seat;
  }

  leave(open: SimpleOpen, what: 'turn' | 'round' | 'phase'): void {
    const end = this.scopeNow(open).ends[what];
    const keys = { turn: '"turns" or "eachSeat"', round: '"rounds"', phase: '"phase"' };
    if (!end) throw new Error(`There is no ${what} to end here. The step must lie within one that has ${keys[what]}.`);
    // Of a turn and its round that both end, the further end holds.
    open.jump = Math.max(open.jump, end.at);
  }

  numbersOf(names: string | readonly string[]): number[] {
    const numbers: number[] = [];
    for (const name of Array.isArray(names) ? names : [names]) {
      const number = this.actionNumbers.get(name);
      if (number === undefined) throw unknownName('action', String(name), [...this.actionNumbers.keys()]);
      if (!numbers.includes(number)) numbers.push(number);
    }
    return numbers;
  }

  private scopeNow(open: SimpleOpen): Scope {
    return this.program[open.step]?.scope ?? OUTSIDE;
  }

  private add(scope: Scope, run: (open: SimpleOpen) => unknown): void {
    this.program.push({ run, scope, actions: null });
  }

  private place(label: Label): void {
    label.at = this.program.length;
  }

  /** Conditions see everything, and change nothing. */
  private ask<Answer>(question: (table: Table) => Answer, open: SimpleOpen): Answer {
    const session = this.session();
    session.mayChange = false;
    const answer = question(this.tableAt(open.turn));
    session.mayChange = true;
    return answer;
  }

  private compile(step: Step, scope: Scope): void {
    if (typeof step === 'string') this.compileChoice(step, scope);
    else if (typeof step === 'function') {
      this.add(scope, ({ turn }) => {
        this.session().actor = turn;
        step(this.tableAt(turn));
      });
    } else if (Array.isArray(step)) for (const each of step) this.compile(each, scope);
    else if (typeof step === 'object' && step !== null) this.compileCompound(step as Compound, scope);
    else throw new InputError(`A step of the flow is an action's name, a function, a list or an object, not ${step}.`);
  }

  private compileChoice(names: string | readonly string[], scope: Scope): void {
    const run = (open: SimpleOpen): boolean => {
      if (includes(open.out, open.turn)) return false;
      passTurn(open, open.turn);
      return true;
    };
    this.program.push({ run, scope, actions: this.numbersOf(names) });
  }

  private compileTogether({ together = [], who }: Compound, scope: Scope): void {
    this.hasSecretMoves = true;
    const run = (open: SimpleOpen): boolean => {
      const asked = who ? this.session().audienceOf(this.ask(who, open)) : allSeats(open.seats);
      open.choosing = asked & ~open.out;
      if (open.choosing === NOBODY) return false;
      chooseInSecret(open, open.choosing);
      return true;
    };
    this.program.push({ run, scope, actions: this.numbersOf(together) });
  }

  private compileCompound(step: Compound, outer: Scope): void {
    const kind = kindOf(step);
    const { when, until, times, phase } = step;
    const end: Label = { at: -1 };
    const scope = phase === undefined ? outer : { ...outer, phase, ends: { ...outer.ends, phase: end } };
    if (when) this.add(outer, (open) => this.ask(when, open) || jump(open, end));
    if (phase !== undefined)
      this.add(scope, () => this.session().journal?.add(EVERYONE, { type: 'phase', name: phase }));
    const body = (inner: Scope): void => {
      if (kind === 'choose') this.compileChoice(step.choose ?? [], inner);
      else if (kind === 'together') this.compileTogether(step, inner);
      else this.compile(step[kind] as Step, inner);
    };
    if (kind === 'turns' || kind === 'eachSeat') this.compileTurns(step, kind === 'eachSeat', scope, body);
    else if (kind === 'rounds' || kind === 'repeat' || until || times !== undefined)
      this.compileLoop(step, scope, body);
    else body(scope);
    this.place(end);
  }

  /** Whether a loop that has gone round `count` times stops. */
  private stopper({ until, times }: Compound): (open: SimpleOpen, count: number) => boolean {
    return (open, count) => {
      const most = typeof times === 'function' ? this.ask(times, open) : times;
      if (times !== undefined && !(typeof most === 'number' && most >= 0))
        throw new Error(`"times" cannot be ${most}.`);
      return (
        (most !== undefined && count >= most) || (until !== undefined && Boolean(this.ask(until as Condition, open)))
      );
    };
  }

  private compileLoop(step: Compound, outer: Scope, body: (scope: Scope) => void): void {
    const count = this.loopCount++;
    const [top, again, end]: Label[] = [{ at: -1 }, { at: -1 }, { at: -1 }];
    const isRounds = step.rounds !== undefined;
    const scope = isRounds ? { ...outer, ends: { ...outer.ends, round: again } } : outer;
    const stops = this.stopper(step);
    // A seat that has dropped out makes no choices, so a loop of its own would never end.
    const isOwn = step.choose !== undefined || (outer.given >= 0 && !isRounds);
    const begin = (open: SimpleOpen): void => {
      if (stops(open, open.loops[count]) || (isOwn && includes(open.out, open.turn))) {
        jump(open, end);
        return;
      }
      open.loops[count]++;
      jump(open, top);
      if (!isRounds) return;
      open.round = open.loops[count];
      this.session().journal?.add(EVERYONE, { type: 'round', round: open.round });
    };
    this.add(outer, (open) => {
      open.loops[count] = 0;
      begin(open);
    });
    this.place(top);
    body(scope);
    this.place(again);
    this.add(outer, begin);
    this.place(end);
  }

  private compileTurns(step: Compound, isOnce: boolean, outer: Scope, body: (scope: Scope) => void): void {
    const [count, given, first] = [this.loopCount++, this.loopCount++, this.loopCount++];
    const [top, again, end]: Label[] = [{ at: -1 }, { at: -1 }, { at: -1 }];
    const stops = this.stopper(step);
    const begin = (open: SimpleOpen, isRoundTheTable: boolean): void => {
      const { loops } = open;
      if (!isRoundTheTable && !includes(open.out, open.turn) && !stops(open, loops[count])) {
        loops[count]++;
        jump(open, top);
        return;
      }
      if (isOnce) open.turn = loops[given] === NO_SEAT ? loops[first] : loops[given];
      jump(open, end);
    };
    this.add(outer, (open) => {
      const { loops } = open;
      loops[first] = open.turn;
      if (includes(open.out, open.turn)) open.turn = nextPlayer(open, open.turn);
      loops[count] = 0;
      loops[given] = NO_SEAT;
      begin(open, false);
    });
    this.place(top);
    body({ ...outer, given, ends: { ...outer.ends, turn: again } });
    this.place(again);
    this.add(outer, (open) => {
      const { loops, turn, seats } = open;
      const wanted = isOnce ? NO_SEAT : loops[given];
      const next =
        wanted === NO_SEAT ? nextPlayer(open, turn) : includes(open.out, wanted) ? nextPlayer(open, wanted) : wanted;
      if (wanted !== turn) open.turns++;
      if (!isOnce) loops[given] = NO_SEAT;
      open.turn = next;
      begin(open, isOnce && (next - loops[first] + seats) % seats <= (turn - loops[first] + seats) % seats);
    });
    this.place(end);
  }
}

function jump(open: SimpleOpen, label: Label): void {
  open.jump = label.at;
}

function kindOf(step: Compound): (typeof KINDS)[number] {
  const odd = Object.keys(step).find((key) => !KEYS.includes(key));
  if (odd) throw unknownName('key of a step', odd, KEYS);
  const kinds = KINDS.filter((kind) => step[kind] !== undefined);
  if (kinds.length !== 1) throw new InputError(`A step of the flow has just one of: ${KINDS.join(', ')}.`);
  for (const key of ['when', 'until', 'who'] as const) {
    if (step[key] !== undefined && typeof step[key] !== 'function') {
      throw new InputError(`A step's "${key}" must be a function of the table.`);
    }
  }
  if (step.who && kinds[0] !== 'together') throw new InputError('Only a step with "together" can have "who".');
  return kinds[0];
}
