// Lists, writes and plays the moves of a design's actions. No closure is made for a move: its number holds its choices.
import type { Chance } from '../../../engine/chance.ts';
import { MOST_MOVES, type Move, type State } from '../../../engine/contract/index.ts';
import { InputError, quote } from '../../../engine/errors.ts';
import { tidyMove } from '../../../engine/moves.ts';
import { type Audience, allBut, EVERYONE, NOBODY, only, type Seat } from '../../../engine/seats.ts';
import { markDone } from '../../../engine/turns.ts';
import { counted } from '../../../engine/words.ts';
import type { ActionSpec, Chosen } from '../design/action.ts';
import type { Table } from '../design/table.ts';
import type { ShownChoice, ShownMove } from '../display.ts';
import type { Pick, Simple, SimpleEvent } from '../shape.ts';
import type { Zone } from '../things/inventory.ts';
import { spaced } from '../words.ts';
import { CardChoice, type Choice, makeChoice, PACKED, tooMany } from './choices.ts';
import type { Flow } from './flow.ts';
import type { Journal } from './journal.ts';
import { errorAt, Listing, type Mover, NO_MOVE, stuck } from './mover.ts';
import type { Session } from './session.ts';
import type { Tables } from './table.ts';

const MOST_VALUE_RADIX = 2 ** 17;

interface Action {
  number: number;
  name: string;
  spec: ActionSpec;
  choices: readonly Choice[];
  /** Whether its digits can fit in a move's number. */
  packs: boolean;
  /** One object serves each listing and each effect. */
  chosen: Chosen;
  digits: number[];
  picks: Pick[];
}

/** An action with its choices, as plain data. */
export interface Taken {
  action: number;
  picks: readonly Pick[];
}

const words = (text: string): string => tidyMove(text.replaceAll(',', ' ')).toLowerCase();
const sorted = (text: string): string => text.split(' ').sort().join(' ');

export class Actions implements Mover {
  private readonly actions: readonly Action[];
  private out: Int32Array = new Int32Array(0);
  private count = 0;
  /** The moves of the last listing that were too large to pack. */
  private unpacked: Taken[] = [];
  private readonly noArrivals: number[];
  private readonly listing = new Listing();
  private readonly spare = new Int32Array(MOST_MOVES);

  constructor(
    specs: readonly (readonly [string, ActionSpec])[],
    private readonly session: Session,
    private readonly flow: Flow,
    private readonly table: Tables,
  ) {
    this.noArrivals = session.inventory.zones.map(() => 0);
    this.actions = specs.map(([name, spec], number) => {
      const choices = spec.choices.map((choice) => makeChoice(choice, session, table.piles));
      const open = choices.filter(({ radix }) => radix === 0);
      const room = choices.reduce((left, { radix }) => left / (radix || 1), PACKED / specs.length);
      let share = MOST_VALUE_RADIX;
      while (share > 1 && share ** open.length > room) share /= 2;
      for (const choice of open) choice.radix = share;
      const chosen = Object.fromEntries(choices.map((choice) => [choice.spec.name, undefined]));
      return { number, name, spec, choices, packs: room >= 1, chosen, digits: [], picks: [] };
    });
  }

  list(out: Int32Array): number {
    const { session } = this;
    const table = this.table.tables[session.viewer];
    const offered = this.flow.actionsNow(session.open);
    this.listing.note(session);
    this.out = out;
    this.count = 0;
    if (this.unpacked.length > 0) this.unpacked = [];
    for (let at = 0; at < offered.length; at++) {
      const action = this.actions[offered[at]];
      if (unmet(action, table)) continue;
      if (action.choices.length === 0) out[this.count++] = action.number;
      else this.listChoices(action, table, 0, action.packs ? 0 : -1);
    }
    if (this.count === 0) out[0] = NO_MOVE;
    return this.count;
  }

  write(move: Move): string {
    return this.textOf(this.take(move));
  }

  textOf({ action, picks }: Taken): string {
    const { name, choices } = this.actions[action];
    return tidyMove([name, ...choices.map((choice, at) => choice.text(picks[at]))].join(' '));
  }

  explain(text: string, legal: readonly Move[]): Move | undefined {
    const typed = words(text);
    const begins = (start: string): boolean => `${typed} `.startsWith(`${words(start)} `);
    const action = this.actions.find(({ name }) => begins(name));
    if (!action) return undefined;
    const { name, number, choices } = action;
    const condition = unmet(action, this.table.tables[this.session.viewer]);
    const isOffered = this.flow.actionsNow(this.session.open).includes(number);
    if (isOffered && condition?.otherwise) throw new InputError(condition.otherwise);
    let fitting = legal
      .map((move) => ({ move, ...this.copyOf(this.take(move)) }))
      .filter((one) => one.action === number);
    // Commas may be left in, and a handful of cards named in any order.
    const tidy = choices.length === 1 && choices[0].spec.kind === 'cards' ? sorted : (same: string) => same;
    const meant = fitting.filter((taken) => tidy(words(this.textOf(taken))) === tidy(typed));
    if (meant.length === 1) return meant[0].move;
    if (fitting.length === 0) return undefined;
    for (const [at, choice] of choices.entries()) {
      const upTo = ({ picks }: Taken): string =>
        [name, ...choices.slice(0, at + 1).map((c, i) => c.text(picks[i]))].join(' ');
      const still = fitting.filter((taken) => begins(upTo(taken)));
      if (still.length === 0) {
        const options = [...new Set(fitting.map(({ picks }) => choice.text(picks[at])))];
        const shown = `${options.slice(0, 12).join(', ')}${options.length > 12 ? ', …' : '.'}`;
        throw new InputError(
          `${quote(text)} is not a move that you can make now. The ${spaced(choice.spec.name)} can be: ${shown}`,
        );
      }
      fitting = still;
    }
    return undefined;
  }

  show(move: Move): ShownMove {
    return this.showTaken(this.take(move));
  }

  showTaken(taken: Taken): ShownMove {
    const action = this.actions[taken.action];
    const zones = this.sources(action, taken.picks, this.session.viewer);
    const { cards } = this.session.inventory;
    const choices = action.choices.map((choice, at): ShownChoice => {
      const { name, kind, prompt = null } = choice.spec;
      const pick = taken.picks[at];
      const shown = { name, kind, prompt, words: choice.words(pick) };
      if (choice instanceof CardChoice) {
        return { ...shown, pile: zones[at]?.id, cards: choice.kindsOf(pick).map((number) => cards[number].name) };
      }
      return { ...shown, [kind === 'player' ? 'seat' : kind]: pick };
    });
    const card = choices.find(({ kind }) => kind === 'card')?.cards?.[0] ?? null;
    return { text: this.textOf(taken), name: action.name, card, choices };
  }

  play(state: State<Simple>, seat: Seat, move: Move, chance: Chance, journal: Journal | null): boolean {
    const { session } = this;
    const { open } = state;
    if (move >= PACKED || move < 0) session.look(open, state.own[seat], seat);
    const taken = this.take(move, seat);
    session.change(state, chance, journal);
    if (open.mode !== 'secret') {
      if (open.asks.length > 0) open.asks = open.asks.slice(1);
      this.perform(taken, seat, false);
      return true;
    }
    state.own[seat].chosen = this.copyOf(taken);
    journal?.add(EVERYONE, { type: 'chose', seat });
    if (!markDone(open, seat)) return false;
    session.arrived = this.noArrivals.slice();
    for (let turn = 0; turn < open.seats; turn++) {
      const each = (open.turn + turn) % open.seats;
      const { chosen } = state.own[each];
      state.own[each].chosen = null;
      if (chosen) this.perform(chosen, each, true);
    }
    open.choosing = NOBODY;
    session.arrived = null;
    return true;
  }

  /** What a seat may have chosen, as the session sees it. Null if it has no move. */
  imagineChoice(chance: Chance): Taken | null {
    const count = this.list(this.spare);
    return count === 0 ? null : this.copyOf(this.take(this.spare[chance.below(count)]));
  }

  private copyOf({ action, picks }: Taken): Taken {
    return { action, picks: picks.slice() };
  }

  /** `code` holds the digits so far, or is -1 where they do not fit. */
  private listChoices(action: Action, table: Table, level: number, code: number): void {
    const choice = action.choices[level];
    let count = choice.list(table, action.chosen);
    let { digits } = choice;
    const { radix } = choice;
    if (choice.spec.fits) {
      digits = fittingDigits(action, table, level, count);
      count = digits.length;
    }
    if (level + 1 === action.choices.length) {
      this.listLast(action, digits, radix, count, code);
      return;
    }
    for (let at = 0; at < count; at++) {
      const digit = digits[at];
      action.digits[level] = digit;
      setChosen(action, level, choice.value(choice.pick(digit)));
      this.listChoices(action, table, level + 1, code >= 0 && digit < radix ? code * radix + digit : -1);
    }
  }

  private listLast(action: Action, digits: readonly number[], radix: number, count: number, code: number): void {
    const { out } = this;
    const first = this.count;
    if (first + count > MOST_MOVES) throw errorAt(tooMany(`"${action.name}"`).message, action.spec.declared);
    const step = this.actions.length;
    const fitting = code < 0 ? 0 : radix;
    const base = (code * fitting * step + action.number) | 0;
    for (let at = 0; at < count; at++) {
      const digit = digits[at];
      out[first + at] = digit < fitting ? (base + digit * step) | 0 : this.listUnpacked(action, digit);
    }
    this.count = first + count;
  }

  private listUnpacked({ number, choices, digits }: Action, last: number): Move {
    digits[choices.length - 1] = last;
    const picks = choices.map((choice, level) => choice.pick(digits[level]));
    return PACKED + this.unpacked.push({ action: number, picks }) - 1;
  }

  /** The action and the choices of a move. They hold until the next call. */
  private take(move: Move, seat = this.session.viewer): Taken {
    if (!(move >= 0)) throw this.stuck(seat);
    if (move >= PACKED) {
      if (!this.listing.isCurrent(this.session)) this.list(this.spare);
      return this.unpacked[move - PACKED];
    }
    const action = this.actions[move % this.actions.length];
    const { choices, picks } = action;
    let code = (move - action.number) / this.actions.length;
    for (let at = choices.length - 1; at >= 0; at--) {
      const digit = code % choices[at].radix;
      picks[at] = choices[at].pick(digit);
      code = (code - digit) / choices[at].radix;
    }
    return { action: action.number, picks };
  }

  private stuck(seat: Seat): Error {
    const offered = this.flow.actionsNow(this.session.open).map((number) => this.actions[number]);
    const advice = `It cannot ${offered.map(({ name }) => `"${name}"`).join(' or ')}. Offer it a pass, or skip the step.`;
    return errorAt(stuck(seat, advice), offered[0]?.spec.declared ?? new Error());
  }

  /** Fills in `action.chosen`, and gives the pile that each choice of cards is from. */
  private sources(action: Action, picks: readonly Pick[], seat: Seat): (Zone | undefined)[] {
    return action.choices.map((choice, at) => {
      const zone =
        choice instanceof CardChoice ? choice.source(this.table.tables[seat], action.chosen).zone : undefined;
      setChosen(action, at, choice.value(picks[at]));
      return zone;
    });
  }

  private perform({ action: number, picks }: Taken, seat: Seat, wasSecret: boolean): void {
    const { session } = this;
    const action = this.actions[number];
    const { choices, chosen, spec } = action;
    const { journal } = session;
    const zones = journal && this.sources(action, picks, seat);
    for (let at = 0; at < choices.length; at++) setChosen(action, at, choices[at].value(picks[at]));
    session.actor = seat;
    session.owed = session.open.asks.length;
    journal?.beginAction();
    spec.effect?.(this.table.tables[seat], chosen);
    session.owed = 0;
    if (journal && zones) journal.announce(...this.eventsOf(action, picks, zones, seat, wasSecret, journal));
  }

  /** The move as its player saw it and, if they saw less, as the others did. */
  private eventsOf(
    { name, spec, choices }: Action,
    picks: readonly Pick[],
    zones: readonly (Zone | undefined)[],
    seat: Seat,
    wasSecret: boolean,
    journal: Journal,
  ): [Audience, SimpleEvent][] {
    const { cards } = this.session.inventory;
    const parts = choices.map((choice, at) => {
      const zone = zones[at];
      const kinds = choice instanceof CardChoice ? choice.kindsOf(picks[at]) : [];
      const names = kinds.map((kind) => cards[kind].name);
      const isOpen =
        !zone || zone.watchers === EVERYONE || kinds.every((kind, i) => journal.hasShown(zone, kind, names[i]));
      if (zone && spec.log?.includes(`{${choice.spec.name}}`) && !spec.isSecret) journal.quieten(zone, kinds);
      return { text: choice.text(picks[at]), words: choice.words(picks[at]), names, isOpen };
    });
    const event = (sees: (part: (typeof parts)[number]) => boolean): SimpleEvent => ({
      type: 'move',
      seat,
      name,
      choice: parts[0] && sees(parts[0]) ? parts[0].text : null,
      isCard: choices[0]?.spec.kind === 'card',
      choices: parts.map((part) =>
        sees(part) ? part.words : part.names.length === 1 ? 'a card' : counted(part.names.length, 'card'),
      ),
      cards: parts.flatMap((part) => (sees(part) ? part.names : [])),
    });
    if (spec.isSecret) journal.quietenSecrets(seat);
    const whole = event(() => true);
    if (!spec.isSecret && parts.every(({ isOpen }) => isOpen))
      return [[EVERYONE, wasSecret ? { ...whole, reveals: true } : whole]];
    const seen: SimpleEvent = spec.isSecret
      ? { type: 'move', seat, name: '', choice: null, isCard: false }
      : event(({ isOpen }) => isOpen);
    return [
      [only(seat), { ...whole, secret: true }],
      [allBut(seat), { ...seen, reveals: true }],
    ];
  }
}

function setChosen({ chosen, choices }: Action, level: number, value: unknown): void {
  chosen[choices[level].spec.name] = value;
}

function fittingDigits(action: Action, table: Table, level: number, count: number): number[] {
  const choice = action.choices[level];
  return choice.digits.slice(0, count).filter((digit) => {
    setChosen(action, level, choice.value(choice.pick(digit)));
    return choice.spec.fits?.(table, action.chosen);
  });
}

function unmet({ spec: { conditions } }: Action, table: Table): ActionSpec['conditions'][number] | undefined {
  for (let at = 0; at < conditions.length; at++) if (!conditions[at].holds(table)) return conditions[at];
  return undefined;
}
