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

/** The two costly parts of checking a game. */
interface Parts {
  positions: boolean;
  twins: boolean;
}

interface Found {
  fault: Fault;
  /** The part that showed it, unless plain play did. */
  part?: keyof Parts;
}

/** Plays one game for at most `cutOff` steps, and gives its first fault. */
function checkOneGame(
  game: Game,
  seats: number,
  number: number,
  settings: Required<Thoroughness>,
  cutOff: number,
  parts: Parts,
): Found | undefined {
  const chance = new SeededChance(settings.seed, number * 32 + seats);
  const texts: string[] = [];
  let match: Match | undefined;
  let part: Found['part'];
  function within(name: keyof Parts, check: () => void): void {
    part = name;
    if (parts[name]) check();
    part = undefined;
  }
  try {
    const options = number === 0 ? checkedOptions(game, seats) : variedOptions(game, seats, chance);
    match = Match.start(game, seats, { ...options, ...settings.fixed }, chance);
    const checkHere = checkPosition.bind(null, match, texts, chance);
    for (let step = 0; !match.over && step < cutOff; step++) {
      ensure(
        step < settings.mostSteps,
        'ends',
        `The game has not ended after ${step} steps. Every game must end, whatever its players do.`,
      );
      if (chance.below(step + 1) < (step < 40 * EARLY_STEPS ? EARLY_STEPS : 3)) within('positions', checkHere);
      playAnyStep(match, STYLES[number % STYLES.length], chance);
    }
    within('positions', checkHere);
    if (match.over) checkResult(match);
    const record = checkRecord(match);
    within('twins', () => checkTwins(game, record, TWIN_TRIALS, chance));
    return undefined;
  } catch (error) {
    const record = match?.record() ?? null;
    if (record && error instanceof Leak) record.steps.length = error.steps;
    if (error instanceof Breach) return { fault: { check: error.check, message: error.message, record }, part };
    const [lead, cause] = error instanceof MoveCrash ? [error.message, error.cause] : ['The rules crash', error];
    const fault: Fault = { check: 'no crash', message: `${lead}: ${settings.explain(cause)}`, record };
    // Trying the moves of a position names the one that crashes, and finds it sooner than play does.
    return { fault, part: part ?? 'positions' };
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
  const all: Parts = { positions: true, twins: true };
  // A shorter game is looked for only with the parts that have shown a fault.
  const telling: Parts = { positions: false, twins: false };
  const keepShortest = (found: Found | undefined): void => {
    if (!found) return;
    const { fault, part } = found;
    if (part) telling[part] = true;
    const known = faults.get(fault.check);
    if (!known || lengthOf(fault) < lengthOf(known)) faults.set(fault.check, fault);
  };
  for (let seats = least; seats <= most; seats++) {
    for (let number = 0; number < settings.games && !faults.has('ends'); number++) {
      keepShortest(checkOneGame(game, seats, number, settings, Number.POSITIVE_INFINITY, all));
      if (settings.firstOnly && faults.size > 0) return [...faults.values()];
    }
  }
  for (let attempt = 0; attempt < SHORTENING_TRIES; attempt++) {
    const lengths = [...faults.values()].filter(({ check }) => check !== 'ends').map(lengthOf);
    const longest = Math.max(0, ...lengths);
    if (longest <= 1 || attempt * longest > 5000) break;
    keepShortest(
      checkOneGame(
        game,
        least + (attempt % (most - least + 1)),
        settings.games + attempt,
        settings,
        longest - 1,
        telling,
      ),
    );
  }
  return [...faults.values()];
}
