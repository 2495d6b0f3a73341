import { makeBot } from '../../bots/levels.ts';
import type { Chance } from '../../engine/chance.ts';
import type { Level } from '../../engine/contract.ts';
import type { Match } from '../../engine/match.ts';
import { type Seat, seatList } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import type { Peer } from '../connections.ts';
import type { Clock } from '../environment.ts';

/** What a real-time round has of its table. */
export interface LiveStage {
  /** Advanced with `match.tick(inputs, chance)`. */
  match: Match;
  clock: Clock;
  chance: Chance;
  /** Everybody connected. `standing.seats` is empty for a spectator; `send({ type: 'live', bytes })` reaches one. */
  peers(): Peer[];
  /** The bot that the table has put in a seat. A person whose line has merely dropped has none. */
  botAt(seat: Seat): Level | undefined;
  /** The seat's person has left for good. */
  hasLeft(seat: Seat): boolean;
  /** Call once `match.over`: the table stores the round, then tells everybody. */
  finished(): void;
  /** The rules threw: the table begins the round again. */
  failed(error: unknown): void;
}

/** Runs while the round is unpaused and somebody is connected; a new one then takes up the same match. */
export class LiveRound {
  private cancel: () => void;

  constructor(private readonly stage: LiveStage) {
    this.cancel = stage.clock.after(0, () => this.tick());
  }

  receive(_peer: Peer, _bytes: Uint8Array): void {}

  /** Somebody has come, gone, or changed seats. */
  peersChanged(): void {}

  stop(): void {
    this.cancel();
  }

  private tick(): void {
    const { match, clock, chance } = this.stage;
    const bot = makeBot(match.game, 'random');
    match.tick(
      seatList(match.seats).map((seat) => bot.choose(viewOf(match.state, seat), null, chance)),
      chance,
    );
    if (match.over) this.stage.finished();
    else this.cancel = clock.after(33, () => this.tick());
  }
}
