import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Move } from '../../../engine/contract/index.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft, useTimeoutMoves } from '../../../kit/ui/browser/board-draft.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { Survey } from '../ground/paper/survey.ts';
import { columnOf, nameOf, rowOf, type Square } from '../map/squares.ts';
import { writeMove } from '../notation.ts';
import { END } from '../rules/encoding.ts';
import { mapOf } from '../rules/position.ts';
import { CASTLE, type Excalibur, type Kind, type Soldier, type War, type WarEvent } from '../state.ts';
import { type Chore, draftFires, draftMuster } from './chores.ts';
import {
  companyOf,
  type Draft,
  draftOf,
  emptyDraft,
  fieldArmy,
  type March,
  movesOfDraft,
  readySoldiers,
  recall,
  send,
} from './draft.ts';
import { carryOutOrders, keepOrders, keptOrders } from './orders.ts';
import { describeSquare, reportOf } from './speech.ts';

interface Hand {
  /** Every state of the draft so far, for taking moves back. */
  drafts: Draft[];
  selected: Soldier[];
  /** In the muster and the fires. */
  taps: Square[];
  /** What the last gesture did, in words. */
  note: string;
}

function freshHand(war: War): Hand {
  const empty = emptyDraft(war);
  const ordered = war.phase === 'move' ? carryOutOrders(empty, keptOrders(war)) : empty;
  const note = ordered === empty ? '' : `Orders carry on. ${reportOf(ordered, 0)}`;
  return { drafts: ordered === empty ? [empty] : [empty, ordered], selected: [], taps: [], note };
}

/** A hand as it is stored: the positions follow from the marches. */
interface StoredHand extends Pick<Hand, 'selected' | 'taps'> {
  steps: (readonly March[])[];
}

function restoredHand(war: War, { steps, selected, taps }: StoredHand): Hand {
  return { drafts: steps.map((marches) => draftOf(war, marches)), selected, taps, note: '' };
}

const isBetween = (value: number, a: number, b: number): boolean => value >= Math.min(a, b) && value <= Math.max(a, b);

/** The turn that a player is putting together, and all that can be done to it before it is sent. */
export class Command {
  readonly draft: Draft;
  /** Absent in the Move phase. */
  readonly chore: Chore | undefined;

  constructor(
    private readonly hand: Hand,
    private readonly update: (hand: Hand) => void,
    log: readonly WarEvent[],
    readonly isMine: boolean,
  ) {
    this.draft = hand.drafts[isMine ? hand.drafts.length - 1 : 0];
    const { base } = this.draft;
    if (!isMine || base.phase === 'move') return;
    this.chore = base.phase === 'fire' ? draftFires(base, hand.taps) : draftMuster(base, hand.taps, log);
  }

  get war(): War {
    return this.chore?.war ?? this.draft.war;
  }

  get selected(): readonly Soldier[] {
    return this.hand.selected;
  }

  get note(): string {
    return this.hand.note;
  }

  get isMarching(): boolean {
    return this.isMine && !this.chore;
  }

  get canUndo(): boolean {
    return this.hand.drafts.length > 1;
  }

  /** The player has given some order for this phase. */
  get isBegun(): boolean {
    return this.chore ? this.hand.taps.length > 0 : this.draft.marches.length > 0;
  }

  get batch(): Move[] {
    return this.chore?.moves ?? [...movesOfDraft(this.draft), END];
  }

  readyAt(at: Square): Soldier[] {
    return readySoldiers(this.war).filter((id) => this.war.at[id] === at);
  }

  select(selected: readonly Soldier[], note = ''): void {
    if (selected.length > 0) playSound('tap');
    this.update({ ...this.hand, selected: [...selected], note });
  }

  selectArmy(): void {
    const army = fieldArmy(this.war);
    this.select(army, army.length > 0 ? '' : 'Nobody is free to march. Pick guards and the General one by one.');
  }

  selectBox(a: Square, b: Square): void {
    const isInside = (at: Square): boolean =>
      isBetween(columnOf(at), columnOf(a), columnOf(b)) && isBetween(rowOf(at), rowOf(a), rowOf(b));
    this.select(readySoldiers(this.war).filter((id) => isInside(this.war.at[id])));
  }

  keepOnly(kind: Kind): void {
    this.select(this.selected.filter((id) => this.war.kind[id] === kind));
  }

  /** Picks the next soldier who has not moved, and says where he is. */
  selectNext(): Square | undefined {
    const ready = readySoldiers(this.war);
    const next = ready.find((id) => id > (this.selected.at(-1) ?? -1)) ?? ready.at(0);
    this.select(next === undefined ? [] : [next], next === undefined ? 'Everybody has moved.' : '');
    return next === undefined ? undefined : this.war.at[next];
  }

  sendTo(aim: Square): void {
    const draft = send(this.draft, this.selected, aim);
    if (draft === this.draft) this.select([], `No way leads nearer to ${nameOf(aim)}.`);
    else this.push(draft, [], reportOf(draft, this.draft.marches.length));
  }

  undo(): void {
    if (this.canUndo)
      this.update({ ...this.hand, drafts: this.hand.drafts.slice(0, -1), selected: [], note: 'Taken back.' });
  }

  tap(at: Square, adds: boolean): void {
    if (this.chore) {
      if (this.chore.offered.includes(at)) this.update({ ...this.hand, taps: [...this.hand.taps, at] });
      return;
    }
    const { selected, war } = this;
    const here = this.readyAt(at);
    const isHeld = here.some((id) => selected.includes(id));
    const isCastle = mapOf(war.options).terrain[at] === CASTLE;
    if (here.length > 0 && adds)
      this.select(isHeld ? selected.filter((id) => !here.includes(id)) : [...selected, ...here]);
    else if (isHeld) this.widen(isCastle ? here : companyOf(war, here[0]));
    else if (here.length > 0 && !(isCastle && selected.length > 0)) this.select([here[0]]);
    else if (selected.length > 0) this.sendTo(at);
    else this.recallFrom(at);
  }

  /** A second tap on a soldier takes his company too, and a third lets go. */
  private widen(company: readonly Soldier[]): void {
    this.select(this.selected.length === 1 && company.length > 1 ? company : []);
  }

  private recallFrom(at: Square): void {
    const march = this.draft.marches.findLast(({ to }) => to === at);
    if (!march) {
      this.select([], describeSquare(new Survey().read(this.war), at));
      return;
    }
    const draft = recall(this.draft, march.id);
    if (draft)
      this.push(
        draft,
        readySoldiers(draft.war)
          .filter((id) => draft.war.at[id] === march.from)
          .slice(0, 1),
        '',
      );
    else this.select([], 'Somebody has taken his old place. Undo goes back step by step.');
  }

  private push(draft: Draft, selected: Soldier[], note: string): void {
    playSound('step');
    this.update({ ...this.hand, drafts: [...this.hand.drafts, draft], selected, note });
  }
}

/** A draft outlives a pause, a refusal, a dropped line and a reload: only a new position ends it. */
export function useCommand(board: BoardProps<Excalibur>, isMine: boolean): Command {
  const war = board.view.open;
  const [stored, store] = useBoardDraft<StoredHand | null>(board, null);
  const position = [war.round, war.turn, war.phase, war.picked, war.at, war.done, war.burnt].join('/');
  const isMyTurn = war.turn === board.view.seat;
  const fresh = useMemo(
    () => (stored && isMyTurn ? restoredHand(war, stored) : freshHand(war)),
    [position, war.options.map],
  );
  const [changed, setChanged] = useState({ from: fresh, hand: fresh });
  const hand = changed.from === fresh ? changed.hand : fresh;
  const command = useMemo(
    () => new Command(hand, (next) => setChanged({ from: fresh, hand: next }), board.log, isMine),
    [hand, isMine],
  );
  useLayoutEffect(() => {
    if (!board.canAct || !isMine) return;
    store({ steps: hand.drafts.map(({ marches }) => marches), selected: hand.selected, taps: hand.taps });
    // Now and not on Done, since the turn clock may be what plays this draft.
    if (command.isMarching) keepOrders(command.draft);
  }, [command, board.canAct]);
  useTimeoutMoves(board, command.isBegun ? command.batch.map(writeMove) : []);
  return command;
}
