import type { Names, Outcome } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { counted, listed, winnersHeadline } from '../../../engine/words.ts';
import { livesOf, PRIZE, payoff } from '../rules/index.ts';
import { THORN_DAMAGE } from '../rules/round.ts';
import { ARENAS, squareName, WAY_NAMES } from '../state/arena.ts';
import {
  type Act,
  type BattleEvent,
  type BattleOpen,
  type Bug,
  DRAWN,
  type FilmStep,
  type Hit,
  NO_RIVAL,
  type RoundEvent,
} from '../state/index.ts';
import { RIVALS } from '../state/rivals.ts';
import { GAIN, STATS } from '../state/upgrades.ts';

/** In the campaign, seat 1 goes by its rival's name. */
export const sideNames = (names: Names, rival: number): Names =>
  rival === NO_RIVAL ? names : [names[0], RIVALS[rival].name];

export function bugNames(bugs: readonly Bug[], names: Names): Names {
  const each = bugs.length / 2;
  return bugs.map(({ side }, bug) => (each === 1 ? names[side] : `${names[side]}'s bug ${(bug % each) + 1}`));
}

/** The sum behind a hit's damage: "ram 2 + run 2 − shell 1". */
export function hitSum({ ram, run, flank, shell, shove }: Hit): string {
  const parts = [
    `ram ${ram}`,
    run > 0 && `+ run ${run}`,
    flank > 0 && '+ flank 1',
    shell > 0 && `− shell ${shell}`,
    ram + run + flank - shell < 1 && '(at least 1)',
    shove === 'pinned' && '+ pinned 1',
  ];
  return parts.filter(Boolean).join(' ');
}

function actText({ bug, way, result }: Act, step: FilmStep, who: Names): string {
  if (result === 'waited') return `${who[bug]} waits`;
  if (result === 'moved') return `${who[bug]} goes ${WAY_NAMES[way]}`;
  if (step.hits.some((hit) => hit.by === bug)) return `${who[bug]} lunges ${WAY_NAMES[way]}`;
  return `${who[bug]} bumps into ${{ wall: 'the wall', rock: 'a rock', blocked: 'a bug' }[result]}`;
}

function stepText(step: FilmStep, who: Names): string {
  const hits = step.hits.map((hit) => {
    const shove = hit.shove === 'shoved' ? `, and shoves it to ${squareName(step.after[hit.victim].square)}` : '';
    return `${who[hit.by]} rams ${who[hit.victim]} for ${hit.damage} (${hitSum(hit)})${shove}.`;
  });
  return [`${listed(step.acts.map((act) => actText(act, step, who)))}.`, ...hits].join(' ');
}

export function placesText(bugs: readonly Bug[], who: Names): string {
  const places = bugs.map(({ square, facing, health }, bug) =>
    health === 0
      ? `${who[bug]} is out.`
      : `${who[bug]} is on ${squareName(square)}, facing ${WAY_NAMES[facing]}, with ${health} health.`,
  );
  return places.join(' ');
}

export const rocksText = (arena: number): string => `Rocks lie on ${listed(ARENAS[arena].rocks.map(squareName))}.`;

function roundText(event: RoundEvent, names: Names): string {
  const who = bugNames(event.before, names);
  const steps = event.steps.length === 0 ? ['Nobody moves.'] : event.steps.map((step) => stepText(step, who));
  const thorns = event.pricked.map((bug) => `Thorns cost ${who[bug]} ${THORN_DAMAGE} health.`);
  return [`Round ${event.round}:`, ...steps, ...thorns, placesText(event.after, who)].join(' ');
}

export function resultText(winner: Seat, names: Names): string {
  return winner === DRAWN ? 'The battle is drawn' : `${names[winner]} wins the battle`;
}

export function describe(event: BattleEvent, seatNames: Names): string {
  const names = 'rival' in event ? sideNames(seatNames, event.rival) : seatNames;
  switch (event.type) {
    case 'battle': {
      const habit = event.rival === NO_RIVAL ? '' : ` ${names[1]}: ${RIVALS[event.rival].habit}`;
      const places = placesText(event.bugs, bugNames(event.bugs, names));
      return `Battle ${event.battle}, in ${ARENAS[event.arena].name}. ${rocksText(event.arena)} ${places}${habit}`;
    }
    case 'locked':
      return `${names[event.seat]} is ready.`;
    case 'round':
      return roundText(event, names);
    case 'thorns':
      return `Thorns now cover ${['the outer ring', 'the two outer rings', 'all but the centre', 'every square'][event.rings - 1]}.`;
    case 'result':
      return `${resultText(event.winner, names)}, for ${event.winner === DRAWN ? `${PRIZE.draw} points each` : `${PRIZE.win} points to ${PRIZE.loss}`}.`;
    case 'upgraded': {
      const gains = STATS.flatMap((name, stat) =>
        event.bought[stat] > 0 ? `${event.bought[stat] * GAIN[stat]} ${name}` : [],
      );
      return `${names[event.seat]} ${gains.length === 0 ? 'saves every point' : `gains ${listed(gains)}`}.`;
    }
  }
}

export function outcome(open: BattleOpen, names: Names): Outcome {
  const wins = open.sides.map((side) => side.wins);
  if (open.rival === NO_RIVAL) {
    const draws = open.results.length - wins[0] - wins[1];
    const winners = [0, 1].filter((seat) => payoff(open, seat) > 0);
    return {
      headline: winnersHeadline(winners, names),
      detail: `${names[0]} won ${counted(wins[0], 'battle')} and ${names[1]} won ${wins[1]}${draws > 0 ? `, with ${draws} drawn` : ''}.`,
    };
  }
  if (payoff(open, 0) === 1) {
    const detail = `All ${RIVALS.length} rivals are beaten, with ${counted(livesOf(open), 'life', 'lives')} to spare.`;
    return { headline: `${names[0]} rules the garden`, detail };
  }
  const detail = `${names[0]} beat ${wins[0]} of the ${RIVALS.length} rivals, and has no lives left.`;
  return { headline: `${RIVALS[open.rival].name} wins`, detail };
}
