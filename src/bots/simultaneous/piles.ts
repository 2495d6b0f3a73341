// What an exact look-ahead needs to know of the piles of a game made by `defineGame`. Any other game goes without.
import { SeededChance } from '../../engine/chance.ts';
import type { Game, State } from '../../engine/contract/index.ts';
import { hashData, hashPosition } from '../../engine/hash.ts';
import { copyData, copyState } from '../../engine/state.ts';
import { isDesigned } from '../../kit/define/display.ts';
import type { Simple } from '../../kit/define/shape.ts';
import { HIDDEN } from '../../kit/zones/piles.ts';
import { playOut } from '../playout.ts';

const LONGEST_TRIAL = 400;

/** A bundle of the first release's kit has no `showMove`, and another kind of vault. */
export const kitState = (game: Game, state: State): State<Simple> | undefined =>
  isDesigned(game) && game.showMove ? (state as State<Simple>) : undefined;

const copyPiles = (piles: readonly number[][]): number[][] => piles.map((pile) => pile.slice());

/** Shares what the kit replaces and never changes. */
export function quickCopy(game: Game, state: State): State {
  const kit = kitState(game, state);
  if (!kit) return copyState(state);
  const { open, own, vault } = kit;
  const copy: State<Simple> = {
    open: {
      ...open,
      piles: copyPiles(open.piles),
      data: copyData(open.data),
      counters: open.counters.slice(),
      cells: open.cells.slice(),
      secrets: open.secrets.slice(),
      loops: open.loops.slice(),
    },
    own: own.map((mine) => ({ ...mine, hands: copyPiles(mine.hands), secrets: mine.secrets.slice() })),
    vault: {
      ...vault,
      faceDown: copyPiles(vault.faceDown),
      pools: copyPiles(vault.pools),
      secrets: vault.secrets.slice(),
    },
  };
  return copy;
}

/** Whether random games from these states end differently once their face-up piles are turned round. */
export function orderMatters(game: Game, states: readonly State[]): boolean {
  function resultFrom(state: State, seed: number): string {
    const moves = playOut(game, state, new SeededChance(seed), LONGEST_TRIAL);
    return [moves, game.payoff(state.open, 0), game.score?.(state, 0), game.score?.(state, 1)].join();
  }
  return states.some((state, seed) => {
    const turned = kitState(game, copyState(state));
    if (!turned) return true;
    for (const pile of turned.open.piles) if (!pile.includes(HIDDEN)) pile.reverse();
    try {
      return resultFrom(turned, seed) !== resultFrom(copyState(state), seed);
    } catch {
      // Rules that count on an order may throw without it.
      return true;
    }
  });
}

/**
 * An imagined state has every card in a place, and a look-ahead would plan on that order. This puts back in a pool,
 * to be drawn by luck, each face-down card that is not the same in all of these states.
 */
export function forgetOrder(game: Game, states: readonly State[]): void {
  const vaults = states.flatMap((state) => kitState(game, state)?.vault ?? []);
  for (const [id, pile] of vaults[0]?.faceDown.entries() ?? []) {
    const unknown = [...pile.keys()].filter((at) => vaults.some(({ faceDown }) => faceDown[id][at] !== pile[at]));
    for (const vault of unknown.length > 1 ? vaults : []) {
      const cards = vault.faceDown[id].slice();
      vault.pools = [...vault.pools, unknown.map((at) => cards[at]).sort((a, b) => a - b)];
      for (const at of unknown) cards[at] = -vault.pools.length;
      vault.faceDown[id] = cards;
    }
  }
}

/** The same for any order of each pile's cards. */
function sumOfPiles(piles: readonly (readonly number[])[]): number {
  let sum = 0;
  for (let id = 0; id < piles.length; id++) {
    for (const card of piles[id]) {
      let bits = Math.imul((id << 20) + card + 2, 0x9e3779b1);
      bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
      sum += (bits ^ (bits >>> 13)) >>> 0;
    }
  }
  return sum;
}

/** A hash that is the same for states from which the game goes on alike. */
export function positionKey(game: Game, state: State, ordered: boolean): number {
  const kit = kitState(game, state);
  if (!kit) return hashPosition(state.open, [state.own, state.vault]);
  const { open, own, vault } = kit;
  const hidden = hashData([own, vault.faceDown, vault.secrets, sumOfPiles(vault.pools)]);
  return hashPosition(ordered ? open : { ...open, piles: sumOfPiles(open.piles) }, hidden);
}
