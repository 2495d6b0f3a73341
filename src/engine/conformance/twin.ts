import { type Chance, pick } from '../chance.ts';
import type { Game } from '../contract/index.ts';
import { isInputError } from '../errors.ts';
import { Match, seenBy, type Told } from '../match.ts';
import { listMoves } from '../moves.ts';
import type { GameRecord, Step } from '../record.ts';
import { replay } from '../replay.ts';
import { type Audience, allBut, EVERYONE, includes, type Seat, SPECTATOR, seatList } from '../seats.ts';
import { sameData, viewOf } from '../state.ts';
import { Breach, firstDifference } from './fault.ts';
import { AudienceTracer, Parted, TwinChance } from './twin-chance.ts';

/** Where reveals are declared, a twin is not lost at the first, so it is worth following further. */
const [STEPS_FOLLOWED, STEPS_PAST_REVEALS] = [40, 150];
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
    const tracer = new AudienceTracer(step.chance ?? []);
    const isSecret = play(match, step, tracer).some(({ event }) => event.secret) || mode !== 'turn';
    if ('move' in step && isSecret) secrets.push({ step: index, draw: null, outsiders: allBut(step.seat) });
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
  const isDeclared = game.declaresReveals === true;
  const chance = new TwinChance(observer, luck, isDeclared);
  const first = Math.max(secret.step, 0);
  const opening = new AudienceTracer(record.opening);
  const start = (source: Chance): Match => Match.start(game, record.seats, record.options, source);
  const original = secret.step === OPENING ? start(opening) : replay(game, record, first);
  const twin = secret.step === OPENING ? start(chance.follow(opening, secret.draw)) : replay(game, record, first);
  const { mode } = original.state.open;

  const compare = (told: Told[], twinTold: Told[]): void => {
    const [events, twinEvents] = [seenBy(told, observer), seenBy(twinTold, observer)];
    const [shown, twinShown] = [events, twinEvents].map((all) => all.filter((event) => event.reveals));
    // A reveal that is the same in both games is of some other secret.
    const isShown = isDeclared ? !sameData(shown, twinShown) : shown.length + twinShown.length > 0;
    const [{ open }, { open: twinOpen }] = [original.state, twin.state];
    // Whether a seat has finished choosing is no secret, and its choice is one only while the mode lasts.
    const isSettled = secret.draw === null && (open.mode !== mode || open.acting !== twinOpen.acting);
    if (original.over || twin.over || isShown || (!isDeclared && (isSettled || !chance.isSpent))) throw new Parted();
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

  const followed = isDeclared ? STEPS_PAST_REVEALS : STEPS_FOLLOWED;
  if (secret.step === OPENING) compare(original.told, twin.told);
  for (const [offset, step] of record.steps.slice(first, first + followed).entries()) {
    const isTheSecret = first + offset === secret.step;
    if (secret.draw === null && 'input' in step) return;
    const twinStep = isTheSecret && secret.draw === null ? anotherMove(twin, step, luck) : step;
    const tracer = new AudienceTracer(step.chance ?? []);
    const told = play(original, step, tracer);
    const twinTold = play(twin, twinStep, chance.follow(tracer, isTheSecret ? secret.draw : null));
    // Another move may be one that is made in the open.
    const isOpenMove = twinStep !== step && mode === 'turn' && !twinTold.some(({ event }) => event.secret);
    if (isOpenMove) return;
    compare(told, twinTold);
  }
}

/**
 * The twin test: two histories that differ only in what a seat may not know give that seat the same views and events,
 * until a move names the secret, an event `reveals` it, or the game ends. Unless the game `declaresReveals`, any reveal
 * counts as one of every secret.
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
