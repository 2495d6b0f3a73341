import { expect, test } from 'vitest';
import { SeededChance } from '../../src/engine/chance.ts';
import { Match } from '../../src/engine/match.ts';
import bugs from '../../src/games/bugs/index.ts';
import { runChaos } from './chaos.ts';
import { auditRecord, Witness } from './chaos-audit.ts';

test('through kills, cut lines and resent moves, every move seen is in its record once', async () => {
  const { faults, records, games, moves, snapshots } = await runChaos({ kills: 6, seed: 1, gallery: ['go-fish'] });
  expect(faults).toEqual([]);
  expect(Object.keys(records)).toHaveLength(games);
  expect(moves).toBeGreaterThan(0);
  expect([snapshots.read > 0, snapshots.discarded]).toEqual([true, 0]);
});

test('the audit notices a move that is lost, doubled or played differently', () => {
  function play(seed: number) {
    const match = Match.start(bugs, 2, {}, new SeededChance(seed));
    const witness = new Witness(0);
    while (!match.over) {
      const seat = match.state.open.turn;
      match.move(seat, 'draw');
      if (seat === 0) witness.played(0, ['draw']);
      witness.saw(match.view(0));
    }
    return { record: match.record(), witness };
  }
  const { record, witness } = play(1);
  expect(auditRecord(bugs, record, [witness])).toEqual([]);
  expect(auditRecord(bugs, play(2).record, [witness]).join()).toContain('never reaches');
  expect(auditRecord(bugs, { ...record, steps: record.steps.slice(0, -1) }, [witness]).join()).toContain('the end');
  witness.moves.pop();
  expect(auditRecord(bugs, record, [witness]).join()).toContain('not the same');
});
