import { type Chance, pick } from '../chance.ts';
import type { Game, State } from '../contract/index.ts';
import { isInputError } from '../errors.ts';
import { Match, seenBy, type Told } from '../match.ts';
import { listMoves } from '../moves.ts';
import type { GameRecord, Step } from '../record.ts';
import { ScriptedChance } from '../recorded-chance.ts';
import { type Audience, allBut, EVERYONE, includes, type Seat, SPECTATOR, seatList } from '../seats.ts';
import { anyViewOf, copyState, sameData, viewOf } from '../state.ts';
import { Breach, firstDifference } from './fault.ts';
import { AudienceTracer, Parted, TwinChance } from './twin-chance.ts';

/** Where reveals are declared, a twin is not lost at the first, so it is worth following further. */
const [STEPS_FOLLOWED, STEPS_PAST_REVEALS] = [40, 150];
const TWINS_A_STEP = 5;
/** Stands for the start of the game where a step's number is wanted. */
const OPENING = -1;

/** A chance result, or a secret move where `draw` is null, and those who may not know it. */
interface Secret {
  step: number;
  draw: number | null;
  outsiders: Audience;
}

const play = (match: Match, step: Step, chance: Chance): Told[] =>
  'move' in step ? match.move(step.seat, step.move, chance) : match.input(step.input, chance);

/** One step of the original game, or its start. */
interface Played {
  state: State;
  told: Told[];
  tracer: AudienceTracer;
}

const start = (game: Game, { seats, options }: GameRecord, chance: Chance): Match =>
  Match.start(game, seats, options, chance);

/** Plays the original once. Step `n` is at `n + 1` in the history. */
function retrace(game: Game, record: GameRecord): { history: Played[]; secrets: Secret[] } {
  const history: Played[] = [];
  const secrets: Secret[] = [];
  const opening = new AudienceTracer(record.opening);
  const match = start(game, record, opening);
  const note = (step: number, told: Told[], tracer: AudienceTracer): void => {
    // Ticks change a state in place.
    history.push({ state: game.live ? copyState(match.state) : match.state, told, tracer });
    for (const [draw, audience] of tracer.audiences.entries()) {
      if (audience !== EVERYONE) secrets.push({ step, draw, outsiders: ~audience });
    }
  };
  note(OPENING, [...match.told], opening);
  for (const [index, step] of record.steps.entries()) {
    const { mode } = match.state.open;
    const tracer = new AudienceTracer(step.chance ?? []);
    const told = play(match, step, tracer);
    const isSecret = mode !== 'turn' || told.some(({ event }) => event.secret);
    if ('move' in step && isSecret) secrets.push({ step: index, draw: null, outsiders: allBut(step.seat) });
    note(index, told, tracer);
  }
  return { history, secrets };
}

function anotherMove(match: Match, step: Step, luck: Chance): Step {
  if (!('move' in step)) throw new Parted();
  const view = viewOf(match.state, step.seat);
  return { ...step, move: match.game.write(pick(listMoves(match.game, view), luck), view) };
}

export class Leak extends Breach {
  constructor(
    message: string,
    /** How many steps it takes to show. */
    readonly steps: number,
  ) {
    super('secrets', message);
  }
}

/** The twins of one record. */
class Twins {
  /** Steps played in all of them. */
  steps = 0;
  private readonly isDeclared: boolean;
  private readonly twin: Match;

  constructor(
    private readonly game: Game,
    private readonly record: GameRecord,
    private readonly history: readonly Played[],
    private readonly luck: Chance,
  ) {
    this.isDeclared = game.declaresReveals === true;
    this.twin = start(game, record, new ScriptedChance(record.opening));
  }

  follow(secret: Secret, observer: Seat): void {
    const { game, record, history, luck, isDeclared } = this;
    const chance = new TwinChance(observer, luck, isDeclared);
    const first = Math.max(secret.step, 0);
    const { mode } = history[first].state.open;
    let { twin } = this;
    this.steps++;
    if (secret.step === OPENING) {
      twin = start(game, record, chance.follow(history[0].tracer, secret.draw));
      this.compare(0, twin, twin.told, secret, observer, chance);
    } else {
      twin.state = copyState(history[first].state);
    }
    const end = Math.min(record.steps.length, first + (isDeclared ? STEPS_PAST_REVEALS : STEPS_FOLLOWED));
    for (let index = first; index < end; index++, this.steps++) {
      const step = record.steps[index];
      const isTheSecret = index === secret.step;
      if (secret.draw === null && 'input' in step) return;
      const twinStep = isTheSecret && secret.draw === null ? anotherMove(twin, step, luck) : step;
      const told = play(twin, twinStep, chance.follow(history[index + 1].tracer, isTheSecret ? secret.draw : null));
      // Another move may be one that is made in the open.
      if (twinStep !== step && mode === 'turn' && !told.some(({ event }) => event.secret)) return;
      this.compare(index + 1, twin, told, secret, observer, chance);
    }
  }

  private compare(steps: number, twin: Match, told: Told[], secret: Secret, observer: Seat, chance: TwinChance): void {
    const { isDeclared, history } = this;
    const { state } = history[steps];
    const [events, twinEvents] = [seenBy(history[steps].told, observer), seenBy(told, observer)];
    const [shown, twinShown] = [events, twinEvents].map((all) => all.filter((event) => event.reveals));
    // A reveal that is the same in both games is of some other secret.
    const isShown = isDeclared ? !sameData(shown, twinShown) : shown.length + twinShown.length > 0;
    // Whether a seat has finished choosing is no secret, and its choice is one only while the mode lasts.
    const { mode } = history[Math.max(secret.step, 0)].state.open;
    const isSettled =
      secret.draw === null && (state.open.mode !== mode || state.open.acting !== twin.state.open.acting);
    const isOver = state.open.mode === 'over' || twin.over;
    if (isOver || isShown || (!isDeclared && (isSettled || !chance.isSpent))) throw new Parted();
    const difference =
      firstDifference(anyViewOf(state, observer), twin.view(observer), 'view') ??
      firstDifference(events, twinEvents, 'events');
    if (!difference) return;
    const who = observer === SPECTATOR ? 'a spectator' : `seat ${observer}`;
    const what = secret.draw === null ? 'a secret move' : 'a hidden draw';
    const when = secret.step === OPENING ? 'the start' : `step ${secret.step + 1}`;
    const advice = isDeclared ? ' If it is meant to come out, say so with "reveal", "show" or "revealWhether".' : '';
    throw new Leak(
      `A secret leaks to ${who}. Two games differ only in ${what} at ${when}, yet look different from there: ${difference}.${advice}`,
      steps,
    );
  }
}

/**
 * The twin test: two histories that differ only in what a seat may not know give that seat the same views and events,
 * until a move names the secret, an event `reveals` it, or the game ends. Unless the game `declaresReveals`, any reveal
 * counts as one of every secret.
 */
export function checkTwins(game: Game, record: GameRecord, trials: number, luck: Chance): void {
  const { history, secrets } = retrace(game, record);
  if (
    !game.secrets &&
    record.seats > 1 &&
    secrets.some(({ draw, outsiders }) => draw !== null && outsiders !== EVERYONE)
  ) {
    throw new Breach('secrets', 'The game hides cards from some seats, so it must say `secrets: true`.');
  }
  const twins = new Twins(game, record, history, luck);
  // A designer's game may leak in one rare move, so each of its steps is met by several twins.
  const steps = game.declaresReveals ? TWINS_A_STEP * record.steps.length : 0;
  for (let trial = 0; trial < 4 * secrets.length && (trial < trials || twins.steps < steps); trial++) {
    const secret = pick(secrets, luck);
    const outsiders = [...seatList(record.seats), SPECTATOR].filter((seat) => includes(secret.outsiders, seat));
    try {
      if (outsiders.length > 0) twins.follow(secret, pick(outsiders, luck));
    } catch (error) {
      if (!(error instanceof Parted) && !isInputError(error)) throw error;
    }
  }
}
