import type { Rule } from '../../engine/strategy.ts';
import { capitalised } from '../../engine/words.ts';
import { actionOf } from './bot.ts';

function choiceWords({ do: how, move }: Rule): string {
  const subject = /^\S+ \[(.*)\]$/.exec(move)?.[1];
  if (how === 'most' || how === 'least') {
    return `${actionOf(move)} the ${how === 'most' ? 'highest' : 'lowest'} ${subject ?? move}`;
  }
  return subject ? `${actionOf(move)} a card with ${subject}` : move;
}

function conditionWords({ number, is, value }: NonNullable<Rule['when']>): string {
  const word = is === 'under' ? 'while' : 'when';
  if (number === 'progress') return `${is === 'under' ? 'before' : 'once'} ${value}% of the game is played`;
  if (value === 1 && / is /.test(number)) return `${is === 'under' ? 'unless' : 'when'} ${number}`;
  const named = /^(my|the) /.test(number)
    ? number
    : /^(\p{Lu}|\d)| cards in /u.test(number)
      ? `the count of ${number}`
      : `the ${number}`;
  return `${word} ${named} is ${is} ${value}`;
}

function otherwiseWords(rule: Rule): string {
  const { when, otherwise } = rule;
  if (!otherwise) return '';
  if (otherwise.do !== 'avoid') return `; otherwise ${choiceWords(otherwise)}`;
  return when && otherwise.move === rule.move ? ', and only then' : `; otherwise do not ${choiceWords(otherwise)}`;
}

/** One sentence for each rule. A rule gives way to those before it. */
export function ruleTexts(rules: readonly Rule[]): string[] {
  return rules.map((rule, index) => {
    const condition = rule.when ? ` ${conditionWords(rule.when)}` : '';
    const isFirstChoice = rules.slice(0, index).every((earlier) => earlier.do === 'avoid');
    const always = rule.do === 'prefer' && !rule.when ? ' whenever you can' : '';
    const text =
      rule.do === 'avoid'
        ? `${rule.when || !isFirstChoice ? 'do not' : 'never'} ${choiceWords(rule)}${condition}`
        : `${choiceWords(rule)}${condition}${isFirstChoice ? always : ''}`;
    return `${capitalised(isFirstChoice ? text : `next, ${text}`)}${otherwiseWords(rule)}.`;
  });
}

/** "Roll while the pot is under 20; otherwise bank." */
export const strategySentence = (rules: readonly Rule[]): string => ruleTexts(rules).join(' ') || 'Play at random.';
