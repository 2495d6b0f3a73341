import { reactionTime } from '../../bots/levels.ts';
import { chooseMoves } from '../../bots/think.ts';
import type { BotSpec } from '../../engine/contract/index.ts';
import { isInputError } from '../../engine/errors.ts';
import { paceOf } from '../../engine/events.ts';
import { type Change, seenBy, type Told } from '../../engine/match.ts';
import { includes, type Seat, SPECTATOR } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import type { Core } from '../core.ts';
import type { Played } from '../entries.ts';
import { STAND_IN_LEVEL } from '../plans.ts';
import type { Play } from '../play.ts';
import { type Countdown, Refusal } from '../protocol.ts';
import { leavesTurnOpen, tryLegalPart } from './drafted-moves.ts';
import type { Driver, DriverHost } from './driver.ts';
import { Scheduler, SLOWEST_RETRY, type Task, type WantedTasks } from './scheduler.ts';

/** A bot's pause before it moves, on top of the time that the last events take to show. */
const BOT_PAUSE = 450;
/** A bot that comes late to a long game has all its events to take in. */
const EVENTS_AT_ONCE = 50;

interface RunningCountdown {
  kind: Countdown['kind'];
  /** Absent where it runs for everybody. */
  seat?: Seat;
  total: number;
  endsAt: number;
}

/** Does all that no person does in a turn-based game: moves bots, runs timers and clocks, closes races, fetches verdicts. */
export class TurnBasedDriver implements Driver {
  readonly takesTurns = true;
  timerBegan = 0;
  private readonly core: Core;
  private readonly scheduler: Scheduler;
  private readonly countdowns = new Set<RunningCountdown>();
  private play: Play | null = null;
  /** By seat, the chance to act that a bot must finish because a draft ran out half way through a turn. */
  private unfinished: (number | undefined)[] = [];
  /** When people will have seen all that has happened. */
  private shownAt = 0;

  constructor(private readonly host: DriverHost) {
    this.core = host.core;
    this.scheduler = new Scheduler(host);
  }

  get busy(): boolean {
    return this.scheduler.busy;
  }

  hasStandIn(seat: Seat): boolean {
    return this.core.projection.status === 'playing' && this.core.botAt(seat) !== undefined;
  }

  publish(play: Play, entry: Played, told: readonly Told[]): void {
    const { connections } = this.host;
    connections.sendStep(play, told);
    const [step] = entry.steps;
    const input = 'input' in step ? step.input.type : undefined;
    // A take-back shortens the logs, so they are sent afresh.
    if (entry.result || this.core.projection.isStory || input)
      connections.refresh({ allSights: input === 'take-back' });
  }

  noteEvents(told: readonly Told[]): void {
    const { game, env } = this.core;
    if (!game || this.pace === 0) return;
    this.shownAt = env.clock.now() + paceOf(game, seenBy(told, SPECTATOR)) * this.pace;
  }

  countdownFor(seat: Seat): Countdown | null {
    for (const countdown of this.countdowns) {
      if ((countdown.seat ?? seat) !== seat) continue;
      const left = Math.max(0, Math.round(countdown.endsAt - this.core.env.clock.now()));
      return { kind: countdown.kind, left, total: countdown.total };
    }
    return null;
  }

  review(): void {
    if (this.play !== this.core.play) {
      this.stop();
      this.unfinished = [];
    }
    this.play = this.core.play;
    this.scheduler.reconcile(this.wantedTasks());
  }

  stop(): void {
    this.scheduler.stop();
  }

  private get pace(): number {
    return this.host.connections.size > 0 ? this.core.env.pace : 0;
  }

  private wantedTasks(): WantedTasks {
    const { core } = this;
    const { projection, play } = core;
    const wanted: WantedTasks = new Map();
    if (!play || projection.status !== 'playing' || projection.paused || core.isGameFull) return wanted;
    const { mode, acting, timer, seats } = play.match.state.open;
    const closeRace = (): Promise<void> => core.input({ type: 'race', times: [...play.raceTimes] });
    if (mode === 'verdict') wanted.set(`verdict ${play.match.steps.length}`, (task) => this.fetchVerdict(task, play));
    if (mode === 'race' && acting === 0)
      wanted.set(`close ${play.window}`, (task) => this.scheduler.perform(task, closeRace));
    else if (timer > 0) {
      wanted.set(`timer ${play.window}`, (task) => {
        const expire = mode === 'race' ? closeRace : (): Promise<void> => this.timeOut(task, play);
        this.timerBegan = core.env.clock.now();
        this.countDown(task, { kind: 'game', total: timer }, () => this.scheduler.perform(task, expire));
      });
    }
    const clock = timer > 0 ? 0 : (projection.round?.plan.clock ?? 0);
    for (let seat = 0; seat < seats; seat++) {
      if (!includes(acting, seat)) continue;
      const level = core.botAt(seat) ?? (this.unfinished[seat] === play.at(seat) ? STAND_IN_LEVEL : undefined);
      if (level) wanted.set(`bot ${seat} ${play.at(seat)}`, (task) => this.moveFor(task, play, seat, level));
      else if (clock > 0) {
        wanted.set(`clock ${seat} ${play.at(seat)} ${clock}`, (task) =>
          this.countDown(task, { kind: 'turn', seat, total: clock * 1000 }, () =>
            this.moveFor(task, play, seat, STAND_IN_LEVEL),
          ),
        );
      }
    }
    return wanted;
  }

  /** Deadlines are not stored, so after a restart or a pause the whole time runs again, and nobody is charged. */
  private countDown(task: Task, countdown: Omit<RunningCountdown, 'endsAt'>, then: () => void): void {
    const { clock } = this.core.env;
    const { connections } = this.host;
    const watching = countdown.kind === 'turn' ? Math.max(0, this.shownAt - clock.now()) : 0;
    const running = { ...countdown, endsAt: clock.now() + watching + countdown.total };
    this.countdowns.add(running);
    task.onDropped = () => {
      this.countdowns.delete(running);
      connections.sendCountdown(countdown.seat);
    };
    this.scheduler.wait(task, watching + countdown.total, then);
    connections.sendCountdown(countdown.seat);
  }

  private fetchVerdict(task: Task, play: Play): void {
    const { core } = this;
    const { game, state } = play.match;
    core.env.think({ kind: 'judge', game: game.info.id, version: game.version, state }, core.id).then(
      (value) => this.scheduler.perform(task, () => core.input({ type: 'verdict', value: value as number })),
      (error) => {
        if (!task.dropped) core.env.report(error, core.id);
        this.scheduler.wait(task, SLOWEST_RETRY, () => this.fetchVerdict(task, play));
      },
    );
  }

  /** The game's own timer has run out. What players had drafted counts as handed in just in time. */
  private async timeOut(task: Task, play: Play): Promise<void> {
    for (let seat = 0; seat < play.match.seats && !task.dropped; seat++) {
      const change = await this.tryDraft(seat);
      if (change) await this.core.commit(change, {});
    }
    if (!task.dropped) await this.core.input({ type: 'timeout' });
  }

  /** Plays what the seat's person had drafted or, where they had nothing, a bot's move. */
  private moveFor(task: Task, play: Play, seat: Seat, level: BotSpec): void {
    if (!this.host.drafts.of(seat)?.moves.length) return void this.moveBot(task, play, seat, level);
    this.scheduler.perform(task, async () => {
      const change = await this.tryDraft(seat);
      if (!change) return void this.moveBot(task, play, seat, level);
      this.unfinished[seat] = leavesTurnOpen(play.match, change) ? play.at(seat) + 1 : undefined;
      await this.core.commit(change, {}).catch((error) => {
        this.unfinished[seat] = undefined;
        throw error;
      });
    });
  }

  private async tryDraft(seat: Seat): Promise<Change | undefined> {
    const { core } = this;
    const moves = core.hasResigned(seat) ? undefined : this.host.drafts.of(seat)?.moves;
    return moves && tryLegalPart(core, seat, moves);
  }

  private async moveBot(task: Task, play: Play, seat: Seat, level: BotSpec): Promise<void> {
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
      if (!task.dropped) core.env.report(error, core.id);
      return undefined;
    });
    this.scheduler.wait(task, this.pace > 0 ? dueAt - clock.now() : 0, () =>
      this.scheduler.perform(task, async () => {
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

  private async think(play: Play, seat: Seat, level: BotSpec): Promise<string[]> {
    const { env, id } = this.core;
    const { game } = play.match;
    const { moves } = play.sight(seat);
    if (moves.length === 1 && !game.drafts) return moves;
    const pause = env.timeSlices();
    while (!play.match.catchUp(seat, EVENTS_AT_ONCE)) await pause();
    const job = { game: game.info.id, version: game.version, level, seed: env.chance.below(2 ** 31) };
    const knowledge = { view: viewOf(play.match.state, seat), memory: play.match.memory(seat) };
    return (await env.think({ kind: 'move', ...job, ...knowledge }, id)) as string[];
  }
}
