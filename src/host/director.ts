import { reactionTime } from '../bots/levels.ts';
import { chooseMoves } from '../bots/think.ts';
import type { Level } from '../engine/contract/index.ts';
import { isInputError } from '../engine/errors.ts';
import { paceOf } from '../engine/events.ts';
import { seenBy, type Told } from '../engine/match.ts';
import { includes, type Seat, SPECTATOR } from '../engine/seats.ts';
import { viewOf } from '../engine/state.ts';
import type { Core } from './core.ts';
import { STAND_IN_LEVEL } from './plans.ts';
import type { Play } from './play.ts';
import { type Countdown, Refusal } from './protocol.ts';

/** A bot's pause before it moves, on top of the time that the last events take to show. */
const BOT_PAUSE = 450;
const FIRST_RETRY = 500;
const SLOWEST_RETRY = 5000;

/** Something that the table will do by itself. It is dropped as soon as the game no longer calls for it. */
interface Duty {
  dropped: boolean;
  cancel?: () => void;
  countdown?: { kind: Countdown['kind']; seat?: Seat; endsAt: number; total: number };
}

export interface Stage {
  /** Runs a change after those that came before it. */
  inTurn(change: () => Promise<void>): Promise<void>;
  isWatched(): boolean;
  countdownChanged(seat?: Seat): void;
}

/** Does all that no person does: begins rounds, moves bots, runs timers and clocks, closes races, fetches verdicts. */
export class Director {
  private readonly duties = new Map<string, Duty>();
  private play: Play | null = null;
  /** When people will have seen all that has happened. */
  private shownAt = 0;
  /** When the running timer began. */
  timerBegan = 0;

  constructor(
    private readonly core: Core,
    private readonly stage: Stage,
  ) {}

  get busy(): boolean {
    return this.duties.size > 0;
  }

  noteEvents(told: readonly Told[]): void {
    const { game, env } = this.core;
    if (!game || this.pace === 0) return;
    this.shownAt = env.clock.now() + paceOf(game, seenBy(told, SPECTATOR)) * this.pace;
  }

  countdownFor(seat: Seat): Countdown | null {
    for (const { countdown } of this.duties.values()) {
      if (!countdown || (countdown.seat ?? seat) !== seat) continue;
      const left = Math.max(0, Math.round(countdown.endsAt - this.core.env.clock.now()));
      return { kind: countdown.kind, left, total: countdown.total };
    }
    return null;
  }

  /** Brings the duties in line with the table's state. */
  review(): void {
    if (this.play !== this.core.play) this.stop();
    this.play = this.core.play;
    const wanted = this.wantedDuties();
    for (const key of this.duties.keys()) if (!wanted.has(key)) this.drop(key);
    for (const [key, start] of wanted) {
      if (this.duties.has(key)) continue;
      const duty: Duty = { dropped: false };
      this.duties.set(key, duty);
      start(duty);
    }
  }

  stop(): void {
    for (const key of this.duties.keys()) this.drop(key);
  }

  private get pace(): number {
    return this.stage.isWatched() ? this.core.env.pace : 0;
  }

  private drop(key: string): void {
    const duty = this.duties.get(key) as Duty;
    duty.dropped = true;
    duty.cancel?.();
    this.duties.delete(key);
    if (duty.countdown) this.stage.countdownChanged(duty.countdown.seat);
  }

  /** Each duty's key names the moment that calls for it, so a duty lasts exactly as long as its moment. */
  private wantedDuties(): Map<string, (duty: Duty) => void> {
    const { core } = this;
    const { ledger, play } = core;
    const wanted = new Map<string, (duty: Duty) => void>();
    if (core.isReady) wanted.set(`begin ${ledger.roundNumber}`, (duty) => this.perform(duty, () => core.begin()));
    if (!play || ledger.status !== 'playing' || ledger.paused || play.match.game.live) return wanted;
    const { mode, acting, timer, seats } = play.match.state.open;
    const closeRace = (): Promise<void> => core.input({ type: 'race', times: [...play.raceTimes] });
    if (mode === 'verdict') wanted.set(`verdict ${play.match.steps.length}`, (duty) => this.fetchVerdict(duty, play));
    if (mode === 'race' && acting === 0) wanted.set(`close ${play.window}`, (duty) => this.perform(duty, closeRace));
    else if (timer > 0) {
      const expire = mode === 'race' ? closeRace : (): Promise<void> => core.input({ type: 'timeout' });
      wanted.set(`timer ${play.window}`, (duty) => {
        this.timerBegan = core.env.clock.now();
        this.countDown(duty, { kind: 'game', total: timer }, () => this.perform(duty, expire));
      });
    }
    const clock = timer > 0 ? 0 : (ledger.round?.plan.clock ?? 0);
    for (let seat = 0; seat < seats; seat++) {
      if (!includes(acting, seat)) continue;
      const level = core.botAt(seat);
      if (level) wanted.set(`bot ${seat} ${play.at(seat)}`, (duty) => this.moveBot(duty, play, seat, level));
      else if (clock > 0) {
        wanted.set(`clock ${seat} ${play.at(seat)}`, (duty) =>
          this.countDown(duty, { kind: 'turn', seat, total: clock * 1000 }, () =>
            this.moveBot(duty, play, seat, STAND_IN_LEVEL),
          ),
        );
      }
    }
    return wanted;
  }

  /** Deadlines are not stored, so after a restart or a pause the whole time runs again, and nobody is charged. */
  private countDown(
    duty: Duty,
    countdown: { kind: Countdown['kind']; seat?: Seat; total: number },
    then: () => void,
  ): void {
    const { clock } = this.core.env;
    const watching = countdown.kind === 'turn' ? Math.max(0, this.shownAt - clock.now()) : 0;
    duty.countdown = { ...countdown, endsAt: clock.now() + watching + countdown.total };
    this.wait(duty, watching + countdown.total, then);
    this.stage.countdownChanged(countdown.seat);
  }

  private wait(duty: Duty, ms: number, then: () => void): void {
    if (duty.dropped) return;
    if (ms > 0) duty.cancel = this.core.env.clock.after(ms, then);
    else then();
  }

  /** Makes a change, and tries again, ever more slowly, while the store or the rules fail. */
  private perform(duty: Duty, change: () => Promise<void>, retry = FIRST_RETRY): void {
    this.stage
      .inTurn(async () => {
        if (!duty.dropped) await change();
      })
      .catch((error) => {
        if (!(error instanceof Refusal) && retry === FIRST_RETRY) this.core.env.report(error, this.core.id);
        this.wait(duty, retry, () => this.perform(duty, change, Math.min(2 * retry, SLOWEST_RETRY)));
      });
  }

  private fetchVerdict(duty: Duty, play: Play): void {
    const { core } = this;
    const { game, state } = play.match;
    core.env.think({ kind: 'judge', game: game.info.id, version: game.version, state }, core.id).then(
      (value) => this.perform(duty, () => core.input({ type: 'verdict', value: value as number })),
      (error) => {
        if (!duty.dropped) core.env.report(error, core.id);
        this.wait(duty, SLOWEST_RETRY, () => this.fetchVerdict(duty, play));
      },
    );
  }

  private async moveBot(duty: Duty, play: Play, seat: Seat, level: Level): Promise<void> {
    const { core } = this;
    const { clock, chance } = core.env;
    const { match } = play;
    const ms = match.state.open.mode === 'race' ? reactionTime(level, chance) : undefined;
    const dueAt =
      ms === undefined
        ? Math.max(this.shownAt, clock.now()) + BOT_PAUSE * this.pace
        : clock.now() + ms * Math.min(1, this.pace);
    const extras = ms === undefined ? { bot: true as const } : { bot: true as const, ms };
    const anyMoves = (): string[] => chooseMoves(match.game, 'random', viewOf(match.state, seat), null, chance);
    const texts = await this.think(play, seat, level).catch((error) => {
      if (!duty.dropped) core.env.report(error, core.id);
      return undefined;
    });
    this.wait(duty, this.pace > 0 ? dueAt - clock.now() : 0, () =>
      this.perform(duty, async () => {
        try {
          await core.move(seat, texts ?? anyMoves(), extras);
        } catch (error) {
          // A bot that fails must not stop the game.
          if (error instanceof Refusal) throw error;
          if (!isInputError(error)) core.env.report(error, core.id);
          await core.move(seat, anyMoves(), extras);
        }
      }),
    );
  }

  private async think(play: Play, seat: Seat, level: Level): Promise<string[]> {
    const { env, id } = this.core;
    const { game, state } = play.match;
    const { moves } = play.sight(seat);
    if (moves.length === 1 && !game.drafts) return moves;
    const job = { game: game.info.id, version: game.version, level, seed: env.chance.below(2 ** 31) };
    const knowledge = { view: viewOf(state, seat), memory: play.match.memory(seat) };
    return (await env.think({ kind: 'move', ...job, ...knowledge }, id)) as string[];
  }
}
