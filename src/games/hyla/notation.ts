import { type Argument, defineNotation, wholeNumber } from '../../engine/notation.ts';
import { amountOf, CLOSE, DONE, DRAW, DROP, EASE, friendOf, type Hyla, moveOf, ROLL } from './state.ts';

const friend = wholeNumber(1, 999);

const friendAndEffort: Argument<Hyla> = {
  write: (value) => `${friendOf(value) + 1} ${amountOf(value)}`,
  read(text) {
    const found = /^([1-9]\d{0,2}) \+?(\d{1,5})$/.exec(text);
    return found ? moveOf(0, Number(found[1]) - 1, Number(found[2])) : undefined;
  },
};

export const { write, read } = defineNotation<Hyla>([
  { word: 'roll', move: ROLL },
  { word: 'draw', move: DRAW },
  { word: 'done', move: DONE },
  { word: 'drop', first: DROP, argument: friend },
  { word: 'ease', first: EASE, argument: friend },
  { word: 'close', first: CLOSE, argument: friendAndEffort },
]);
