// A design's things, checked and numbered.
import { InputError, matchName, quote } from '../../../engine/errors.ts';
import { type Audience, EVERYONE, NOBODY, only, type Seat, seatList } from '../../../engine/seats.ts';
import type { Visibility } from '../../zones/piles.ts';
import type { AnyDesign } from '../design/design.ts';
import type { Card, PileKind, PileSpec, Scalar, SecretSpec, TokenSpec } from '../design/things.ts';
import { checkCards, withUniqueNames } from './deck.ts';

const KINDS: PileKind[] = ['hand', 'face up', 'face down', 'face up each', 'face down each'];
const LAYOUTS = ['stack', 'row', 'grouped', 'none'] as const;
const ALWAYS_TAKEN = 'seat seats next turns options data of roll say giveTurn'.split(' ');
/** A pile of a design that offers its `moves` may have one of these names, and hides that member of the table. */
const ALSO_TAKEN =
  'turn round phase players rivals team isOut pick tell reveal endTurn endRound endPhase ask dropOut rejoin end win passAround';

/** One pile, with the seat in front of which it lies, if any. */
export interface Zone {
  id: number;
  name: string;
  seat: Seat | null;
  visibility: Visibility;
  /** Who sees its cards. */
  watchers: Audience;
  /** The deck whose cards it is declared to hold. */
  deck: string;
  layout: PileSpec['layout'];
}

export interface DeckPlan {
  name: string;
  zone: Zone;
  /** Its kinds of card have the numbers from `first` up to `end`. */
  first: number;
  end: number;
}

export interface CounterPlan {
  name: string;
  first: Scalar;
  each: boolean;
  token: TokenSpec | null;
}

export interface SecretPlan {
  name: string;
  owner: NonNullable<SecretSpec['owner']>;
  values: readonly Scalar[];
  /** 0 for a secret that is no dice. */
  sides: number;
}

export const isScalar = (value: unknown): value is Scalar =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

function entriesOf<Value>(part: string, given: Record<string, Value> | undefined): [string, Value][] {
  if (given === undefined) return [];
  if (typeof given === 'object' && given !== null && !Array.isArray(given)) return Object.entries(given);
  throw new InputError(`"${part}" must be an object, with a name for each.`);
}

function readDecks({ cards, decks }: AnyDesign): [string, readonly Card[]][] {
  const all = [...(cards === undefined ? [] : [['deck', cards]]), ...entriesOf('decks', decks)] as [string, Card[]][];
  for (const [name, list] of all) {
    if (Array.isArray(list)) continue;
    const part = name === 'deck' ? '"cards"' : `The deck ${quote(name)}`;
    const advice =
      typeof list === 'string'
        ? ` To use that file, write: import cards from './${String(list).replace(/^\.\//, '')}';`
        : '';
    throw new InputError(`${part} must be a list of cards, not ${quote(list)}.${advice}`);
  }
  if (cards !== undefined && decks?.deck) throw new InputError('"cards" is the deck called "deck", so give only one.');
  return all;
}

function readZones(design: AnyDesign, decks: readonly string[], mostSeats: number): Zone[] {
  const specs = new Map<string, PileSpec>([['deck', { kind: 'face down' }]]);
  for (const name of decks) specs.set(name, { kind: 'face down' });
  for (const [name, given] of entriesOf('piles', design.piles)) {
    const spec = typeof given === 'object' && given !== null ? given : { kind: given };
    const kind = matchName('kind of pile', String(spec.kind), KINDS);
    if (decks.includes(name) && isEach(kind)) {
      throw new InputError(`The cards of ${quote(name)} start in one pile, so it cannot be "${kind}".`);
    }
    const of = 'of' in spec && spec.of !== undefined ? matchName('deck', spec.of, decks) : undefined;
    const layout = 'layout' in spec && spec.layout ? matchName('layout', spec.layout, LAYOUTS) : undefined;
    specs.set(name, { kind, of, layout });
  }
  // Each seat's piles come after those of the seat before, so a pile's number holds for any number of seats.
  const placed = [null, ...seatList(mostSeats)].flatMap((seat) =>
    [...specs].filter(([, { kind }]) => isEach(kind) === (seat !== null)).map(([name, spec]) => ({ name, spec, seat })),
  );
  return placed.map(({ name, spec: { kind, of, layout }, seat }, id) => ({
    id,
    name,
    seat,
    visibility: kind === 'hand' ? 'owner' : kind.includes('up') ? 'all' : 'count',
    watchers: kind === 'hand' ? only(seat ?? 0) : kind.includes('up') ? EVERYONE : NOBODY,
    deck: of ?? (decks.includes(name) ? name : (decks[0] ?? 'deck')),
    layout,
  }));
}

const isEach = (kind: PileKind): boolean => kind === 'hand' || kind.endsWith('each');

function readCounters({ counters, tokens }: AnyDesign): CounterPlan[] {
  const plain = entriesOf('counters', counters).map(([name, spec]) => {
    const each = typeof spec === 'object' && spec !== null;
    const first = each ? spec.each : spec;
    if (isScalar(first)) return { name, first, each, token: null };
    throw new InputError(`The counter ${quote(name)} needs a first value, such as 0, or { each: 0 } for one a seat.`);
  });
  const counted = entriesOf('tokens', tokens).map(([name, token]) => {
    if (typeof token === 'object' && [token?.each, token?.supply].every((n = 0) => Number.isInteger(n) && n >= 0)) {
      return { name, first: token.each ?? 0, each: true, token };
    }
    throw new InputError(`The tokens ${quote(name)} need whole numbers, such as { supply: 30, each: 2 }.`);
  });
  return [...plain, ...counted];
}

function readSecrets({ secrets, teams }: AnyDesign): SecretPlan[] {
  return entriesOf('secrets', secrets).map(([name, spec]) => {
    const { values, dice, owner = 'seat' } = (spec ?? {}) as Partial<SecretPlan> & { dice?: number };
    const plan = { name, owner: matchName('owner of a secret', owner, ['seat', 'team', 'nobody'] as const) };
    if (plan.owner === 'team' && typeof teams !== 'number') {
      throw new InputError(`The secret ${quote(name)} belongs to a team, so "teams" must be a number, such as 2.`);
    }
    if (Array.isArray(values) && values.length > 0 && values.every(isScalar)) {
      return { ...plan, values: [...new Set(values)], sides: 0 };
    }
    if (dice !== undefined && Number.isInteger(dice) && dice >= 2 && dice <= 100)
      return { ...plan, values: [], sides: dice };
    throw new InputError(
      `The secret ${quote(name)} needs its "values", as a list, or "dice" with their number of sides.`,
    );
  });
}

export class Inventory {
  /** The kinds of card of every deck, each under a name of its own. */
  readonly cards: readonly Card[];
  /** The names that the rules know them by, which several may share. */
  readonly givenNames: readonly string[];
  readonly numbers: ReadonlyMap<string, number>;
  readonly decks: DeckPlan[] = [];
  readonly zones: readonly Zone[];
  readonly sharedCounters: readonly CounterPlan[];
  readonly seatCounters: readonly CounterPlan[];
  readonly secrets: readonly SecretPlan[];
  readonly boards: readonly string[];
  /** The number of teams that everybody knows, or 0. */
  readonly teams: number;
  /** By the number of seats. */
  readonly zoneCounts: readonly number[];
  readonly firstCounters: readonly Scalar[][];

  constructor(
    design: AnyDesign,
    readonly mostSeats: number,
  ) {
    const decks = readDecks(design);
    const given = decks.flatMap(([, cards]) => cards);
    checkCards(given);
    this.givenNames = given.map(({ name }) => name);
    this.cards = withUniqueNames(given);
    this.numbers = new Map(this.cards.map(({ name }, number) => [name, number]));
    const deckNames = decks.map(([name]) => name);
    this.zones = readZones(design, deckNames, mostSeats);
    this.zoneCounts = seatList(mostSeats + 1).map(
      (seats) => this.zones.filter(({ seat }) => (seat ?? -1) < seats).length,
    );
    for (const [name, cards] of decks) {
      const first = this.decks.at(-1)?.end ?? 0;
      this.decks.push({ name, zone: this.zone(name, 0) as Zone, first, end: first + cards.length });
    }
    const counters = readCounters(design);
    this.sharedCounters = counters.filter(({ each }) => !each);
    this.seatCounters = counters.filter(({ each }) => each);
    this.firstCounters = seatList(mostSeats + 1).map((seats) =>
      [...this.sharedCounters, ...seatList(seats).flatMap(() => this.seatCounters)].map(({ first }) => first),
    );
    this.secrets = readSecrets(design);
    this.boards = entriesOf('boards', design.boards).map(([name]) => name);
    this.teams = typeof design.teams === 'number' ? design.teams : 0;
    this.checkNames(design.moves !== undefined);
  }

  get zoneNames(): string[] {
    return [...new Set(this.zones.map(({ name }) => name))];
  }

  /** The pile of this name: the seat's own, where each has one. */
  zone(name: string, seat: Seat): Zone | undefined {
    return this.zones.find((zone) => zone.name === name && (zone.seat === null || zone.seat === seat));
  }

  /** The place in `open.counters` of a seat's counter. */
  counterAt(number: number, seat: Seat): number {
    return this.sharedCounters.length + seat * this.seatCounters.length + number;
  }

  private checkNames(offersMoves: boolean): void {
    const piles = this.zoneNames;
    const others = [...this.sharedCounters, ...this.seatCounters, ...this.secrets].map(({ name }) => name);
    const names = [...piles, ...others, ...this.boards];
    for (const [at, name] of names.entries()) {
      const mayHide = offersMoves && at < piles.length;
      if (
        ALWAYS_TAKEN.includes(name) ||
        (!mayHide && ALSO_TAKEN.split(' ').includes(name)) ||
        name in Object.prototype
      ) {
        const thing = at < piles.length ? 'A pile' : 'A thing';
        throw new InputError(`${thing} cannot be called ${quote(name)}: the table has one of those.`);
      }
      if (names.indexOf(name) < at) throw new InputError(`Two things are called ${quote(name)}.`);
    }
  }
}
