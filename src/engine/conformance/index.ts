import { SeededChance } from '../chance.ts';
import type { Game } from '../contract/index.ts';
import { messageOf } from '../errors.ts';
import { Match } from '../match.ts';
import type { Options } from '../options.ts';
import { readRecord } from '../read-record.ts';
import type { GameRecord } from '../record.ts';
import { replay } from '../replay.ts';
import { checkedOptions } from '../setup.ts';
import { Breach, type Check, ensure, firstDifference, MoveCrash } from './fault.ts';
import { playAnyStep, type Style, variedOptions } from './playout.ts';
import { checkPosition, checkResult } from './position.ts';
import { checkTwins, Leak } from './twin.ts';

export interface Fault {
  check: Check;
  message: string;
  /** The shortest game found that shows it. Null where the game cannot even start. */
  record: GameRecord | null;
}

export interface Thoroughness {
  seed?: number;
  /** Games at each number of seats. */
  games?: number;
  /** A game that lasts longer is taken never to end. */
  mostSteps?: number;
  /** Options held at these values, where varying them would only make games long. */
  fixed?: Options;
  /** Stops at the first fault, and does not look for a shorter game that shows it. */
  firstOnly?: boolean;
  /** Puts a crash into words, with its place in the source. */
  explain?(error: unknown): string;
}

const STYLES: Style[] = ['random', 'random', 'first', 'random', 'last', 'random'];
const TWIN_TRIALS = 12;
/** Every position up to this step is checked, and later ones ever more rarely. */
const EARLY_STEPS = 25;
const SHORTENING_TRIES = 200;

function checkRecord(match: Match): GameRecord {
  const record = readRecord(JSON.stringify(match.record()));
  let difference: string | undefined;
  try {
    const again = replay(match.game, record);
    difference = firstDifference(
      [match.state.open, match.state.own, match.told],
      [again.state.open, again.state.own, again.told],
      'game',
    );
  } catch (error) {
    difference = messageOf(error);
  }
  ensure(
    !difference,
    'repeatable',
    `The game's record plays differently a second time (${difference}). Take all luck from the chance that is handed in.`,
  );
  return record;
}

/** Plays one game for at most `cutOff` steps, and gives its first fault. */
function checkOneGame(
  game: Game,
  seats: number,
  number: number,
  settings: Required<Thoroughness>,
  cutOff: number,
): Fault | undefined {
  const chance = new SeededChance(settings.seed, number * 32 + seats);
  const texts: string[] = [];
  let match: Match | undefined;
  try {
    const options = number === 0 ? checkedOptions(game, seats) : variedOptions(game, seats, chance);
    match = Match.start(game, seats, { ...options, ...settings.fixed }, chance);
    for (let step = 0; !match.over && step < cutOff; step++) {
      ensure(
        step < settings.mostSteps,
        'ends',
        `The game has not ended after ${step} steps. Every game must end, whatever its players do.`,
      );
      if (chance.below(step + 1) < (step < 40 * EARLY_STEPS ? EARLY_STEPS : 3)) checkPosition(match, texts, chance);
      playAnyStep(match, STYLES[number % STYLES.length], chance);
    }
    checkPosition(match, texts, chance);
    if (match.over) checkResult(match);
    checkTwins(game, checkRecord(match), TWIN_TRIALS, chance);
    return undefined;
  } catch (error) {
    const record = match?.record() ?? null;
    if (record && error instanceof Leak) record.steps.length = error.steps;
    if (error instanceof Breach) return { check: error.check, message: error.message, record };
    const [lead, cause] = error instanceof MoveCrash ? [error.message, error.cause] : ['The rules crash', error];
    return { check: 'no crash', message: `${lead}: ${settings.explain(cause)}`, record };
  }
}

const withTopFrame = (error: unknown): string =>
  `${messageOf(error)} ${error instanceof Error ? (error.stack?.split('\n')[1] ?? '').trim() : ''}`;

const lengthOf = (fault: Fault): number => fault.record?.steps.length ?? 0;

/**
 * The conformance suite: seeded games at every number of seats, with the options varied. One fault for each check.
 * @example
 * expect(findFaults(game, { games: 20 })).toEqual([]);
 */
export function findFaults(game: Game, thoroughness: Thoroughness = {}): Fault[] {
  const settings = {
    seed: 1,
    games: 6,
    mostSteps: 30_000,
    fixed: {},
    firstOnly: false,
    explain: withTopFrame,
    ...thoroughness,
  };
  const [least, most] = game.info.seats;
  const faults = new Map<Check, Fault>();
  const keepShortest = (fault: Fault | undefined): void => {
    const known = fault && faults.get(fault.check);
    if (fault && (!known || lengthOf(fault) < lengthOf(known))) faults.set(fault.check, fault);
  };
  for (let seats = least; seats <= most; seats++) {
    for (let number = 0; number < settings.games && !faults.has('ends'); number++) {
      keepShortest(checkOneGame(game, seats, number, settings, Number.POSITIVE_INFINITY));
      if (settings.firstOnly && faults.size > 0) return [...faults.values()];
    }
  }
  for (let attempt = 0; attempt < SHORTENING_TRIES; attempt++) {
    const lengths = [...faults.values()].filter(({ check }) => check !== 'ends').map(lengthOf);
    const longest = Math.max(0, ...lengths);
    if (longest <= 1 || attempt * longest > 5000) break;
    keepShortest(
      checkOneGame(game, least + (attempt % (most - least + 1)), settings.games + attempt, settings, longest - 1),
    );
  }
  return [...faults.values()];
}
