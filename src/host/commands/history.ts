import { SPECTATOR } from '../../engine/seats.ts';
import { PAST_ROUNDS_A_PAGE } from '../table-info.ts';
import type { Handlers } from './context.ts';

/** These only read. Each settles what it will give before it first waits, and the table then goes on without it. */
export const historyCommands: Handlers<'record' | 'page'> = {
  record: ({ history }, { round }) => history.record(round),

  async page({ core, connections, history, peer }, { list, before, seat = SPECTATOR }) {
    if (list === 'log') return { page: connections.logPage(peer, seat, before) };
    if (list === 'story') return { page: await history.storyPage(before) };
    const { past } = core.projection;
    const from = Math.max(0, Math.min(before, past.length) - PAST_ROUNDS_A_PAGE);
    return { page: { from, items: past.slice(from, before) } };
  },
};
