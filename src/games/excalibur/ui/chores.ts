import type { Move } from '../../../engine/contract/index.ts';
import { groundOf } from '../ground/index.ts';
import type { Spot } from '../map/spots.ts';
import { centimetresApart } from '../map/spots.ts';
import { BURN, END, ROLL, spotOf, verbOf } from '../rules/encoding.ts';
import { bestBurn } from '../rules/fires.ts';
import { legalMoves } from '../rules/moves.ts';
import { mapOf } from '../rules/position.ts';
import { BRIDGE, CAVALRY, enemyOf, FARM, INFANTRY, type War, type WarEvent } from '../state.ts';
import { after } from './draft.ts';
import { terrainUnder } from './places.ts';

/** The muster or the fires, as they stand with the player's taps so far. */
export interface Chore {
  /** The whole batch. */
  moves: Move[];
  /** The position before its last move. */
  war: War;
  offered: Spot[];
  chosen: Spot[];
}

/** Each kind musters on the latest spot tapped for it; else near where it did last time; else near the enemy. */
export function draftMuster(base: War, taps: readonly Spot[], log: readonly WarEvent[]): Chore {
  const chore: Chore = { moves: [], war: base, offered: [], chosen: [] };
  while (chore.war.phase !== 'roll') {
    const kind = chore.war.phase === 'infantry' ? INFANTRY : CAVALRY;
    const moves = legalMoves(chore.war);
    const spots = moves.map(spotOf);
    const last = log.findLast((event) => event.type === 'muster' && event.seat === base.turn && event.kind === kind);
    const wanted =
      taps.findLast((at) => spots.includes(at)) ??
      (last?.type === 'muster'
        ? last.at
        : groundOf(base).centreOf(mapOf(base.options).soldiers[enemyOf(base.turn)].at));
    const [move] = moves.sort((a, b) => centimetresApart(spotOf(a), wanted) - centimetresApart(spotOf(b), wanted));
    chore.offered.push(...spots);
    chore.chosen.push(spotOf(move));
    chore.moves.push(move);
    chore.war = after(chore.war, [move]);
  }
  chore.moves.push(ROLL);
  return chore;
}

/** The enemy's buildings burn and bridges do not, until a tap says otherwise. */
export function draftFires(base: War, taps: readonly Spot[]): Chore {
  const offered = [
    ...new Set(
      legalMoves(base)
        .filter((move) => verbOf(move) === BURN)
        .map(spotOf),
    ),
  ];
  const isWanted = (at: Spot): boolean =>
    (taps.filter((tap) => tap === at).length % 2 === 0) !== (terrainUnder(base, at) === BRIDGE);
  // Where one soldier touches two things, the latest tap has him, or else a farm.
  const urgency = (at: Spot): number => 2 * taps.lastIndexOf(at) + Number(terrainUnder(base, at) === FARM);
  const chore: Chore = { moves: [], war: base, offered, chosen: [] };
  for (const at of offered.filter(isWanted).sort((a, b) => urgency(b) - urgency(a))) {
    const move = chore.war.mode === 'over' ? undefined : bestBurn(chore.war, at);
    if (move === undefined) continue;
    chore.chosen.push(at);
    chore.moves.push(move);
    chore.war = after(chore.war, [move]);
  }
  if (chore.war.mode !== 'over') chore.moves.push(END);
  return chore;
}
