import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../engine/contract/index.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft, useBoardMemo, useTimeoutMoves } from '../../../kit/ui/browser/board-draft.ts';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { placeName } from '../ground/place-names.ts';
import { HALF, offset, type Spot } from '../map/spots.ts';
import { writeMove } from '../notation.ts';
import { END } from '../rules/encoding.ts';
import { CASTLE, type Excalibur, type Kind, type Soldier, type War, type WarEvent } from '../state.ts';
import { type Chore, draftFires, draftMuster } from './chores.ts';
import {
  companyOf,
  type Draft,
  fieldArmy,
  leaderOf,
  movesOfDraft,
  readySoldiers,
  recall,
  recallSome,
  send,
} from './draft.ts';
import { freshHand, type Hand, restoredHand, type StoredHand, storedHand } from './hand.ts';
import { memoAfter, standingOrders } from './orders.ts';
import { terrainUnder } from './places.ts';
import { describePlace, reportOf } from './speech.ts';

/** The turn that a player is putting together, and all that can be done to it before it is sent. */
export class Command {
  readonly draft: Draft;
  /** Absent in the Move phase. */
  readonly chore: Chore | undefined;
  /** The draft from which the picked soldiers set out: those who marched by order are back where they began. */
  readonly outset: Draft;

  constructor(
    private readonly hand: Hand,
    private readonly update: (hand: Hand) => void,
    log: readonly WarEvent[],
    readonly isMine: boolean,
  ) {
    this.draft = hand.drafts[isMine ? hand.drafts.length - 1 : 0];
    this.outset = recallSome(this.draft, hand.selected);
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

  readyAt(at: Spot): Soldier[] {
    return readySoldiers(this.war).filter((id) => this.war.at[id] === at);
  }

  select(selected: readonly Soldier[], note = ''): void {
    if (selected.length > 0) playSound('tap');
    this.update({ ...this.hand, selected: [...selected], isCompany: false, note });
  }

  /** Takes those who have marched by order too. Their orders stand until they are sent somewhere else. */
  selectArmy(): void {
    const ordered = this.draft.marches.flatMap(({ id, byOrder }) => (byOrder ? id : []));
    const army = fieldArmy(recallSome(this.draft, ordered).war);
    this.select(army, army.length > 0 ? '' : 'Nobody is free to march. Pick guards and besiegers one by one.');
  }

  selectBox(a: Spot, b: Spot): void {
    const isInside = (at: Spot): boolean =>
      offset(at, a).every((toA, axis) => {
        const toB = offset(at, b)[axis];
        return Math.min(toA, toB) <= HALF && Math.max(toA, toB) >= -HALF;
      });
    const inside = readySoldiers(this.war).filter((id) => isInside(this.war.at[id]));
    this.select(inside, inside.length > 0 ? '' : 'Nobody in that box can move.');
  }

  keepOnly(kind: Kind): void {
    this.select(this.selected.filter((id) => this.war.kind[id] === kind));
  }

  /** Picks the next soldier who has not moved, and says where he is. */
  selectNext(): Spot | undefined {
    const ready = readySoldiers(this.war);
    const next = ready.find((id) => id > (this.selected.at(-1) ?? -1)) ?? ready.at(0);
    this.select(next === undefined ? [] : [next], next === undefined ? 'Everybody has moved.' : '');
    return next === undefined ? undefined : this.war.at[next];
  }

  /** Says where the foremost of them then stands. */
  sendTo(aim: Spot, lead?: Soldier): Spot {
    const { outset, selected } = this;
    const draft = send(outset, selected, aim, lead);
    if (draft !== outset) this.push(draft, [], reportOf(draft, outset.marches.length));
    else if (outset !== this.draft) this.push(outset, [], 'They stay, and their orders are ended.');
    else this.select([], `No way leads nearer to ${placeName(this.war, aim)}.`);
    return draft.war.at[leaderOf(draft.war, selected, aim)];
  }

  undo(): void {
    if (this.canUndo)
      this.update({ ...this.hand, drafts: this.hand.drafts.slice(0, -1), selected: [], note: 'Taken back.' });
  }

  tap(at: Spot, adds: boolean): void {
    if (this.chore) {
      if (this.chore.offered.includes(at)) this.update({ ...this.hand, taps: [...this.hand.taps, at] });
      return;
    }
    const { selected, war } = this;
    const here = this.readyAt(at);
    const isHeld = selected.some((id) => war.at[id] === at);
    const isCastle = terrainUnder(war, at) === CASTLE;
    if (here.length > 0 && adds)
      this.select(isHeld ? selected.filter((id) => !here.includes(id)) : [...selected, ...here]);
    else if (isHeld && !this.hand.isCompany && (selected.length > 1 || here.length === 0)) this.sendTo(at);
    else if (isHeld) this.widen(isCastle ? here : companyOf(war, here[0]));
    else if (here.length > 0 && !(isCastle && selected.length > 0)) this.select([here[0]]);
    else if (selected.length > 0) this.sendTo(at);
    else this.recallFrom(at);
  }

  /** A second tap on a soldier takes his company too, and a third lets go. */
  private widen(company: readonly Soldier[]): void {
    if (this.selected.length > 1 || company.length < 2) this.select([], 'You let go. Nobody is picked.');
    else {
      playSound('tap');
      this.update({ ...this.hand, selected: [...company], isCompany: true });
    }
  }

  private recallFrom(at: Spot): void {
    const march = this.draft.marches.findLast(({ to }) => to === at);
    if (!march) {
      this.select([], describePlace(this.war, at));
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
    this.update({ ...this.hand, drafts: [...this.hand.drafts, draft], selected, isCompany: false, note });
  }
}

/** A draft outlives a pause, a refusal, a dropped line, a reload and a change of device: only a new position ends it. */
export function useCommand(board: BoardProps<Excalibur>, isMine: boolean): Command {
  const war = board.view.open;
  const isMyTurn = war.turn === board.view.seat;
  const [stored, store] = useBoardDraft<StoredHand | null>(board, null);
  const [memo, keepMemo] = useBoardMemo<string[]>(board, []);
  const orders = isMyTurn ? standingOrders(memo, war) : '';
  const position = [war.round, war.turn, war.phase, war.picked, war.at, war.done, war.burnt, war.options.map].join('/');
  const [, redraw] = useState(0);
  // The hand holds more than is stored, so it is made anew only when something else has changed what is stored.
  const held = useRef<{ source: string; hand: Hand }>(undefined);
  const sourceOf = (kept: StoredHand | null): string => position + (kept && isMyTurn ? JSON.stringify(kept) : orders);
  if (held.current?.source !== sourceOf(stored)) {
    const hand = stored && isMyTurn ? restoredHand(war, stored) : freshHand(war, orders);
    held.current = { source: sourceOf(stored), hand };
  }
  const { hand } = held.current;

  function update(next: Hand): void {
    const kept = storedHand(next);
    held.current = { source: sourceOf(board.drafting && kept), hand: next };
    if (board.drafting) store(kept);
    redraw((count) => count + 1);
  }

  const command = useMemo(
    () => new Command(hand, update, board.log, isMine),
    [hand, isMine, board.drafting?.draft.context],
  );
  useLayoutEffect(() => {
    // Now and not on Done, since the turn clock may be what plays this draft.
    if (board.canAct && command.isMarching) keepMemo(memoAfter(memo, command.draft));
  }, [command, board.canAct]);
  useTimeoutMoves(board, command.isBegun ? command.batch.map(writeMove) : []);
  return command;
}
