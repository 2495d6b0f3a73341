import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useSize } from '../../../kit/ui/use-size.ts';

/** Few enough that cards keep their size through most moves. */
const CARD_WIDTHS = [136, 116, 100, 88, 78, 70, 64, 58, 53, 48, 44, 40];

/** Gives a box the largest `--card-width` at which its one child fits inside it. `contents` names what is in it. */
export function useFittedCards(box: RefObject<HTMLElement | null>, contents: unknown): void {
  const { width, height } = useSize(box);
  useLayoutEffect(() => {
    const outer = box.current;
    const inner = outer?.firstElementChild as HTMLElement | null;
    if (!outer || !inner) return;
    const widths = CARD_WIDTHS.filter((each, at) => each <= outer.clientWidth / 4 || at === CARD_WIDTHS.length - 1);
    const apply = (at: number): void => outer.style.setProperty('--card-width', `${widths[at]}px`);
    let [low, high] = [0, widths.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      apply(middle);
      if (inner.offsetHeight <= outer.clientHeight) high = middle;
      else low = middle + 1;
    }
    apply(low);
  }, [width, height, contents]);
}

const TIGHTEST = 2;

/** Raises the board's `data-tight` until every rival is in sight. The stylesheet says what gives way at each level. */
export function useFittedRivals(board: RefObject<HTMLElement | null>, rivals: RefObject<HTMLElement | null>): void {
  useSize(board);
  useLayoutEffect(() => {
    if (!board.current || !rivals.current) return;
    for (let level = 0; level <= TIGHTEST; level++) {
      board.current.dataset.tight = String(level);
      if (rivals.current.scrollHeight <= rivals.current.clientHeight + 1) return;
    }
  });
}
