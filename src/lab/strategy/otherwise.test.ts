import { expect, test } from 'vitest';
import { strategyBot } from '../../bots/strategy/bot.ts';
import { strategySentence } from '../../bots/strategy/words.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { viewOf } from '../../engine/state.ts';
import bugs from '../../games/bugs/index.ts';

/** The moves that a rule makes where a seat may draw or stop. */
function movesUnder(rule) {
  const chance = new SeededChance(1);
  const match = Match.start(bugs, 2, { ants: 0 }, chance);
  match.move(0, 'draw');
  const [bot, view] = [strategyBot(bugs, [rule]), viewOf(match.state, 0)];
  return [...new Set(Array.from({ length: 30 }, () => bugs.write(bot.choose(view, null, chance), view)))].sort();
}

const otherwise = { do: 'prefer', move: 'stop' };

test('with no condition, otherwise applies where no move follows the rule', () => {
  expect(movesUnder({ do: 'prefer', move: 'fly' })).toEqual(['draw', 'stop']);
  expect(movesUnder({ do: 'prefer', move: 'fly', otherwise })).toEqual(['stop']);
  expect(movesUnder({ do: 'prefer', move: 'draw', otherwise })).toEqual(['draw']);
  expect(movesUnder({ do: 'avoid', move: 'fly', otherwise })).toEqual(['draw', 'stop']);
});

test('its words say what it does', () => {
  const fly = { do: 'prefer', move: 'fly' };
  const when = { number: 'pot', is: 'under', value: 3 };
  const rules = [
    { ...fly, otherwise },
    { ...fly, when, otherwise: { do: 'avoid', move: 'fly' } },
    { ...fly, when, otherwise: { do: 'avoid', move: 'stop' } },
  ];
  expect(rules.map((rule) => strategySentence([rule]))).toEqual([
    'Fly whenever you can; otherwise stop.',
    'Fly while the pot is under 3, and only then.',
    'Fly while the pot is under 3; otherwise do not stop.',
  ]);
});
