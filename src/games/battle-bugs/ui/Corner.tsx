import type { JSX } from 'preact';
import type { Names } from '../../../engine/contract/index.ts';
import { includes, type Seat } from '../../../engine/seats.ts';
import { counted } from '../../../engine/words.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { PlayerTag } from '../../../kit/ui/players/PlayerTag.tsx';
import { DUEL_WINS, LIVES } from '../rules/index.ts';
import { type BattleBugs, NO_RIVAL } from '../state/index.ts';
import { RIVALS } from '../state/rivals.ts';
import { HEALTH, STATS, statOf } from '../state/upgrades.ts';
import { colourOf, Portrait } from './Beetle.tsx';
import type { Showing } from './playback.ts';
import { STAT_ICONS } from './stat-icons.ts';

interface CornerProps {
  board: BoardProps<BattleBugs>;
  names: Names;
  side: Seat;
  showing?: Showing;
}

function Marks({ full, of, mark, label }: { full: number; of: number; mark: string; label: string }): JSX.Element {
  return (
    <span class={`battle-marks is-${mark}`} role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < full ? 'is-full' : undefined} />
      ))}
    </span>
  );
}

/** Battles won in a duel; in the campaign, the player's lives and the rival's rung. A film must not give them away. */
function Standing({ board, side, showing }: CornerProps): JSX.Element {
  const { open } = board.view;
  const { rival } = showing?.film ?? open;
  const results = open.results.slice(0, showing && showing.film.battle - (showing.beat.kind === 'result' ? 0 : 1));
  const wins = results.filter((winner) => winner === side).length;
  if (rival === NO_RIVAL)
    return <Marks full={wins} of={DUEL_WINS} mark="star" label={`${counted(wins, 'battle')} won`} />;
  if (side === 1) return <span>{`${rival + 1}/${RIVALS.length}`}</span>;
  const lives = LIVES - (results.length - wins);
  return <Marks full={lives} of={LIVES} mark="life" label={counted(lives, 'life', 'lives')} />;
}

/** One side's name, health and stats. */
export function Corner(props: CornerProps): JSX.Element {
  const { board, names, side, showing } = props;
  const { open, seat } = board.view;
  const { rival } = showing?.film ?? open;
  const build = showing?.film.builds[side] ?? open.sides[side].build;
  const fullHealth = statOf(open.options, build, HEALTH);
  const resting = !showing && open.phase === 'shop';
  const bugs = (showing?.beat.bugs ?? open.bugs).filter((bug) => bug.side === side);
  const acts = !showing && includes(open.acting, side);
  const doing = showing || open.mode === 'over' ? '\u00a0' : !acts ? 'ready' : resting ? 'upgrading' : 'planning';
  return (
    <div
      class={`battle-corner is-side-${side}`}
      style={{ '--colour': colourOf(side, rival) }}
      data-point={`side-${side}`}
    >
      <Portrait side={side} rival={rival} build={build} />
      <PlayerTag player={{ ...board.players[side], name: names[side] }} active={acts} me={seat === side} compact>
        {doing}
      </PlayerTag>
      <div class="battle-healths">
        {bugs.map((bug, index) => {
          const health = resting ? fullHealth : bug.health;
          return (
            <span key={index} class="battle-health" role="img" aria-label={`Health ${health} of ${fullHealth}`}>
              <i style={{ width: `${(100 * health) / fullHealth}%` }} />
              <b>
                <Icon icon={STAT_ICONS[HEALTH]} size="0.9em" /> {health}
              </b>
            </span>
          );
        })}
      </div>
      <div class="battle-stats">
        {STATS.slice(0, HEALTH).map((name, stat) => (
          <span key={name} title={name}>
            <Icon icon={STAT_ICONS[stat]} label={name} size="1.1em" />
            {statOf(open.options, build, stat)}
          </span>
        ))}
        <Standing {...props} />
      </div>
    </div>
  );
}
