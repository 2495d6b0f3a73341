import type { Seat } from '../../engine/seats.ts';
import type { Connections, Peer } from '../connections.ts';
import type { Core } from '../core.ts';
import { LiveRound } from '../live/round.ts';
import type { Play } from '../play.ts';
import type { Driver, DriverHost } from './driver.ts';

const RETRY = 1000;

/** Starts and stops a real-time round's game loop as the table changes, and stores the round when it ends. */
export class RealTimeDriver implements Driver {
  readonly takesTurns = false;
  private running: { play: Play; round: LiveRound } | null = null;
  private ending: { play: Play; cancel?: () => void } | null = null;
  private readonly core: Core;
  private readonly connections: Connections;

  constructor(private readonly host: DriverHost) {
    ({ core: this.core, connections: this.connections } = host);
  }

  /** The game loop takes over from whoever is silent, and a player who has left is out of the round. */
  hasStandIn(seat: Seat): boolean {
    const { projection } = this.core;
    const { member } = projection.places[seat];
    return projection.status === 'playing' && projection.isPresent(member) && !this.connections.isConnected(member);
  }

  publish(): void {
    this.connections.refresh({ allSights: true });
  }

  get busy(): boolean {
    return this.running !== null || this.ending !== null;
  }

  receive(peer: Peer, bytes: Uint8Array): void {
    this.running?.round.receive(peer, bytes);
  }

  review(): void {
    const { projection, play } = this.core;
    const isOn = play !== null && projection.status === 'playing';
    if (this.ending && (this.ending.play !== play || !isOn)) this.stop();
    const wanted = isOn && !projection.paused && !this.ending && this.connections.size > 0;
    if (this.running && (this.running.play !== play || !wanted)) this.stopRound();
    if (this.running) this.running.round.peersChanged();
    else if (wanted) this.start(play);
  }

  stop(): void {
    this.stopRound();
    this.ending?.cancel?.();
    this.ending = null;
  }

  private stopRound(): void {
    this.running?.round.stop();
    this.running = null;
  }

  private start(play: Play): void {
    const { core } = this;
    const { env, projection } = core;
    const round = new LiveRound({
      match: play.match,
      clock: env.clock,
      chance: env.chance,
      peers: () => this.connections.peers(),
      told: (told) => this.connections.sendEvents(told),
      botAt: (seat) => core.botAt(seat),
      hasLeft: (seat) =>
        projection.places[seat].kind === 'human' && !projection.isPresent(projection.places[seat].member),
      finished: () => this.end(play, () => core.storeLiveRound()),
      failed: (error) => {
        env.report(error, core.id);
        this.end(play, async () => {
          if (projection.round) await core.plan(play.match.game, projection.round.plan);
        });
      },
    });
    this.running = { play, round };
  }

  private end(play: Play, change: () => Promise<void>): void {
    this.stopRound();
    const ending: NonNullable<typeof this.ending> = { play };
    this.ending = ending;
    this.host
      .enqueue(async () => {
        if (this.ending === ending) await change();
      })
      .catch(() => {
        if (this.ending === ending) ending.cancel = this.core.env.clock.after(RETRY, () => this.end(play, change));
      });
  }
}
