import { type Game, MOST_MOVES, type Move, type Shape, type View } from './contract/index.ts';
import { InputError, quote } from './errors.ts';
import { includes } from './seats.ts';

export const MOST_MOVE_CHARACTERS = 400;

const buffer = new Int32Array(MOST_MOVES);

export const mayAct = (view: Pick<View, 'seat' | 'open'>): boolean => includes(view.open.acting, view.seat);

/** The listed moves of a seat, or none if it may not act. */
export function listMoves<T extends Shape>(game: Game<T>, view: View<T>): Move[] {
  if (!mayAct(view)) return [];
  const count = game.moves(view.open, view.own, view.seat, buffer);
  const moves: Move[] = [];
  for (let index = 0; index < count; index++) moves.push(buffer[index]);
  return moves;
}

/** For an acting seat whose list of moves is empty. */
export function noLegalMove<T extends Shape>(game: Game<T>, view: View<T>): never {
  buffer[0] = 0;
  game.moves(view.open, view.own, view.seat, buffer);
  // The kit marks an empty list with a move whose error names the designer's line.
  if (buffer[0] < 0) game.write(buffer[0], view);
  throw new InputError(
    `It is seat ${view.seat}'s turn in ${game.info.name}, but it has no legal move, so the game is stuck. Offer it a pass, or end the game.`,
  );
}

/** The moves of a seat that must move. */
export function legalMoves<T extends Shape>(game: Game<T>, view: View<T>): Move[] {
  const moves = listMoves(game, view);
  return moves.length > 0 ? moves : noLegalMove(game, view);
}

/** What a player is told of their choices: a list of moves, or the forms that they take. */
export function choicesOf<T extends Shape>(game: Game<T>, view: View<T>): { moves: string[]; forms: string[] } {
  if (!mayAct(view) || view.open.mode === 'live') return { moves: [], forms: [] };
  const forms = game.forms?.(view);
  if (forms) return { moves: [], forms };
  return { moves: listMoves(game, view).map((move) => game.write(move, view)), forms: [] };
}

export const tidyMove = (text: string): string => text.trim().replace(/\s+/g, ' ');

function advice<T extends Shape>(game: Game<T>, view: View<T>): string {
  const { moves, forms } = choicesOf(game, view);
  const choices = [...moves, ...forms];
  return `You can: ${choices.slice(0, 8).join(', ')}${choices.length > 8 ? ', …' : '.'}`;
}

function findMove<T extends Shape>(game: Game<T>, view: View<T>, text: string): Move | undefined {
  if (game.read) return game.read(text, view);
  const wanted = text.toLowerCase();
  return listMoves(game, view).find((move) => game.write(move, view).toLowerCase() === wanted);
}

/** The legal move that an acting seat's text names. It looks only at the view, so a refusal tells no secret. */
export function readLegalMove<T extends Shape>(game: Game<T>, view: View<T>, typed: string): Move {
  if (typed.length > MOST_MOVE_CHARACTERS) {
    throw new InputError(`A move has at most ${MOST_MOVE_CHARACTERS} characters.`);
  }
  const text = tidyMove(typed);
  const move = findMove(game, view, text);
  if (move !== undefined) {
    const needsList = !game.refusesUnlisted && game.forms?.(view) === undefined;
    if (needsList && listMoves(game, view).includes(move)) return move;
    const refusal = game.refusal?.(view, move);
    if (refusal) throw new InputError(refusal);
    if (!needsList) return move;
  }
  throw new InputError(`${quote(text)} is not a move that you can make now. ${advice(game, view)}`);
}
