import type { Spot } from '../map/spots.ts';
import type { Soldier, War } from '../state.ts';
import { type Draft, emptyDraft, extended } from './draft.ts';
import type { March } from './marching/contract.ts';
import { carryOutOrders } from './orders.ts';
import { reportOf } from './speech.ts';

/** What a player has done so far in one phase. */
export interface Hand {
  /** Every state of the draft so far, for taking moves back. */
  drafts: Draft[];
  selected: Soldier[];
  /** They were picked by tapping one of them twice, so a third tap lets go. */
  isCompany?: boolean;
  /** In the muster and the fires. */
  taps: Spot[];
  /** What the last gesture did, in words. */
  note: string;
}

export function freshHand(war: War, orders: string): Hand {
  const empty = emptyDraft(war);
  const ordered = war.phase === 'move' ? carryOutOrders(empty, orders) : empty;
  const note = ordered === empty ? '' : `By order: ${reportOf(ordered, 0)} All redirects them.`;
  return { drafts: ordered === empty ? [empty] : [empty, ordered], selected: [], taps: [], note };
}

/** A march in few characters, since a whole army's must fit in a message. 0 stands for none. */
type PackedMarch = [from: Spot, to: Spot, onward: Spot, post: Spot, byOrder: number, ...via: Spot[]];

/** A hand as it is stored. Each step keeps so many marches of the one before, and adds some. */
export interface StoredHand extends Pick<Hand, 'selected' | 'taps'> {
  steps: [kept: number, added: PackedMarch[]][];
}

const pack = ({ from, to, onward = 0, post = 0, byOrder, via = [] }: March): PackedMarch => [
  from,
  to,
  onward,
  post,
  byOrder ? 1 : 0,
  ...via,
];

function unpack([from, to, onward, post, byOrder, ...via]: PackedMarch): March {
  return { id: 0, from, to, via, onward: onward || undefined, post: post || undefined, byOrder: byOrder === 1 };
}

export function storedHand({ drafts, selected, taps }: Hand): StoredHand {
  const packed = drafts.map(({ marches }) => marches.map(pack));
  const steps = packed.slice(1).map((marches, step): StoredHand['steps'][number] => {
    const changed = marches.findIndex((march, index) => String(march) !== String(packed[step][index]));
    const kept = changed < 0 ? marches.length : changed;
    return [kept, marches.slice(kept)];
  });
  return { steps, selected, taps };
}

/** As many of the steps as are legal. */
export function restoredHand(war: War, { steps, selected, taps }: StoredHand): Hand {
  const drafts = [emptyDraft(war)];
  for (const [kept, added] of steps) {
    const last = drafts[drafts.length - 1];
    const start = kept === last.marches.length ? last : extended(drafts[0], last.marches.slice(0, kept));
    const next = start && extended(start, added.map(unpack));
    if (!next) break;
    drafts.push(next);
  }
  return { drafts, selected, taps, note: '' };
}
