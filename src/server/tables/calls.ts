import type { Summary } from '../../client/http.ts';
import type { Ticket } from '../../client/wire.ts';
import type { Command, Refusal, Reply, Report } from '../../host/protocol.ts';

/** What an HTTP request asks of a table's room, which may be in another process. So it is all plain data. */
export type Call = { address: string; tokens?: string[] } & (
  | { kind: 'report'; before?: number }
  | { kind: 'move'; move: Omit<Extract<Command, { type: 'move' }>, 'type' | 'seat'> }
  | { kind: 'command'; command: Command }
  | { kind: 'ticket' }
  | { kind: 'summary' }
  | { kind: 'started' }
);

export interface Results {
  report: Report;
  move: Report;
  command: Reply;
  ticket: Ticket;
  summary: Summary;
  started: boolean;
}

/** `moved` says that nothing has changed, and that another room should be asked. */
export type Outcome = { value: unknown } | { status: Refusal['status']; error: string } | { moved: true };
