// Names and numbers for the moves and views of any turn-based game. All are read from one seat's view alone.
import type { Game, Move, View } from '../../engine/contract/index.ts';
import { listMoves } from '../../engine/moves.ts';
import type { Options } from '../../engine/options.ts';
import { type DesignedGame, isDesigned } from '../../kit/define/display.ts';
import type { Simple } from '../../kit/define/shape.ts';
import { perSetup } from '../per-setup.ts';
import { type Cards, cardsOf, kitGroups, seenPiles } from './kit-numbers.ts';
import { type MoveFeature, type Note, noteShown, noteWords } from './moves.ts';
import { contractGroups, type NumberGroup, scoreGroups, viewIn } from './numbers.ts';
import { type Relation, relationsOf } from './relations.ts';
import { samplePositions } from './sample.ts';

export type { MoveFeature };

/** The features that a move has, as places in `Features.moveFeatures`, with their values. Any other is 0. */
export interface MoveReading {
  readonly ids: readonly number[];
  readonly values: readonly number[];
}

interface KnownMove extends MoveReading {
  readonly values: number[];
  /** Of a move that names one card, and otherwise -1. Its last values are then its relations. */
  kind: number;
}

/** From here on, the kit's number for a move holds in one position only. */
const FIRST_PASSING_MOVE = 2 ** 30;
const MOST_KNOWN_MOVES = 50_000;

export class Features {
  /** The names of a view's numbers, such as `pot` and `my lead`. The last is `progress`, from 0 to 100. */
  readonly numbers: readonly string[];
  /** Grows as moves are met, so a place in it holds in this process only. Store names. */
  readonly moveFeatures: MoveFeature[] = [];
  private readonly ids = new Map<string, number>();
  private readonly known = new Map<Move | string, KnownMove>();
  /** By seat, for moves that name a seat or a pile, and so read differently from each. */
  private readonly knownBy: Map<Move | string, KnownMove>[];
  private readonly groups: readonly NumberGroup[];
  private readonly values: Float64Array;
  private readonly kit?: { game: DesignedGame; cards: Cards };
  private readonly relations: readonly Relation[] = [];
  private readonly clock = { number: 0, slope: 0, base: 0 };

  constructor(
    private readonly game: Game,
    private readonly seats: number,
    options: Options,
  ) {
    const samples = samplePositions(game, seats, options);
    const views = samples.map(viewIn);
    let groups: NumberGroup[] = [];
    if (views.length > 0 && isDesigned(game)) {
      const cards = cardsOf(game, views[0]);
      groups = kitGroups(game, views, cards);
      this.relations = relationsOf(cards, seenPiles(game, views[0]), views);
      if (game.showMove) this.kit = { game, cards };
    } else if (views.length > 0) groups = contractGroups(views);
    this.groups = [...scoreGroups(game, samples, seats), ...groups];
    this.numbers = distinct([...this.groups.flatMap(({ names }) => names), 'progress']);
    this.values = new Float64Array(this.numbers.length);
    this.knownBy = Array.from({ length: seats }, () => new Map());
    const rows = views.map((view) => this.readView(view).slice());
    this.clock = bestClock(
      rows,
      samples.map(({ elapsed }) => 100 * elapsed),
    );
    for (const view of views) for (const move of listMoves(game, view).slice(0, 60)) this.readMove(move, view);
  }

  /** In the order of `numbers`. The array is reused. */
  readView(view: View): Float64Array {
    const { groups, values, clock } = this;
    for (let index = 0, at = 0; index < groups.length; index++) {
      groups[index].read(view, values, at);
      at += groups[index].names.length;
    }
    const progress = Math.round(clock.base + clock.slope * values[clock.number]);
    values[values.length - 1] = Math.max(0, Math.min(100, progress));
    return values;
  }

  /** A quicker `readView`, of whose numbers only those at these places are right. */
  readerOf(places: readonly number[]): (view: View) => Float64Array {
    if (places.includes(this.numbers.length - 1)) return (view) => this.readView(view);
    let end = 0;
    const needed = this.groups.flatMap((group) => {
      const at = end;
      end += group.names.length;
      return places.some((place) => place >= at && place < end) ? { group, at } : [];
    });
    return (view) => {
      for (const { group, at } of needed) group.read(view, this.values, at);
      return this.values;
    };
  }

  /** One feature of a legal move that is not a relation. */
  readFeature(move: Move, view: View, id: number): number {
    const { ids, values } = this.knownMove(move, view);
    for (let at = 0; at < ids.length; at++) if (ids[at] === id) return values[at];
    return 0;
  }

  /** Of a legal move. The reading holds until this move is read in another view. */
  readMove(move: Move, view: View): MoveReading {
    const reading = this.knownMove(move, view);
    if (reading.kind < 0) return reading;
    const { relations } = this;
    const first = reading.values.length - relations.length;
    for (let at = 0; at < relations.length; at++) reading.values[first + at] = relations[at].of(reading.kind, view);
    return reading;
  }

  /** The place of a move's feature, or nothing if no move that has it has been read yet. */
  idOf(name: string): number | undefined {
    return this.ids.get(name);
  }

  private knownMove(move: Move, view: View): KnownMove {
    const key = this.kit && move < FIRST_PASSING_MOVE ? move : this.game.write(move, view);
    return this.known.get(key) ?? this.knownBy[view.seat].get(key) ?? this.meet(key, move, view);
  }

  private meet(key: Move | string, move: Move, view: View): KnownMove {
    const { kit, seats } = this;
    const shown = kit?.game.showMove?.(move, view as View<Simple>);
    const [action, ...words] = shown ? [shown.name] : String(key).split(' ');
    const found = new Map<number, number>();
    const note: Note = (kind, subject, value) => {
      const name = `${action} ${kind === 'choice' || kind === 'action' ? subject : `[${subject}]`}`.trim();
      const id = this.ids.get(name) ?? this.moveFeatures.push({ name, action, kind, subject }) - 1;
      this.ids.set(name, id);
      if (value !== 0 || kind === 'relation') found.set(id, (found.get(id) ?? 0) + value);
    };
    note('action', '', 1);
    noteWords(words, note);
    const kinds = kit && shown ? noteShown(shown, kit.cards, (seat) => (seat + seats - view.seat) % seats, note) : [];
    const kind = kinds.length === 1 ? kinds[0] : -1;
    if (kind >= 0) for (const { subject } of this.relations) note('relation', subject, 0);
    const reading = { ids: [...found.keys()], values: [...found.values()], kind };
    const isRelative = shown?.choices?.some((choice) => choice.kind === 'player' || choice.kind === 'pile');
    const known = isRelative ? this.knownBy[view.seat] : this.known;
    if (known.size >= MOST_KNOWN_MOVES) known.clear();
    known.set(key, reading);
    return reading;
  }
}

/** A name that came before gets a number, as `my score (2)`. */
const distinct = (names: readonly string[]): string[] =>
  names.map((name, at) => {
    const earlier = names.slice(0, at).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });

/** The number that best tells how much of a game has been played, and its line of least squares. */
function bestClock(rows: readonly Float64Array[], elapsed: readonly number[]): Features['clock'] {
  const mean = (of: (at: number) => number): number => rows.reduce((sum, _, at) => sum + of(at), 0) / rows.length;
  const middle = mean((at) => elapsed[at]);
  let best = { number: 0, slope: 0, base: 0 };
  let mostExplained = 0;
  for (let number = 0; number < (rows[0]?.length ?? 0) - 1; number++) {
    const centre = mean((at) => rows[at][number]);
    const variance = mean((at) => (rows[at][number] - centre) * (rows[at][number] - centre));
    const slope = mean((at) => (rows[at][number] - centre) * (elapsed[at] - middle)) / variance;
    if (!(slope * slope * variance > mostExplained)) continue;
    mostExplained = slope * slope * variance;
    best = { number, slope, base: middle - slope * centre };
  }
  return best;
}

/** The features of a game with so many seats and these checked options. They are made once. */
export const featuresOf = perSetup((game, seats, options) => new Features(game, seats, options));
