import { hash } from 'node:crypto';
import { readRecord } from '../../src/engine/read-record.ts';
import { playStep, replay } from '../../src/engine/replay.ts';

const sortedKeys = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const digest = (view) => hash('md5', JSON.stringify(view, sortedKeys), 'base64');

/** All that one seat was shown, and all that it was told it had played. */
export class Witness {
  readonly views = new Set<string>();
  readonly moves: string[] = [];
  lastAt = -1;
  resigned = false;

  constructor(readonly seat: number) {}

  saw(view) {
    this.views.add(digest(view));
  }

  played(at: number, moves: string[]) {
    this.lastAt = at;
    this.moves.push(...moves);
  }
}

/** Says where a record disagrees with those who were there. It must replay to its end. */
export function auditRecord(game, given, witnesses: Witness[]): string[] {
  try {
    if (given instanceof Error) throw given;
    const record = readRecord(given);
    const match = replay(game, record, 0);
    const unexplained = witnesses.map(({ views }) => new Set(views));
    const explain = () => {
      for (const [index, { seat }] of witnesses.entries()) unexplained[index].delete(digest(match.view(seat)));
    };
    explain();
    for (const step of record.steps) {
      playStep(match, step);
      explain();
    }
    const faults = match.over ? [] : ['The record does not reach the end.'];
    for (const [index, { seat, moves }] of witnesses.entries()) {
      // A bot plays on for a seat that has resigned.
      const resignedAt = record.steps.findIndex(({ input }) => input?.type === 'resign' && input.seat === seat);
      const own = record.steps.slice(0, resignedAt < 0 ? undefined : resignedAt).filter((step) => step.seat === seat);
      if (String(own.map(({ move }) => move)) !== String(moves)) {
        faults.push(`Seat ${seat} played ${moves.length} moves, and the record's ${own.length} are not the same.`);
      }
      if (unexplained[index].size > 0) faults.push(`Seat ${seat} saw a position that the record never reaches.`);
    }
    return faults;
  } catch (error) {
    return [error.message];
  }
}
