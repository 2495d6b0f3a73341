import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { useArrowFocus } from '../../../kit/ui/controls/focus.ts';
import { Icon } from '../../../kit/ui/Icon.tsx';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { buyMove, pointsLeft } from '../rules/moves.ts';
import { type BattleBugs, NO_RIVAL } from '../state/index.ts';
import { GAIN, nextCost, STATS, statOf } from '../state/upgrades.ts';
import { Portrait } from './Beetle.tsx';
import type { Drafter } from './draft.ts';
import { Ladder } from './Ladder.tsx';
import { STAT_ICONS } from './stat-icons.ts';

const USES = ['More steps', 'Hit harder', 'Hurt less', 'Last longer'];

interface ShopProps {
  board: BoardProps<BattleBugs>;
  drafter: Drafter;
}

function Upgrade({ board, drafter, stat }: ShopProps & { stat: number }): JSX.Element {
  const { build } = drafter.draft;
  const [name, cost, value] = [STATS[stat], nextCost(build, stat), statOf(board.view.open.options, build, stat)];
  const affordable = drafter.allows(buyMove(stat));
  const bought = drafter.added.filter((move) => move === buyMove(stat)).length;

  function buy(): void {
    if (!affordable) return;
    playSound('collect');
    drafter.set([...drafter.added, buyMove(stat)]);
  }

  return (
    <button
      type="button"
      class={classes(
        'battle-upgrade',
        affordable && 'is-legal',
        drafter.advised && drafter.advised.build[stat] > build[stat] && 'is-hinted',
      )}
      data-rapid
      aria-disabled={!affordable}
      aria-label={`Buy ${name}: from ${value} to ${value + GAIN[stat]} for ${counted(cost, 'point')}`}
      onClick={buy}
    >
      <Icon icon={STAT_ICONS[stat]} size="1.9em" />
      <b>
        {name} {value}
        {bought > 0 && <em> +{bought * GAIN[stat]}</em>}
      </b>
      <small>{USES[stat]}</small>
      <span class="battle-coin">{cost}</span>
    </button>
  );
}

/** Between battles: the viewer's bug on a leaf, changing as upgrades are tried on. */
export function Shop({ board, drafter }: ShopProps): JSX.Element {
  const { open, seat } = board.view;
  const { build } = drafter.draft;
  const shelf = useRef<HTMLDivElement>(null);
  const points = pointsLeft(open, seat, build);
  useArrowFocus(shelf);
  return (
    <div class="battle-frame">
      <div class="battle-shop">
        {open.rival !== NO_RIVAL && <Ladder beaten={open.rival} />}
        <div class="battle-stand">
          <Portrait key={build.join()} side={seat} rival={open.rival} build={build} />
          <p class="battle-purse" role="status">
            <span class="battle-coin">{points}</span> {points === 1 ? 'point' : 'points'}
          </p>
        </div>
        <div class="battle-upgrades" ref={shelf}>
          {STATS.map((name, stat) => (
            <Upgrade key={name} board={board} drafter={drafter} stat={stat} />
          ))}
        </div>
      </div>
    </div>
  );
}
