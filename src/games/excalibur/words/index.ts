import type { Names, Outcome } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { counted, listed, winnersHeadline } from '../../../engine/words.ts';
import { isMeasured, type Spot, spotName } from '../map/spots.ts';
import { BONUS } from '../rules/combat.ts';
import { buildingsLeft, soldiersLeft } from '../rules/position.ts';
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
} from '../state.ts';

/** "at D10", "at Red's farm" or "3 cm east of Red's farm". */
export const atPlace = (place: string): string => (/^\d+ cm/.test(place) ? place : `at ${place}`);

type Placed = { at: Spot; place?: string };

const where = ({ at, place }: Placed): string => atPlace(place ?? spotName(at));
const building = (noun: string, event: Placed): string => event.place ?? `the ${noun} ${where(event)}`;

/** On the cloth a line names one place only, since each takes many words. */
const figure = ({ kind, at }: Figure): string => KIND_NAMES[kind] + (isMeasured(at) ? '' : ` at ${spotName(at)}`);

function fightWords({ fighters, rolls, winner, place }: WarEvent & { type: 'fight' }, names: Names): string {
  const throwOf = (seat: Seat): string => {
    const bonus = BONUS[fighters[seat].kind][fighters[enemyOf(seat)].kind];
    return `${rolls[rolls.length - 1][seat]}${bonus ? `+${bonus}` : ''}`;
  };
  const loser = enemyOf(winner);
  const ties = rolls.length > 1 ? `, after ${counted(rolls.length - 1, 'tie')}` : '';
  const who = `${names[winner]}'s ${figure(fighters[winner])} beats ${names[loser]}'s ${figure(fighters[loser])}`;
  return `${who}${place ? ` ${atPlace(place)}` : ''}, ${throwOf(winner)} to ${throwOf(loser)}${ties}.`;
}

function siegeWords(event: WarEvent & { type: 'siege' }, names: Names): string {
  const { seat, count, rolls, slain } = event;
  const start = `${names[seat]} besieges ${building('castle', event)}, turn ${count}`;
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
      return `${name} musters ${KIND_NAMES[event.kind]} ${where(event)}.`;
    case 'roll':
      return `${name} rolls ${event.dice[0]} and ${event.dice[1]}: ${event.dice[0] + event.dice[1]} cm.`;
    case 'march':
      if (event.place) return `${name}'s ${KIND_NAMES[event.kind]} goes to ${event.place}.`;
      return `${name}'s ${KIND_NAMES[event.kind]} goes from ${spotName(event.from)} to ${spotName(event.at)}.`;
    case 'halt':
      return undefined;
    case 'taken':
      return `${name}'s General is taken captive by the ${KIND_NAMES[event.by.kind]} ${where({ ...event.by, place: event.place })}.`;
    case 'freed':
      return `${name}'s General is freed ${where(event)}.`;
    case 'executed':
      return `${name}'s General is executed ${where(event)}.`;
    case 'volley': {
      const hits = event.slain.length > 0 ? `kills the ${listed(event.slain.map(figure))}` : 'misses';
      return `${name}'s ${event.place ? 'garrison' : 'castle'} ${where(event)} shoots ${listed(event.rolls.map(String))}, and ${hits}.`;
    }
    case 'siege':
      return siegeWords(event, names);
    case 'lifted':
      return `${name}'s siege ${where(event)} is broken.`;
    case 'seized':
      return `${name} captures ${building('castle', event)}.`;
    case 'burn':
      return `${name} burns ${building(TERRAIN_NAMES[event.ground], event)}.`;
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
