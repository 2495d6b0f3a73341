// An action is declared once, as a chain of choices. Legal moves, their texts, prompts and refusals follow from it.
import type { Seat } from '../../../engine/seats.ts';
import type { Cell } from '../../grids/board.ts';
import type { Pile, Scalar, Selection } from './things.ts';

type From<T, Chosen, Value> = (table: T, chosen: Chosen) => Value;
type Where<T, Chosen, C> = (card: C, table: T, chosen: Chosen) => boolean;
type With<Chosen, Name extends string, Value> = Chosen & { [Key in Name]: Value };

export interface ActionBuilder<T, Chosen = object> {
  /**
   * Offers the action only while this holds. `otherwise` tells a player why it is refused.
   * @example action().when((t) => t.pot > 0, 'There is nothing to bank.')
   */
  when(condition: (table: T) => boolean, otherwise?: string): ActionBuilder<T, Chosen>;
  /**
   * A card of a pile that the seat sees, perhaps only one that passes a test.
   * @example action().card('card', (t) => t.market, (card, t) => card.cost <= t.coins)
   */
  card<Name extends string, C>(
    name: Name,
    from: From<T, Chosen, Selection<C>>,
    where?: Where<T, Chosen, C>,
  ): ActionBuilder<T, With<Chosen, Name, C>>;
  /**
   * Several cards of one pile: so many, or from the least to the most. The test is of each card, and `where` tests them together.
   * @example action().cards('cards', 3, (t) => t.hand)
   */
  cards<Name extends string, C>(
    name: Name,
    count: number | readonly [least: number, most: number],
    from: From<T, Chosen, Selection<C>>,
    where?: Where<T, Chosen, C>,
  ): ActionBuilder<T, With<Chosen, Name, C[]>>;
  /**
   * One of some piles.
   * @example action().pile('side', (t) => [t.left, t.right].filter((pile) => !pile.isEmpty))
   */
  pile<Name extends string, C>(
    name: Name,
    among: From<T, Chosen, readonly Pile<C>[]>,
  ): ActionBuilder<T, With<Chosen, Name, Pile<C>>>;
  /**
   * One of some seats: by default, a rival.
   * @example action().player('target')
   */
  player<Name extends string>(
    name: Name,
    among?: From<T, Chosen, readonly Seat[]>,
  ): ActionBuilder<T, With<Chosen, Name, Seat>>;
  /**
   * One of some cells of a board. Where the list has no cell, as past the edge, that is left out.
   * @example action().cell('from', (t) => t.board.ownedBy(t.seat)).cell('to', (_, { from }) => from.neighbours)
   */
  cell<Name extends string>(
    name: Name,
    among: From<T, Chosen, readonly (Cell | undefined)[]>,
  ): ActionBuilder<T, With<Chosen, Name, Cell>>;
  /**
   * One of some numbers or texts.
   * @example action().choose('amount', (t) => range(1, t.coins))
   */
  choose<Name extends string, const Value extends Scalar>(
    name: Name,
    among: readonly Value[] | From<T, Chosen, readonly Value[]>,
  ): ActionBuilder<T, With<Chosen, Name, Value>>;
  /**
   * Keeps only the choices so far that pass a test, such as cards that make a set.
   * @example action().cards('set', 3, (t) => t.hand).where((_, { set }) => set.every((card) => card.rank === set[0].rank))
   */
  where(test: (table: T, chosen: Chosen) => boolean): ActionBuilder<T, Chosen>;
  /**
   * What the board asks for the choice just before.
   * @example action().player('target').prompt('Whom do you rob?')
   */
  prompt(question: string): ActionBuilder<T, Chosen>;
  /**
   * Only this seat learns which action it took, and with what choices.
   * @example action().player('victim').secret()
   */
  secret(): ActionBuilder<T, Chosen>;
  /**
   * What the action does. `chosen` holds until the effect returns.
   * @example action('{me} plays {card}.').card('card', (t) => t.hand).do((t, { card }) => t.hand.move(card, t.trick))
   */
  do(effect: (table: T, chosen: Chosen) => unknown): Action;
}

/**
 * Begins an action. In its line for the log, `{me}` stands for the player and `{NAME}` for a choice.
 * A card that others do not see is "a card" to them.
 */
export type NewAction<T> = (log?: string) => ActionBuilder<T>;

/** A declared action. One with no `do` does nothing, as a pass does. */
export type Action = { readonly isAction?: true } & object;

export type ChoiceKind = 'card' | 'cards' | 'pile' | 'player' | 'cell' | 'value';
export type Chosen = Record<string, unknown>;
// biome-ignore lint/suspicious/noExplicitAny: the builder's interface has checked these types
type Callback = (...args: any[]) => any;

export interface ChoiceSpec {
  kind: ChoiceKind;
  name: string;
  among: Callback | readonly Scalar[];
  /** A test of each card. */
  where?: Callback;
  /** A test of all the choices up to this one. */
  fits?: Callback;
  count?: readonly [number, number];
  prompt?: string;
}

export interface ActionSpec {
  log?: string;
  conditions: readonly { holds: Callback; otherwise?: string }[];
  choices: readonly ChoiceSpec[];
  isSecret: boolean;
  effect?: Callback;
  /** Its stack leads to the designer's line. */
  declared: Error;
}

/** Each method gives a new builder, so that several actions can share a beginning. */
export class Builder {
  constructor(readonly spec: ActionSpec) {}

  when(holds: Callback, otherwise?: string): Builder {
    if (holds?.length > 1) throw new Error('"when" is handed only the table. To test a choice, use "where" after it.');
    return this.with({ conditions: [...this.spec.conditions, { holds: asFunction(holds, 'when'), otherwise }] });
  }

  card(name: string, from: Callback, where?: Callback): Builder {
    return this.add({ kind: 'card', name, among: asFunction(from, 'card'), where });
  }

  cards(name: string, count: number | readonly [number, number], from: Callback, where?: Callback): Builder {
    const [least, most] = Array.isArray(count) ? count : [count, count];
    if (!Number.isInteger(least) || !Number.isInteger(most) || least < 0 || most < least) {
      throw new Error(`The choice "${name}" needs a number of cards, or the least and the most, such as [1, 3].`);
    }
    return this.add({ kind: 'cards', name, among: asFunction(from, 'cards'), where, count: [least, most] });
  }

  pile(name: string, among: Callback): Builder {
    return this.add({ kind: 'pile', name, among: asFunction(among, 'pile') });
  }

  player(name: string, among: Callback = (table) => table.rivals): Builder {
    return this.add({ kind: 'player', name, among: asFunction(among, 'player') });
  }

  cell(name: string, among: Callback): Builder {
    return this.add({ kind: 'cell', name, among: asFunction(among, 'cell') });
  }

  choose(name: string, among: Callback | readonly Scalar[]): Builder {
    return this.add({ kind: 'value', name, among: Array.isArray(among) ? among : asFunction(among, 'choose') });
  }

  prompt(prompt: string): Builder {
    return this.amend({ prompt }, 'A prompt comes after the choice that it asks for.');
  }

  where(test: Callback): Builder {
    asFunction(test, 'where');
    const earlier = this.spec.choices.at(-1)?.fits;
    const fits: Callback = earlier ? (table, chosen) => earlier(table, chosen) && test(table, chosen) : test;
    return this.amend({ fits }, '"where" comes after the choice that it tests. Before any choice, use "when".');
  }

  secret(): Builder {
    return this.with({ isSecret: true });
  }

  do(effect: Callback): Builder {
    return this.with({ effect: asFunction(effect, 'do') });
  }

  private add(choice: ChoiceSpec): Builder {
    if (typeof choice.name !== 'string' || !/^[\p{L}_][\p{L}\d_]*$/u.test(choice.name) || choice.name === 'me') {
      throw new Error('A choice begins with its name, which is one word other than "me".');
    }
    if (this.spec.choices.some(({ name }) => name === choice.name)) {
      throw new Error(`One action has two choices called "${choice.name}".`);
    }
    return this.with({ choices: [...this.spec.choices, choice] });
  }

  private amend(change: Partial<ChoiceSpec>, ifNoChoice: string): Builder {
    const last = this.spec.choices.at(-1);
    if (!last) throw new Error(ifNoChoice);
    return this.with({ choices: [...this.spec.choices.slice(0, -1), { ...last, ...change }] });
  }

  private with(change: Partial<ActionSpec>): Builder {
    return new Builder({ ...this.spec, ...change });
  }
}

function asFunction(given: unknown, method: string): Callback {
  if (typeof given === 'function') return given as Callback;
  throw new Error(`"${method}" needs a function of the table here, such as (t) => t.hand.`);
}

export function newAction(log?: string): Builder {
  if (log !== undefined && typeof log !== 'string') {
    throw new Error('An action begins with its line for the log, as a text. Its effect goes in ".do(…)".');
  }
  return new Builder({ log, conditions: [], choices: [], isSecret: false, declared: new Error() });
}
