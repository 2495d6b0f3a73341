// The plain way to find par, against which the solver is tested and timed: try every five cards, every split into
// hands, and every way to give the hands stacks.
import { handKind, STRAIGHT } from '../../../kit/cards/poker.ts';
import { distance } from './distance.ts';

export function plainHands(cards) {
  const hands = [];
  const five = [0, 0, 0, 0, 0];
  const fill = (size, from, set) => {
    if (size === 5) {
      if (handKind(five) >= STRAIGHT) hands.push(set);
      return;
    }
    for (let slot = from; slot < 25; slot++) {
      five[size] = cards[slot];
      fill(size + 1, slot + 1, set | (1 << slot));
    }
  };
  fill(0, 0, 0);
  return hands;
}

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
const ORDERS = ordersOf([0, 1, 2, 3, 4]);

export function plainPar({ cards, stacks }) {
  let par = null;
  const goal = [0, 0, 0, 0, 0];
  const cover = (left, hands, split) => {
    if (left === 0) {
      for (const order of ORDERS) {
        for (let stack = 0; stack < 5; stack++) goal[stack] = split[order[stack]];
        par = Math.min(par ?? 99, distance(stacks, goal));
      }
    }
    for (const hand of hands) {
      if ((hand & left & -left) === 0) continue;
      const fitting = hands.filter((other) => (other & hand) === 0);
      cover(left ^ hand, fitting, [...split, hand]);
    }
  };
  cover(2 ** 25 - 1, plainHands(cards), []);
  return par;
}
