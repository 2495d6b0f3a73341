import { type Chance, pick, takeAt } from '../chance.ts';
import type { Game } from '../contract/index.ts';
import { isInputError } from '../errors.ts';
import { Match, seenBy, type Told } from '../match.ts';
import { listMoves } from '../moves.ts';
import type { GameRecord, Step } from '../record.ts';
import { ScriptedChance } from '../recorded-chance.ts';
import { playStep, replay } from '../replay.ts';
import { type Audience, allBut, EVERYONE, includes, type Seat, SPECTATOR, seatList } from '../seats.ts';
import { viewOf } from '../state.ts';
import { Breach, firstDifference } from './fault.ts';

const STEPS_FOLLOWED = 40;
/** Stands for the start of the game where a step's number is wanted. */
const OPENING = -1;

/** A chance result, or a secret move where `draw` is null, and those who may not know it. */
interface Secret {
  step: number;
  draw: number | null;
  outsiders: Audience;
}

/** The twin can no longer follow the original, so there is nothing more to compare. */
class Parted extends Error {}

/** Replays results, and notes who may know each. */
class AudienceTracer extends ScriptedChance {
  readonly audiences: Audience[] = [];

  override below(bound: number): number {
    this.audiences.push(EVERYONE);
    return super.below(bound);
  }

  override draw(bag: number[], audience: Audience = EVERYONE): number {
    this.audiences.push(audience);
    return super.draw(bag);
  }
}

/** Gives the original's results, but for the one secret, and for a later unseen draw of the item that took its place. */
class TwinChance implements Chance {
  private results: readonly number[] = [];
  private used = 0;
  private changeAt: number | null = null;
  private swap: { was: number; is: number } | null = null;

  constructor(
    private readonly observer: Seat,
    private readonly luck: Chance,
  ) {}

  follow(results: readonly number[], changeAt: number | null): this {
    Object.assign(this, { results, changeAt, used: 0 });
    return this;
  }

  get isSpent(): boolean {
    return this.used === this.results.length;
  }

  below(bound: number): number {
    const result = this.results[this.used++];
    if (!(result < bound)) throw new Parted();
    return result;
  }

  draw(bag: number[], audience: Audience): number {
    const isTheSecret = this.used === this.changeAt;
    let item = this.results[this.used++];
    if (isTheSecret) {
      const others = bag.filter((other) => other !== item);
      if (others.length === 0) throw new Parted();
      this.swap = { was: item, is: pick(others, this.luck) };
      item = this.swap.is;
    } else if (!bag.includes(item) && item === this.swap?.is && !includes(audience, this.observer)) {
      item = this.swap.was;
    }
    if (!bag.includes(item)) throw new Parted();
    return takeAt(bag, bag.indexOf(item));
  }
}

const play = (match: Match, step: Step, chance: Chance): Told[] =>
  'move' in step ? match.move(step.seat, step.move, chance) : match.input(step.input, chance);

function findSecrets(game: Game, record: GameRecord): Secret[] {
  const secrets: Secret[] = [];
  const noteDraws = (step: number, { audiences }: AudienceTracer): void => {
    for (const [draw, audience] of audiences.entries()) {
      if (audience !== EVERYONE) secrets.push({ step, draw, outsiders: ~audience });
    }
  };
  const opening = new AudienceTracer(record.opening);
  const match = Match.start(game, record.seats, record.options, opening);
  noteDraws(OPENING, opening);
  for (const [index, step] of record.steps.entries()) {
    const { mode } = match.state.open;
    if ('move' in step && mode !== 'turn') secrets.push({ step: index, draw: null, outsiders: allBut(step.seat) });
    const tracer = new AudienceTracer(step.chance ?? []);
    play(match, step, tracer);
    noteDraws(index, tracer);
  }
  return secrets;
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

function followTwins(game: Game, record: GameRecord, secret: Secret, observer: Seat, luck: Chance): void {
  const chance = new TwinChance(observer, luck);
  const first = Math.max(secret.step, 0);
  const original = replay(game, record, first);
  const twin =
    secret.step === OPENING
      ? Match.start(game, record.seats, record.options, chance.follow(record.opening, secret.draw))
      : replay(game, record, first);
  const { mode } = original.state.open;

  const compare = (told: Told[], twinTold: Told[]): void => {
    const [events, twinEvents] = [seenBy(told, observer), seenBy(twinTold, observer)];
    const isShown = original.over || twin.over || [...events, ...twinEvents].some((event) => event.reveals);
    const [{ open }, { open: twinOpen }] = [original.state, twin.state];
    // Whether a seat has finished choosing is no secret, and its choice is one only while the mode lasts.
    const isSettled = secret.draw === null && (open.mode !== mode || open.acting !== twinOpen.acting);
    if (isShown || isSettled || !chance.isSpent) throw new Parted();
    const difference =
      firstDifference(original.view(observer), twin.view(observer), 'view') ??
      firstDifference(events, twinEvents, 'events');
    if (!difference) return;
    const who = observer === SPECTATOR ? 'a spectator' : `seat ${observer}`;
    const what = secret.draw === null ? 'a secret move' : 'a hidden draw';
    const when = secret.step === OPENING ? 'the start' : `step ${secret.step + 1}`;
    throw new Leak(
      `A secret leaks to ${who}. Two games differ only in ${what} at ${when}, yet look different from there: ${difference}.`,
      original.steps.length,
    );
  };

  if (secret.step === OPENING) compare(original.told, twin.told);
  for (const [offset, step] of record.steps.slice(first, first + STEPS_FOLLOWED).entries()) {
    const isTheSecret = first + offset === secret.step;
    if (secret.draw === null && 'input' in step) return;
    const twinStep = isTheSecret && secret.draw === null ? anotherMove(twin, step, luck) : step;
    const twinTold = play(twin, twinStep, chance.follow(step.chance ?? [], isTheSecret ? secret.draw : null));
    compare(playStep(original, step), twinTold);
  }
}

/**
 * The twin test: two histories that differ only in what a seat may not know give that seat the same views and events,
 * until a move names the secret, an event `reveals` it, or the game ends.
 */
export function checkTwins(game: Game, record: GameRecord, trials: number, luck: Chance): void {
  const secrets = findSecrets(game, record);
  if (
    secrets.length > 0 &&
    !game.secrets &&
    secrets.some(({ draw, outsiders }) => draw !== null && outsiders !== EVERYONE && record.seats > 1)
  ) {
    throw new Breach('secrets', 'The game hides cards from some seats, so it must say `secrets: true`.');
  }
  for (let trial = 0; trial < Math.min(trials, 4 * secrets.length); trial++) {
    const secret = pick(secrets, luck);
    const outsiders = [...seatList(record.seats), SPECTATOR].filter((seat) => includes(secret.outsiders, seat));
    try {
      if (outsiders.length > 0) followTwins(game, record, secret, pick(outsiders, luck), luck);
    } catch (error) {
      if (!(error instanceof Parted) && !isInputError(error)) throw error;
    }
  }
}
