// A private value or a cup of dice. What others know it could be is kept in the open, for `imagine` to draw from.
import type { Chance } from '../../../engine/chance.ts';
import type { State } from '../../../engine/contract/index.ts';
import { quote } from '../../../engine/errors.ts';
import { type Audience, EVERYONE, includes, NOBODY, only, type Seat } from '../../../engine/seats.ts';
import type { Scalar, Seats } from '../design/things.ts';
import { Peek, type Session } from '../play/session.ts';
import type { KnownSecret, Secret, Simple } from '../shape.ts';
import { type Inventory, isScalar, type SecretPlan } from './inventory.ts';

const MOST_DICE = 100;
/** A question about dice is put to every throw that they could be. */
const MOST_THROWS = 50_000;

/** The seat under which a secret is kept: its own, its team's first, or 0. */
export const holderOf = ({ owner }: SecretPlan, { teams }: Inventory, seat: Seat): Seat =>
  owner === 'seat' ? seat : owner === 'team' ? seat % teams : 0;

const numbersUpTo = (count: number): number[] => Array.from({ length: count }, (_, number) => number);

function valueNumbered({ values, sides }: SecretPlan, dice: number, number: number): Secret {
  return sides === 0 ? values[number] : numbersUpTo(dice).map((die) => 1 + (Math.floor(number / sides ** die) % sides));
}

/** A value that fits what everybody knows of a secret. */
export function imagineSecret(plan: SecretPlan, { dice, among }: KnownSecret, chance: Chance): Secret {
  if (among) return valueNumbered(plan, dice, among[chance.below(among.length)]);
  if (plan.sides === 0) return plan.values[chance.below(plan.values.length)];
  return numbersUpTo(dice).map(() => 1 + chance.below(plan.sides));
}

/** Writes a secret to the vault, and to the views of just those who see it. */
export function storeSecret(state: State<Simple>, slot: number, known: KnownSecret | null, value: Secret | null): void {
  state.open.secrets[slot] = known;
  state.vault.secrets[slot] = value;
  for (let seat = 0; seat < state.own.length; seat++) {
    state.own[seat].secrets[slot] = known && includes(known.seenBy, seat) ? value : null;
  }
}

export class TableSecret {
  private readonly holder: Seat;
  private readonly numbers: ReadonlyMap<Scalar, number>;
  private readonly faces: readonly number[];

  constructor(
    private readonly session: Session,
    private readonly plan: SecretPlan,
    private readonly number: number,
    seat: Seat,
  ) {
    this.holder = holderOf(plan, session.inventory, seat);
    this.numbers = new Map(plan.values.map((value, at) => [value, at]));
    this.faces = numbersUpTo(plan.sides).map((face) => face + 1);
  }

  get isSet(): boolean {
    return this.known !== null;
  }

  get count(): number {
    return this.known?.dice ?? 0;
  }

  get value(): Secret {
    const { session, known, plan, slot } = this;
    if (!known) {
      if (plan.sides > 0) return [];
      throw new Error(`${this.title} is not set. Ask "isSet" first.`);
    }
    const value = session.state
      ? session.state.vault.secrets[slot]
      : (known.value ?? session.own?.secrets[slot] ?? null);
    if (value === null)
      throw new Peek(`Seat ${session.viewer}'s moves cannot depend on ${this.title}, which it does not see.`);
    return typeof value === 'object' ? value.slice() : value;
  }

  set(value: Scalar, among?: readonly Scalar[]): void {
    if (this.plan.sides > 0) throw new Error(`${this.title} is dice, so roll it.`);
    const numberOf = (given: Scalar): number => {
      const number = this.numbers.get(given);
      if (number === undefined) throw new Error(`${quote(given)} is not among the "values" of ${this.title}.`);
      return number;
    };
    numberOf(value);
    if (among && !among.includes(value))
      throw new Error(`${this.title} is set to ${quote(value)}, which "among" lacks.`);
    this.keep(value, 0, among?.map(numberOf) ?? null, 'set');
  }

  draw(): void {
    this.session.changing('Drawing a secret');
    const { values } = this.plan;
    if (values.length === 0) throw new Error(`${this.title} is dice, so roll it.`);
    this.keep(values[this.session.luck().draw(numbersUpTo(values.length), this.owners)], 0, null, 'set');
  }

  roll(count: number): void {
    this.session.changing('Rolling');
    if (this.plan.sides === 0) throw new Error(`${this.title} is not dice, so set it or draw it.`);
    if (!Number.isInteger(count) || count < 0 || count > MOST_DICE) throw new Error(`${count} dice cannot be rolled.`);
    const chance = this.session.luck();
    const { owners } = this;
    const dice: number[] = [];
    for (let die = 0; die < count; die++) dice.push(chance.draw(this.faces.slice(), owners));
    this.keep(dice, count, null, 'roll');
  }

  clear(): void {
    storeSecret(this.session.changing('Clearing a secret'), this.slot, null, null);
  }

  show(to: Seats): Secret {
    return this.showTo(this.session.confidants(to));
  }

  reveal(): Secret {
    return this.showTo(EVERYONE);
  }

  revealAnswer<Answer extends Scalar>(question: (value: never) => Answer): Answer {
    const { session, plan, known, slot } = this;
    const { open } = session.changing('Revealing');
    const ask = question as (value: Secret) => Answer;
    const answer = ask(this.value);
    if (!isScalar(answer)) throw new Error(`An answer is a number, a text or a flag, and not ${quote(answer)}.`);
    if (known) {
      const all = plan.sides === 0 ? plan.values.length : plan.sides ** known.dice;
      if (all > MOST_THROWS) throw new Error(`A question can be put to ${MOST_THROWS} throws at most, not ${all}.`);
      const fits = (number: number): boolean => ask(valueNumbered(plan, known.dice, number)) === answer;
      open.secrets[slot] = { ...known, among: (known.among ?? numbersUpTo(all)).filter(fits) };
    }
    session.tell(EVERYONE, { type: 'reveal', what: plan.name, value: answer, reveals: true });
    return answer;
  }

  private get slot(): number {
    return this.number * this.session.open.seats + this.holder;
  }

  private get known(): KnownSecret | null {
    return this.session.open.secrets[this.slot];
  }

  private get title(): string {
    return this.plan.owner === 'nobody' ? `"${this.plan.name}"` : `seat ${this.holder}'s "${this.plan.name}"`;
  }

  private get owners(): Audience {
    const { plan, holder, session } = this;
    if (plan.owner !== 'team') return plan.owner === 'seat' ? only(holder) : NOBODY;
    let owners = NOBODY;
    for (let seat = holder; seat < session.open.seats; seat += session.inventory.teams) owners |= only(seat);
    return owners;
  }

  private keep(value: Secret, dice: number, among: number[] | null, how: 'set' | 'roll'): void {
    const { owners } = this;
    storeSecret(
      this.session.changing('Setting a secret'),
      this.slot,
      { dice, seenBy: owners, value: null, among },
      value,
    );
    // A partner learns of a value that it did not choose, as it is meant to.
    this.announce(how, owners, value, this.plan.owner === 'team');
  }

  private showTo(audience: Audience): Secret {
    const state = this.session.changing('Showing a secret');
    const { known, value } = this;
    if (!known) return value;
    const seenBy = known.seenBy | audience;
    const kept = state.vault.secrets[this.slot];
    storeSecret(
      state,
      this.slot,
      { dice: known.dice, seenBy, value: seenBy === EVERYONE ? kept : null, among: known.among },
      kept,
    );
    this.announce('show', audience, value, true);
    return value;
  }

  private announce(how: 'set' | 'roll' | 'show', audience: Audience, value: Secret, reveals: boolean): void {
    const { session, plan } = this;
    if (!session.journal) return;
    const event = { type: 'secret' as const, name: plan.name, seat: plan.owner === 'nobody' ? null : this.holder, how };
    const copy = typeof value === 'object' ? [...value] : value;
    if (audience !== NOBODY) session.tell(audience, { ...event, value: copy, ...(reveals && { reveals }) });
    if (audience !== EVERYONE) session.tell(~audience, { ...event, value: null });
  }
}
