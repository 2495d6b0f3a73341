import type { Names, Outcome } from '../../engine/contract/index.ts';
import { type Seat, seatList } from '../../engine/seats.ts';
import { counted, listed, winnersHeadline } from '../../engine/words.ts';
import { payoff } from './rules.ts';
import type { CodebreakerEvent, CodebreakerOpen } from './state/index.ts';
import { lettersOf } from './state/letters.ts';

export const winnersOf = (open: CodebreakerOpen): Seat[] =>
  seatList(open.seats).filter((seat) => payoff(open, seat) > 0);

export function describe(event: CodebreakerEvent, names: Names): string {
  switch (event.type) {
    case 'deal':
      return `${names[event.seat]} is dealt ${listed([...lettersOf(event.rack)])}.`;
    case 'refused': {
      const next = event.triesLeft > 0 ? `has ${counted(event.triesLeft, 'try', 'tries')} left` : 'must pass';
      return `${event.word} is not in the word list. ${names[event.seat]} ${next}.`;
    }
    case 'accepted':
      return `The game master accepts ${event.word} from ${names[event.seat]}.`;
    case 'done':
      return `${names[event.seat]} is ready.`;
    case 'timeout':
      return 'Time is up.';
    case 'show':
      return event.answers
        .map(({ word, longest }, seat) => {
          const missed = word.length < longest[0].length ? `, and could have had ${longest[0]}` : '';
          return `${names[seat]} ${word ? `shows ${word}` : 'passes'}${missed}.`;
        })
        .join(' ');
  }
}

export function outcome(open: CodebreakerOpen, names: Names): Outcome {
  const winners = winnersOf(open);
  if (open.seats > 1) {
    const words = winners.map((seat) => open.answers[seat].word);
    const detail = words[0] ? `The longest, at ${words[0].length} letters: ${listed(words)}.` : 'Everybody passed.';
    return { headline: winnersHeadline(winners, names), detail };
  }
  const [{ word, longest }] = open.answers;
  if (winners.length > 0) {
    return {
      headline: `${names[0]} cracks the code`,
      detail: `Success: these cards hold no longer word than ${word}.`,
    };
  }
  const attempt = word ? `${word} has ${word.length} letters` : 'no word was handed in';
  return { headline: 'The code holds', detail: `Failure: ${attempt}, and ${longest[0]} has ${longest[0].length}.` };
}
