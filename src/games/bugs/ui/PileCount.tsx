import type { JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import type { BugsOpen } from '../state.ts';
import { Insect, type InsectName } from './Insect.tsx';

/** Past this many, beads are too small to count, and a bar takes their place. */
const MOST_BEADS = 50;

interface RowProps {
  picture: InsectName;
  noun: string;
  left: number;
  total: number;
}

/** Beads in fives, as on a counting frame: a full one for each card that is still in the pile. */
function Beads({ left, total }: RowProps): JSX.Element {
  if (total > MOST_BEADS) return <span class="bugs-bar" style={{ '--share': left / total }} />;
  const beads = Array.from({ length: total }, (_, bead) => (
    <i key={bead} class={bead < left ? 'is-left' : undefined} />
  ));
  return (
    <span class="bugs-beads">
      {Array.from({ length: Math.ceil(total / 5) }, (_, five) => (
        <span key={five}>{beads.slice(five * 5, five * 5 + 5)}</span>
      ))}
    </span>
  );
}

function Row(props: RowProps): JSX.Element {
  return (
    <div class={`bugs-left is-${props.noun}`} role="img" aria-label={`${counted(props.left, props.noun)} in the pile`}>
      <Insect name={props.picture} />
      <b key={props.left}>{props.left}</b>
      <Beads {...props} />
    </div>
  );
}

/** The counting aid: what is left in the pile. */
export function PileCount({ open }: { open: BugsOpen }): JSX.Element {
  const { bugs, ants, stinkbugs } = open.options;
  return (
    <div class="bugs-aid" data-point="counts">
      <Row picture="ladybird" noun="bug" left={open.bugsLeft} total={bugs} />
      {ants > 0 && <Row picture="ant" noun="ant" left={open.antsLeft} total={ants} />}
      <Row picture="stinkbug" noun="stinkbug" left={open.stinkbugsLeft} total={stinkbugs} />
    </div>
  );
}
