import type { Move } from '../../engine/contract/index.ts';
import { amountOf, CLOSE, DROP, friendOf, kindOf, moveOf } from './state.ts';

const WORDS = ['roll', 'draw', 'done', 'drop', 'ease', 'close'];

export function write(move: Move): string {
  const kind = kindOf(move);
  if (kind < DROP) return WORDS[kind];
  const text = `${WORDS[kind]} ${friendOf(move) + 1}`;
  return kind === CLOSE ? `${text} ${amountOf(move)}` : text;
}

export function read(text: string): Move | undefined {
  const [, word, friend, amount] = /^([a-z]+)(?: ([1-9]\d{0,2}))?(?: \+?(\d{1,5}))?$/.exec(text.toLowerCase()) ?? [];
  const kind = WORDS.indexOf(word);
  if (kind < 0 || kind >= DROP !== (friend !== undefined) || (kind === CLOSE) !== (amount !== undefined)) return;
  return moveOf(kind, Number(friend ?? 1) - 1, Number(amount ?? 0));
}
