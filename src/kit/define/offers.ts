import type { Move } from '../../engine/contract/index.ts';
import type { Choice, Offer } from './design.ts';

export interface Offered {
  move: Move;
  name: string;
  choice: Choice | undefined;
  effect: () => unknown;
}

export const choiceText = (choice: Choice): string => (typeof choice === 'object' ? choice.name : String(choice));

export const moveText = ({ name, choice }: Offered): string =>
  (choice === undefined ? name : `${name} ${choiceText(choice)}`).trim().replace(/\s+/g, ' ');

function hash(text: string, start: number): number {
  let value = start;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value;
}

/**
 * Gathers a seat's moves. A move's number comes from its text, so it means the same in every position, as tree search
 * needs. A move offered twice, as with two copies of a card, counts once.
 */
export function gatherOffers(offerAll: (offer: Offer) => void): Offered[] {
  const offers: Offered[] = [];
  offerAll((name: string, second: Choice | (() => unknown), third?: () => unknown) => {
    const [choice, effect] = typeof second === 'function' ? [undefined, second as () => unknown] : [second, third];
    if (typeof effect !== 'function') throw new Error(`The move "${name}" needs a function that says what it does.`);
    if (third && (choice === undefined || choice === null))
      throw new Error(`The move "${name}" is offered about nothing.`);
    const named = hash(name, 0x811c9dc5);
    const offered = {
      move: (choice === undefined ? named : hash(choiceText(choice), ~named)) >>> 2,
      name,
      choice,
      effect,
    };
    for (;;) {
      const same = offers.find((other) => other.move === offered.move);
      if (!same) break;
      if (moveText(same) === moveText(offered)) return;
      offered.move++;
    }
    offers.push(offered);
  });
  return offers;
}
