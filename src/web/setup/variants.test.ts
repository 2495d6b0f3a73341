import { expect, test } from 'vitest';
import { readOptions } from '../../engine/options.ts';
import battleBugs from '../../games/battle-bugs/index.ts';
import redBlack from '../../games/red-black/index.ts';
import { tablePath } from '../../lab/view/house-rules.ts';
import { readPreset } from './seating.ts';
import { preselectedRules, soloVariants, variantChoices, variantOf, withVariant } from './variants.ts';

test('the page preselects a variant, and other house rules outlast a change of it', () => {
  const [, original] = variantChoices(redBlack);
  const chosen = (rules) => variantOf(redBlack, variantChoices(redBlack), rules)?.id;
  expect([preselectedRules(redBlack), {}, { minRounds: '4' }, { minRounds: 7 }].map(chosen)).toEqual([
    'longer',
    'original',
    'longer',
    undefined,
  ]);
  expect(withVariant(redBlack, { minRounds: 4, wrap: true }, original)).toEqual({ wrap: true });
  expect(variantOf(battleBugs, soloVariants(battleBugs), { mode: 'duel' })).toBeUndefined();
});

test('a link names a variant, and the lab’s link to the default rules is not taken for a blank one', () => {
  expect(readPreset(redBlack, [['variant', 'Longer']]).rules).toEqual({ minRounds: 4 });
  expect(readPreset(redBlack, [['utm_source', 'chat']]).isBlank).toBe(true);
  expect(tablePath(redBlack, readOptions(redBlack.options))).toBe('new/red-black?minRounds=0');
});
