import type { Names, Outcome } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import { counted, listed, winnersHeadline } from '../../engine/words.ts';
import { spotName } from './map/spots.ts';
import { BONUS } from './rules/combat.ts';
import { buildingsLeft, soldiersLeft } from './rules/position.ts';
import {
  CASTLE,
  enemyOf,
  FARM,
  type Figure,
  KIND_NAMES,
  NONE,
  SIEGE_TURNS,
  TERRAIN_NAMES,
  type War,
  type WarEvent,
} from './state.ts';

const figure = ({ kind, at }: Figure): string => `${KIND_NAMES[kind]} at ${spotName(at)}`;

function fightWords({ fighters, rolls, winner }: WarEvent & { type: 'fight' }, names: Names): string {
  const throwOf = (seat: Seat): string => {
    const bonus = BONUS[fighters[seat].kind][fighters[enemyOf(seat)].kind];
    return `${rolls[rolls.length - 1][seat]}${bonus ? `+${bonus}` : ''}`;
  };
  const loser = enemyOf(winner);
  const ties = rolls.length > 1 ? `, after ${counted(rolls.length - 1, 'tie')}` : '';
  const who = `${names[winner]}'s ${figure(fighters[winner])} beats ${names[loser]}'s ${figure(fighters[loser])}`;
  return `${who}, ${throwOf(winner)} to ${throwOf(loser)}${ties}.`;
}

function siegeWords({ seat, at, count, rolls, slain }: WarEvent & { type: 'siege' }, names: Names): string {
  const start = `${names[seat]} besieges the castle at ${spotName(at)}, turn ${count}`;
  if (count > SIEGE_TURNS) return `${start}: all inside starve.`;
  return `${start}, rolls ${listed(rolls.map(String))}, and kills ${slain.length || 'nobody'} inside.`;
}

export function describe(event: WarEvent, names: Names): string | undefined {
  if (event.type === 'fight') return fightWords(event, names);
  const name = names[event.seat];
  switch (event.type) {
    case 'turn':
      return `Round ${event.round}: ${name}'s turn.`;
    case 'muster':
      return `${name} musters ${figure(event)}.`;
    case 'roll':
      return `${name} rolls ${event.dice[0]} and ${event.dice[1]}: ${event.dice[0] + event.dice[1]} cm.`;
    case 'march':
      return `${name}'s ${KIND_NAMES[event.kind]} goes from ${spotName(event.from)} to ${spotName(event.at)}.`;
    case 'halt':
      return undefined;
    case 'taken':
      return `${name}'s General is taken captive by the ${figure(event.by)}.`;
    case 'freed':
      return `${name}'s General is freed at ${spotName(event.at)}.`;
    case 'executed':
      return `${name}'s General is executed at ${spotName(event.at)}.`;
    case 'volley': {
      const hits = event.slain.length > 0 ? `kills the ${listed(event.slain.map(figure))}` : 'misses';
      return `${name}'s castle at ${spotName(event.at)} shoots ${listed(event.rolls.map(String))}, and ${hits}.`;
    }
    case 'siege':
      return siegeWords(event, names);
    case 'lifted':
      return `${name}'s siege at ${spotName(event.at)} is broken.`;
    case 'seized':
      return `${name} captures the castle at ${spotName(event.at)}.`;
    case 'burn':
      return `${name} burns the ${TERRAIN_NAMES[event.ground]} at ${spotName(event.at)}.`;
  }
}

/** An army marches all at once, so the time for it goes to `halt`. */
const PACE: Record<WarEvent['type'], number> = {
  turn: 0,
  muster: 150,
  roll: 700,
  march: 0,
  halt: 900,
  fight: 1100,
  taken: 1300,
  freed: 1300,
  executed: 1600,
  volley: 1200,
  siege: 1300,
  lifted: 700,
  seized: 1300,
  burn: 1000,
};

export const pace = (event: WarEvent): number => PACE[event.type];

function reckoning(war: War, names: Names): string {
  const holdings = (seat: Seat): string =>
    `${names[seat]} has ${listed([
      counted(buildingsLeft(war, seat, CASTLE), 'castle'),
      counted(buildingsLeft(war, seat, FARM), 'farm'),
      counted(soldiersLeft(war, seat), 'soldier'),
    ])}`;
  return `After ${counted(war.round, 'round')}, ${holdings(0)}, and ${holdings(1)}.`;
}

export function outcome(war: War, names: Names): Outcome {
  if (war.winner === NONE) return { headline: 'A draw', detail: reckoning(war, names) };
  const headline = winnersHeadline([war.winner], names);
  if (war.ending === null || war.ending === 'round limit') return { headline, detail: reckoning(war, names) };
  const fate = {
    'castles captured': 'last castle fell',
    'farms burned': 'last farm burned',
    'General executed': 'General was executed',
    'General shot': 'General was shot from the walls',
  }[war.ending];
  return { headline, detail: `${names[enemyOf(war.winner)]}'s ${fate} in round ${war.round}.` };
}
