import { makeBot, reactionTime } from '../../bots/levels.ts';
import { playAtRandom } from '../../bots/playout.ts';
import { type Chance, SeededChance } from '../../engine/chance.ts';
import type { Bot, Game, GameEvent, HostInput, LiveRules, Move, State, Tell } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { firstSeat, includes, type Seat, seatList } from '../../engine/seats.ts';
import { owedInput } from '../../engine/settle.ts';
import { copyData, viewOf } from '../../engine/state.ts';
import { isStrategy } from '../../engine/strategy.ts';
import { Deadline } from './deadline.ts';
import type { Setup } from './setup.ts';

/** Follows a game as it is played. Being watched does not change how it goes. */
export interface Watcher {
  /** Stands between the rules and their source of chance. */
  wrap?(chance: Chance): Chance;
  hear?(event: GameEvent): void;
  /** The one exception: it may put another legal move in place of the bot's. */
  replace?(state: State, seat: Seat, move: Move): Move;
  beforeMove?(state: State, seat: Seat, move: Move): void;
  beforeInput?(input: HostInput): void;
  /** After the start, and after each move or input. */
  afterStep?(state: State): void;
}

const LONGEST_GAME = 5_000_000;
/** After so many moves a strategy plays at random, since a few fixed rules can go round in a circle for ever. */
export const STALLED = 3000;
const MOVES_BETWEEN_CHECKS = 2000;

/** A table of bots that plays any game of a setup, by its number. */
export class Simulator {
  /** Of the last game played. */
  moves = 0;
  readonly seats: number;
  private readonly bots: Bot[];
  private readonly allRandom: boolean;
  private readonly remembers: boolean;
  private readonly luck = new SeededChance(0);
  /** Bots think with a generator of their own, which tells them nothing of the deal. */
  private readonly botChance = new SeededChance(0);
  private memories: unknown[];
  private number = 0;

  constructor(
    readonly game: Game,
    readonly setup: Setup,
    private readonly deadline = new Deadline(),
  ) {
    this.seats = setup.bots.length;
    this.bots = setup.bots.map((level) => makeBot(game, level, { patience: deadline.msLeft }));
    this.allRandom = setup.bots.every((level) => level === 'random');
    this.remembers = game.memory !== undefined && setup.bots.some((bot) => bot !== 'random' && !isStrategy(bot));
    this.memories = setup.bots.map(() => null);
  }

  /** The place in `setup.bots` of the bot that held a seat in the last game. */
  botIn(seat: Seat): number {
    return this.setup.rotate ? (seat + this.seats - (this.number % this.seats)) % this.seats : seat;
  }

  /** What the bot in a seat remembers of the game in play. */
  memoryOf(seat: Seat): unknown {
    return this.memories[seat];
  }

  play(number: number, watcher?: Watcher): State {
    const { game, seats } = this;
    this.reseed(number);
    if (this.remembers) this.memories = seatList(seats).map((seat) => game.memory?.start(seat, seats));
    const chance = watcher?.wrap?.(this.luck) ?? this.luck;
    const tell = this.teller(watcher);
    const state = game.start(seats, this.setup.options, chance, tell);
    watcher?.afterStep?.(state);
    this.playOn(state, LONGEST_GAME, chance, tell, watcher);
    if (state.open.mode === 'over') return state;
    throw new InputError(`Game ${number} of ${game.info.name} has not ended after 5 million moves.`);
  }

  /** Plays on from the middle of a game, in place, for `most` moves at most, or until `isDone` says so. */
  resume(number: number, state: State, memories: readonly unknown[], most: number, isDone?: () => boolean): void {
    this.reseed(number);
    if (this.remembers) this.memories = copyData([...memories]);
    this.playOn(state, most, this.luck, this.teller(), undefined, isDone);
  }

  private reseed(number: number): void {
    this.number = number;
    this.moves = 0;
    this.luck.reseed(this.setup.seed, number);
    if (!this.allRandom) this.botChance.reseed(this.setup.seed, ~number);
  }

  private playOn(
    state: State,
    most: number,
    chance: Chance,
    tell?: Tell,
    watcher?: Watcher,
    isDone?: () => boolean,
  ): void {
    const { game } = this;
    const unwatched = this.allRandom && !watcher && !isDone && !game.live;
    for (let steps = 0; state.open.mode !== 'over' && this.moves < most && steps < most; steps++) {
      this.deadline.check();
      if (game.live && state.open.mode === 'live') this.tick(game.live, state, chance, tell, watcher);
      else if (state.open.acting === 0) this.settle(state, chance, tell, watcher);
      else if (unwatched)
        this.moves += playAtRandom(game, state, this.luck, Math.min(MOVES_BETWEEN_CHECKS, most - this.moves));
      else this.move(state, chance, tell, watcher);
      watcher?.afterStep?.(state);
      if (isDone?.()) return;
    }
  }

  private teller(watcher?: Watcher): Tell | undefined {
    if (!this.remembers && !watcher?.hear) return undefined;
    const memory = this.remembers ? this.game.memory : undefined;
    return (audience, event) => {
      watcher?.hear?.(event);
      for (let seat = 0; memory && seat < this.seats; seat++) {
        if (includes(audience, seat)) memory.remember(this.memories[seat], event, seat);
      }
    };
  }

  private choose(state: State, seat: Seat): Move {
    // A table of random bots draws as `playAtRandom` does, so that a game can be played again and watched.
    const chance = this.allRandom ? this.luck : this.botChance;
    const place = this.botIn(seat);
    const bot =
      this.moves > STALLED && isStrategy(this.setup.bots[place]) ? makeBot(this.game, 'random') : this.bots[place];
    return bot.choose(viewOf(state, seat), this.memories[seat], chance);
  }

  private move(state: State, chance: Chance, tell?: Tell, watcher?: Watcher): void {
    const seat = firstSeat(state.open.acting);
    const chosen = this.choose(state, seat);
    // A bot that was still learning at the deadline made a hasty move, which must not count.
    this.deadline.check();
    const move = watcher?.replace?.(state, seat, chosen) ?? chosen;
    watcher?.beforeMove?.(state, seat, move);
    this.game.play(state, seat, move, chance, tell);
    this.moves++;
  }

  private settle(state: State, chance: Chance, tell?: Tell, watcher?: Watcher): void {
    const input = owedInput(this.game, state, (seat) => reactionTime(this.setup.bots[this.botIn(seat)], this.luck));
    watcher?.beforeInput?.(input);
    this.game.input?.(state, input, chance, tell);
  }

  private tick(live: LiveRules, state: State, chance: Chance, tell?: Tell, watcher?: Watcher): void {
    const inputs: Move[] = [];
    for (let seat = 0; seat < this.seats; seat++) inputs.push(this.choose(state, seat));
    watcher?.beforeInput?.({ type: 'tick', inputs });
    live.tick(state, inputs, chance, tell);
    this.moves += this.seats;
  }
}
