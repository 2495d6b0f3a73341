import { includes, type Seat } from '../engine/seats.ts';
import type { DriverHost } from './drivers/driver.ts';

/** A player who has not looked since their last message gets no other for this long, however short the turn clock. */
const QUIET_MS = 10 * 60_000;

/** Sends "your turn" by Web Push to players who have none of their pages in view. */
export class Notifier {
  /** Each seat's last chance to act that has been dealt with. Unset until the first review. */
  private known: string[] | undefined;
  private readonly sentAt = new Map<number, number>();

  constructor(private readonly host: DriverHost) {}

  noteSeen(members: readonly number[]): void {
    for (const member of members) this.sentAt.delete(member);
  }

  review(): void {
    const { core, connections } = this.host;
    const { projection, play, env } = core;
    // A turn that began before the table was opened has had its message.
    const isOpening = this.known === undefined;
    this.known ??= [];
    if (!env.push || !play || projection.status !== 'playing' || projection.paused) return;
    const { acting, mode } = play.match.state.open;
    if (mode === 'race' || mode === 'live') return;
    for (const [seat, { member }] of projection.places.entries()) {
      if (member === null || projection.people[member].subscriptions.length === 0) continue;
      if (!includes(acting, seat) || core.botAt(seat)) continue;
      const chance = `${projection.roundNumber} ${play.at(seat)}`;
      if (this.known[seat] === chance) continue;
      this.known[seat] = chance;
      const isQuiet = env.clock.now() - (this.sentAt.get(member) ?? Number.NEGATIVE_INFINITY) < QUIET_MS;
      if (isOpening || isQuiet || connections.isLooking(member)) continue;
      this.sentAt.set(member, env.clock.now());
      this.send(seat, `It is your turn, ${projection.nameOf(member)}.`);
    }
  }

  send(seat: Seat, body: string): void {
    const { core, enqueue } = this.host;
    const { member } = core.projection.places[seat];
    if (member === null) return;
    const message = { table: core.id, title: core.game?.info.name ?? 'Tablecloth', body };
    for (const address of core.projection.people[member].subscriptions) {
      void core.env.push?.send(address, message).then((outcome) => {
        if (outcome !== 'gone') return;
        // If this cannot be stored, the next message finds out again.
        enqueue(() => core.write({ type: 'unsubscribed', members: [member], endpoint: address.endpoint })).catch(
          () => {},
        );
      });
    }
  }
}
