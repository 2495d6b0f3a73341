import type { Game, Shape } from './contract/index.ts';
import { InputError, isInputError, messageOf } from './errors.ts';
import { Match, type Told } from './match.ts';
import type { GameRecord, Step } from './record.ts';
import { ScriptedChance } from './recorded-chance.ts';

function withScript<Result>(place: string, results: number[], action: (chance: ScriptedChance) => Result): Result {
  try {
    const chance = new ScriptedChance(results);
    const result = action(chance);
    if (chance.unused > 0) throw new InputError('It has more chance results than the rules draw.');
    return result;
  } catch (error) {
    // Rules trust their inputs, so a damaged record can make them fail in any way.
    const cause = isInputError(error) ? error.message : `The rules cannot play it (${messageOf(error)}).`;
    throw new InputError(`The record is wrong at ${place}. ${cause}`);
  }
}

/** Plays one recorded step, and returns what it told. */
export function playStep<T extends Shape>(match: Match<T>, step: Step): Told<T>[] {
  return withScript(`step ${match.steps.length + 1}`, step.chance ?? [], (chance) =>
    'move' in step ? match.move(step.seat, step.move, chance) : match.input(step.input, chance),
  );
}

/**
 * The game after the record's first `count` steps: by default, all. Later moves need a chance of their own.
 * @example
 * const afterTenSteps = replay(game, record, 10);
 * console.log(afterTenSteps.view(0));
 */
export function replay<T extends Shape>(game: Game<T>, record: GameRecord, count = record.steps.length): Match<T> {
  const match = withScript('its start', record.opening, (chance) =>
    Match.start(game, record.seats, record.options, chance),
  );
  for (let index = 0; index < count; index++) playStep(match, record.steps[index]);
  return match;
}
