import { sameData } from '../../engine/state.ts';
import { duration } from '../../engine/words.ts';
import { Refusal } from '../protocol.ts';
import {
  type CommandContext,
  type Handlers,
  noticeOf,
  requireMember,
  requirePlayerOrHost,
  senderName,
} from './context.ts';

const patienceOf = ({ core }: CommandContext): string => duration(core.env.limits.patienceSeconds);

/** What the others can do about somebody who has gone, and how that person is called back. */
export const absenceCommands: Handlers<
  'stand-in' | 'nudge' | 'here' | 'take-over' | 'subscribe' | 'unsubscribe' | 'visible'
> = {
  async 'stand-in'(context, { seat }) {
    const { core, presence } = context;
    requirePlayerOrHost(context);
    core.running();
    const place = core.projection.places[seat];
    if (place?.kind !== 'human') throw new Refusal(400, 'No person has that seat.');
    if (core.botAt(seat)) return;
    const isIdle = presence.isAbout(place.member);
    if (isIdle && !presence.hasIgnoredNudge(seat)) {
      throw new Refusal(409, 'That player is here, so their seat stays theirs unless they do not answer a nudge.');
    }
    await core.write({ type: 'stand-in', seat, on: true, ...(isIdle && { idle: true }) });
  },

  async nudge(context, { seat }) {
    const { presence, notifier } = context;
    const awaited = seat ?? 'host';
    if (seat === undefined) requireMember(context);
    else requirePlayerOrHost(context);
    if (presence.isNudged(awaited)) return;
    if (!presence.isOverdue(awaited))
      throw new Refusal(409, `Somebody can be nudged once the table has waited ${patienceOf(context)} for them.`);
    presence.nudge(awaited);
    if (seat !== undefined) notifier.send(seat, `${senderName(context)} is waiting for your move.`);
  },

  async here({ core, who, presence }) {
    const { round } = core.projection;
    for (const seat of who.seats) {
      presence.answer(seat);
      if (round?.standIns.has(seat)) await core.write({ type: 'stand-in', seat, on: false });
    }
    if (who.host) presence.answer('host');
  },

  async 'take-over'(context) {
    const { core, who, presence } = context;
    const member = requireMember(context);
    if (who.host) return;
    if (!presence.isHostGone && !presence.hasIgnoredNudge('host')) {
      throw new Refusal(
        409,
        `You can take over once the host has been gone for ${patienceOf(context)}, or has not answered a nudge.`,
      );
    }
    await core.write({ type: 'acting-host', member, ...noticeOf(context, 'takes over as host') });
    presence.noteSeen({ ...who, host: true });
  },

  async subscribe(context, { subscription }) {
    const { core, who } = context;
    requireMember(context);
    if (!core.env.push) throw new Refusal(409, 'This table sends no push messages.');
    core.env.push.check(subscription);
    const members = who.members.filter(
      (member) => !core.projection.people[member].subscriptions.some((known) => sameData(known, subscription)),
    );
    if (members.length > 0) await core.write({ type: 'subscribed', members, subscription });
  },

  async unsubscribe({ core, who }, { endpoint }) {
    const members = who.members.filter((member) =>
      core.projection.people[member].subscriptions.some((known) => known.endpoint === endpoint),
    );
    if (members.length > 0) await core.write({ type: 'unsubscribed', members, endpoint });
  },

  async visible({ peer }, { on }) {
    if (peer) peer.hidden = !on;
  },
};
