// The bots that a design brings.
import { MOST_BOT_NAME_CHARACTERS } from '../../engine/bot-spec.ts';
import { pick } from '../../engine/chance.ts';
import { type Bot, LEVELS } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { legalMoves, readLegalMove } from '../../engine/moves.ts';
import type { BotMove, OwnBot } from './design/bots.ts';
import type { Table } from './design/table.ts';
import type { Card } from './design/things.ts';
import type { DesignedGame, ShownChoice, ShownMove } from './display.ts';
import { Peek, type Session } from './play/session.ts';
import type { Tables } from './play/table.ts';
import type { Simple } from './shape.ts';

const TAKEN: readonly string[] = [...LEVELS, 'human', 'person'];

function checkBot(name: string, choose: unknown, earlier: readonly string[]): void {
  const squashed = (text: string): string => text.toLowerCase().replace(/[_-]/g, '');
  if (!/^\p{L}[\p{L}\p{N}_-]*$/u.test(name) || name.length > MOST_BOT_NAME_CHARACTERS) {
    throw new InputError(
      `A bot's name is one word of at most ${MOST_BOT_NAME_CHARACTERS} characters, such as bigMoney, and ${quote(name)} is not.`,
    );
  }
  if ([...TAKEN, ...earlier].some((other) => squashed(other) === squashed(name))) {
    throw new InputError(`A bot cannot be called ${quote(name)}: that name is taken.`);
  }
  if (typeof choose !== 'function')
    throw new InputError(`The bot ${quote(name)} must be a function of the table and the moves.`);
}

function botMove({ text, name, card, choices }: ShownMove, session: Session, { piles }: Tables): BotMove {
  const { kinds, cells } = session.equipment;
  const cardCalled = (called: string): Card => kinds[session.numberOf(called)];
  const chosen = ({ kind, cards = [], pile = 0, cell = 0, seat, value }: ShownChoice): unknown => {
    if (kind === 'card') return cardCalled(cards[0]);
    if (kind === 'cards') return cards.map(cardCalled);
    return kind === 'pile' ? piles[pile] : kind === 'cell' ? cells[cell] : (seat ?? value);
  };
  const offered = text.slice(name.length).trim();
  const named = choices?.map((choice) => [choice.name, chosen(choice)]) ?? [
    ['choice', offered === '' ? undefined : Number.isNaN(Number(offered)) ? offered : Number(offered)],
  ];
  return { card: card === null ? undefined : cardCalled(card), ...Object.fromEntries(named), action: name, text };
}

/** Or the error would blame the rules, in which `check` finds nothing. */
function blamingPeeks<Answer>(name: string, ask: () => Answer): Answer {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof Peek)) throw error;
    throw new InputError(`The bot ${quote(name)} looks at what its seat does not see. ${error.message}`);
  }
}

export function ownBots(
  given: Record<string, OwnBot<Table>>,
  game: DesignedGame,
  session: Session,
  table: Tables,
): Record<string, Bot<Simple>> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new InputError('"bots" must be an object, with a name for each.');
  }
  const bots = Object.entries(given).map(([name, choose], at): [string, Bot<Simple>] => {
    checkBot(name, choose, Object.keys(given).slice(0, at));
    const bot: Bot<Simple> = {
      choose(view, _memory, chance) {
        const legal = legalMoves(game, view);
        if (legal.length === 1) return legal[0];
        const moves = legal.map((move) => botMove(game.showMove?.(move, view) as ShownMove, session, table));
        session.look(view.open, view.own, view.seat);
        const answer = blamingPeeks(name, () => choose(table.tables[view.seat], [...moves], chance));
        if (answer === undefined) return pick(legal, chance);
        if (typeof answer !== 'string') {
          const place = moves.findIndex((move) => move.text === answer?.text);
          if (place >= 0) return legal[place];
          throw new InputError(`The bot ${quote(name)} must return one of its moves, or the text of one.`);
        }
        try {
          return readLegalMove(game, view, answer);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          throw new InputError(`The bot ${quote(name)} chose ${quote(answer)}. ${error.message}`);
        }
      },
    };
    return [name, bot];
  });
  return Object.fromEntries(bots);
}
