import type { JSX } from 'preact';
import type { Names } from '../../../engine/contract/index.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { THORN_DAMAGE } from '../rules/round.ts';
import { ARENAS } from '../state/arena.ts';
import { type BattleBugs, type BattleOpen, NO_RIVAL } from '../state/index.ts';
import { RIVALS } from '../state/rivals.ts';
import { bugNames, hitSum, sideNames } from '../words/index.ts';
import { Controls, PlanStrip } from './Controls.tsx';
import { Corner } from './Corner.tsx';
import { useDrafter } from './draft.ts';
import { Field } from './Field.tsx';
import { usePlanner } from './planner.ts';
import { type Showing, usePlayback } from './playback.ts';
import { Shop } from './Shop.tsx';
import './board.css';
import './field.css';
import './shop.css';

/** The sum behind the blows on show. */
function filmCaption({ film, beat }: Showing, names: Names): string[] {
  const who = bugNames(film.before, names);
  if (beat.kind === 'thorns') return [`Thorns cost ${THORN_DAMAGE} health`];
  const hits = beat.hits ?? (beat.kind === 'result' ? film.steps.at(-1)?.hits : undefined) ?? [];
  if (hits.length === 0) return [`Round ${film.round}`];
  return hits.slice(0, 2).map((hit) => `${who[hit.by]}: ${hitSum(hit)} = ${hit.damage}`);
}

function tableCaption(open: BattleOpen): string[] {
  const rival = open.rival === NO_RIVAL ? undefined : RIVALS[open.rival];
  if (open.mode === 'over') return [];
  if (open.phase === 'shop')
    return rival ? [`Next: ${rival.name}`, rival.habit] : ['Points that you do not spend are saved.'];
  const { thornsFrom } = open.options;
  const thorns = open.round < thornsFrom ? `thorns from round ${thornsFrom}` : `thorns cost ${THORN_DAMAGE}`;
  if (open.round > 1) return [`Round ${open.round} · ${thorns}`];
  return [rival ? `${rival.name}: ${rival.habit}` : `Battle ${open.results.length + 1} · ${ARENAS[open.arena].name}`];
}

export function Board(board: BoardProps<BattleBugs>): JSX.Element {
  const { open, own } = board.view;
  const playback = usePlayback(board.events, open.roundsPlayed);
  const { showing } = playback;
  const drafter = useDrafter(board);
  const fighting = open.phase === 'plan' && open.mode !== 'over';
  const planning = board.canAct && fighting && !showing;
  const planner = usePlanner(board, drafter, planning);
  const names = sideNames(
    board.players.map((player) => player.name),
    (showing?.film ?? open).rival,
  );
  const tools = { board, drafter, planner, playback };
  return (
    <div class="battle-board">
      {[0, 1].map((side) => (
        <Corner key={side} {...{ board, names, side, showing }} />
      ))}
      {open.phase === 'shop' && own && !showing ? (
        <Shop board={board} drafter={drafter} />
      ) : (
        <Field {...{ board, names, drafter, showing }} planner={planning ? planner : undefined} />
      )}
      <div class="battle-caption">
        {(showing ? filmCaption(showing, names) : tableCaption(open)).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {own && fighting && !showing && <PlanStrip {...tools} />}
      </div>
      <Controls {...tools} />
    </div>
  );
}
