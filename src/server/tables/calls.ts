import type { Summary } from '../../client/http.ts';
import type { Ticket } from '../../client/wire.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Command, Refusal, Reply, Report } from '../../host/protocol.ts';
import type { SlicedAnswer } from '../output/large-answers.ts';

/** What an HTTP request asks of a table's room, which may be in another process. So it is all plain data. */
export type Call = Question & { address: string; tokens?: string[] };

export type Question =
  | { kind: 'report'; before?: number }
  | { kind: 'move'; move: Omit<Extract<Command, { type: 'move' }>, 'type' | 'seat'> }
  | { kind: 'command'; command: Command }
  | { kind: 'record'; round?: number }
  | { kind: 'ticket' }
  | { kind: 'summary' }
  | { kind: 'started' };

/** What can be large goes straight to an HTTP response, and a large one as slices of its JSON. */
export interface Results {
  report: Report | SlicedAnswer;
  move: Report | SlicedAnswer;
  command: Reply | SlicedAnswer;
  record: GameRecord | SlicedAnswer;
  ticket: Ticket;
  summary: Summary;
  started: boolean;
}

/**
 * `parked` is the key by which the room gives a large value, slice by slice. `moved` says that nothing has changed, and
 * that another room should be asked.
 */
export type Outcome =
  { value: unknown } | { parked: number } | { status: Refusal['status']; error: string } | { moved: true };
