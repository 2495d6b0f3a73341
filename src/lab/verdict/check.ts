import type { Evidence } from '../findings/evidence.ts';
import type { Finding } from '../findings/finding.ts';
import type { Run } from '../run/batches.ts';

export const FLAW_TOPICS = {
  seat: 'A favoured seat',
  skipped: 'A part that strong play skips',
  early: 'Decided early',
  late: 'Decided at the last moment',
  runaway: 'A runaway leader',
  choices: 'Choices that do not matter',
  simple: 'No need to think',
  strong: 'A card that is too strong',
  weak: 'A card that is never worth taking',
  option: 'An option that changes nothing',
} as const;

export type FlawKind = keyof typeof FLAW_TOPICS;

/** What one check saw, whether or not it is a flaw. */
export interface Reading extends Pick<Finding, 'headline' | 'detail' | 'games' | 'charts' | 'sample'> {
  kind: FlawKind;
  /** The card, move or option that it is about, if any. */
  subject?: string;
  /** `clear` is a figure well on the right side, which is more than the lack of a proof. */
  status: 'flaw' | 'unsure' | 'clear';
  /** From 0 to 1: how much it would spoil play. */
  severity: number;
  /** What was measured and how it came out, to set before and after a mend side by side. */
  measure: string;
  figure: string;
  /** The runs that it was read from. */
  runs: Run[];
}

/** It gives nothing where it does not apply, or has too few games. */
export type Check = (evidence: Evidence) => Reading[];

export const statusOf = (isFlaw: boolean, isClear: boolean): Reading['status'] =>
  isFlaw ? 'flaw' : isClear ? 'clear' : 'unsure';
