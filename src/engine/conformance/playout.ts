import { type Chance, pick } from '../chance.ts';
import type { Game, Move } from '../contract/index.ts';
import { isInputError, messageOf } from '../errors.ts';
import type { Match } from '../match.ts';
import { listMoves, noLegalMove } from '../moves.ts';
import type { OptionSpec, Options, OptionValue } from '../options.ts';
import { includes, type Seat, seatList, seatsIn } from '../seats.ts';
import { awaitsHost, owedInput } from '../settle.ts';
import { checkedOptions } from '../setup.ts';
import { viewOf } from '../state.ts';
import { Breach, ensure } from './fault.ts';

/** How the players choose. The stubborn ones find games that need not end. */
export type Style = 'random' | 'first' | 'last';

function variedValue(spec: OptionSpec, chance: Chance): OptionValue {
  switch (spec.kind) {
    case 'flag':
      return chance.below(2) === 0;
    case 'choice':
      return pick(spec.choices, chance).value;
    case 'number': {
      const most = Math.min(spec.max, Math.max(2 * spec.default, spec.min + 4));
      return pick([spec.min, spec.default, spec.min + chance.below(Math.floor(most - spec.min) + 1)], chance);
    }
    case 'data':
      return spec.presets ? pick(spec.presets, chance).text : spec.default;
    case 'steps':
      return spec.default;
  }
}

/** The ungrouped options drawn at random, or the defaults where the game refuses those. */
export function variedOptions(game: Game, seats: number, chance: Chance): Options {
  const houseRules = Object.entries(game.options).filter(([, spec]) => !spec.group);
  const varied = houseRules.map(([name, spec]) => [name, variedValue(spec, chance)]);
  try {
    return checkedOptions(game, seats, Object.fromEntries(varied));
  } catch (error) {
    if (!isInputError(error)) throw error;
    return checkedOptions(game, seats);
  }
}

function choose(match: Match, seat: Seat, style: Style, chance: Chance): Move {
  const moves = listMoves(match.game, viewOf(match.state, seat));
  try {
    if (moves.length === 0) noLegalMove(match.game, viewOf(match.state, seat));
  } catch (error) {
    throw new Breach('moves', messageOf(error));
  }
  return style === 'random' ? pick(moves, chance) : moves[style === 'first' ? 0 : moves.length - 1];
}

/** Plays one step of any kind: a move, a tick, a timeout, a verdict or a game master's ruling. */
export function playAnyStep(match: Match, style: Style, chance: Chance): void {
  const { game, state, seats } = match;
  const { mode, acting, timer } = state.open;
  const reaction = (): number => 200 + 100 * chance.below(5);
  const rulings = game.scene && chance.below(40) === 0 ? game.scene.rulings(state) : [];
  if (mode === 'live') {
    match.tick(seatList(seats).map((seat) => choose(match, seat, style, chance)));
  } else if (awaitsHost(state)) {
    ensure(
      mode === 'race' || mode === 'verdict',
      'moves',
      'The game is not over, but no seat may move, so it is stuck.',
    );
    match.input(owedInput(game, state, reaction));
  } else if (timer > 0 && chance.below(8) === 0) {
    const times = seatList(seats).map((seat) => (includes(acting, seat) ? null : reaction()));
    match.input(mode === 'race' ? { type: 'race', times } : { type: 'timeout' });
  } else if (rulings.length > 0) {
    const { ruling, seat } = pick(rulings, chance);
    match.input(seat === undefined ? { type: 'ruling', ruling } : { type: 'ruling', ruling, seat });
  } else {
    const seat = pick(seatsIn(acting, seats), chance);
    const text = game.write(choose(match, seat, style, chance), viewOf(state, seat));
    try {
      match.move(seat, text);
    } catch (error) {
      ensure(
        !isInputError(error),
        'texts',
        `"${text}" is listed as legal, but is refused: ${(error as Error).message}`,
      );
      throw error;
    }
  }
}
