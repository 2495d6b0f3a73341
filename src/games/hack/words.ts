import type { Names, Outcome } from '../../engine/contract/index.ts';
import { counted, listed } from '../../engine/words.ts';
import { cardName } from '../../kit/cards/cards.ts';
import { handPhrase } from '../../kit/cards/poker.ts';
import { describeConsequence, takenPhrase } from '../../kit/scenes/consequences.ts';
import { isGlitch } from './rules.ts';
import { type HackEvent, type HackOpen, type HackResult, MOVE_LIMIT } from './state/index.ts';
import { cardsIn, dealtTableau } from './state/tableau.ts';

const ENDS: Record<HackResult, string> = {
  solved: 'All five stacks are hands.',
  glitch: 'The call is true: nobody could win this deal.',
  granted: 'The game master grants a glitch.',
  'gave up': 'The hack is given up.',
  'out of moves': `That was move ${MOVE_LIMIT}, the last.`,
};

export function describe(event: HackEvent, [name]: Names): string {
  switch (event.type) {
    case 'deal':
      return dealtTableau(event.cards)
        .stacks.map(
          (set, stack) => `Stack ${stack + 1}: ${listed(cardsIn(event.cards, set).map(cardName)) || 'empty'}.`,
        )
        .join(' ');
    case 'shift': {
      const card = cardName(event.card);
      const action =
        event.other === null
          ? `${name} puts the ${card} on stack ${event.to + 1}.`
          : `${name} swaps the ${card} to stack ${event.to + 1} and the ${cardName(event.other)} to stack ${event.from + 1}.`;
      return [action, ...event.made.map(({ stack, kind }) => `Stack ${stack + 1} is ${handPhrase(kind)}.`)].join(' ');
    }
    case 'call':
      return `${name} calls a glitch.`;
    case 'refuted':
      return 'No glitch: this deal can be won. The call costs a move.';
    case 'end':
      return ENDS[event.result];
    default:
      return describeConsequence(event);
  }
}

export function outcome(open: HackOpen, [name]: Names): Outcome {
  const cost = `${counted(open.moves, 'move')}, with ${takenPhrase(open.taken)}`;
  if (open.result === 'solved') return { headline: `${name} is in`, detail: `Success in ${cost}.` };
  if (isGlitch(open)) {
    const why = ENDS[open.result as HackResult];
    return { headline: `${name} finds a glitch`, detail: `${why} It earns a reward, after ${cost}.` };
  }
  const why = open.result === 'out of moves' ? 'the moves ran out' : 'the hack was given up';
  return { headline: `${name} is locked out`, detail: `Failure: ${why} after ${cost}.` };
}
