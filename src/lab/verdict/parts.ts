// Flaws in single cards and options.
import { helpOf } from '../../engine/scene-help.ts';
import { sameData } from '../../engine/state.ts';
import { listed } from '../../engine/words.ts';
import { LEAST_GAMES } from '../findings/enough.ts';
import { type EffectRun, type Evidence, gamesIn, hasEnough, mainStudy } from '../findings/evidence.ts';
import { playOf, sampleOf } from '../findings/finding.ts';
import { type CardEffect, effectChart, effectsOf, effectWords, points } from '../findings/pieces.ts';
import { difference, rate, share } from '../statistics/intervals.ts';
import { shareBars } from '../view/charts.ts';
import { figure, percent, percentRange } from '../view/format.ts';
import { type Check, type Reading, statusOf } from './check.ts';

/** Some card is always the best. To be a flaw it must stand this far from the next, and further than the rest spread. */
const LEAST_GAP = 0.18;
/** This far is enough, however the rest spread. */
const PLAIN_GAP = 0.3;

export const cardIn = ({ label, how }: Pick<CardEffect, 'label' | 'how'>): string =>
  how === 'dealt' ? label : label.slice(label.indexOf(' ') + 1);

/** By card, where the cards have a column `cost` or `price`. */
const pricesOf = ({ plan: { setup } }: Evidence): Map<string, number> =>
  new Map(
    Object.entries(setup.options).flatMap(([name, value]) => {
      const card = /^(.*)\.(cost|price)$/i.exec(name)?.[1];
      return card === undefined ? [] : [[card, Number(value)] as const];
    }),
  );

function outlier(evidence: Evidence, run: EffectRun, sign: 1 | -1): Reading[] {
  const effects = effectsOf(run).filter(({ endsGame }) => !endsGame);
  if (effects.length < 3) return [];
  const [card, next, ...rest] = sign > 0 ? effects : effects.toReversed();
  const gap = sign * (card.value - next.value);
  const spread = sign * (next.value - rest[Math.floor(0.75 * (rest.length - 1))].value);
  const sureGap = sign > 0 ? card.sure.low - next.value : next.value - card.sure.high;
  const prices = pricesOf(evidence);
  const priceOf = (name: string): number => sign * (prices.get(name) ?? Number.NaN);
  // The dearest card is meant to be the best, and the cheapest the worst. To outdo a dearer one is telling by itself.
  const isPricedSo =
    prices.has(cardIn(card)) &&
    [...prices.keys()].every((name) => name === cardIn(card) || priceOf(name) < priceOf(cardIn(card)));
  const leastGap = priceOf(cardIn(next)) > priceOf(cardIn(card)) ? 0 : Math.min(1.5 * spread, PLAIN_GAP);
  // In a draft the best pick counts twice, since the rival gets what is left. So it must also help whoever is dealt it.
  const deal =
    sign > 0 && run.detail === 'chosen' ? evidence.cards.find(({ detail }) => detail === 'dealt') : undefined;
  const dealt = deal && effectsOf(deal).find(({ label }) => label === cardIn(card));
  const isApart = (!dealt || dealt.value >= LEAST_GAP / 2) && gap >= Math.max(LEAST_GAP, leastGap) && !isPricedSo;
  return [
    {
      kind: sign > 0 ? 'strong' : 'weak',
      subject: cardIn(card),
      status: statusOf(isApart && sureGap > LEAST_GAP / 3, !isApart),
      severity: Math.min(0.95, (sign > 0 ? 0.65 : 0.45) + gap),
      headline: `“${cardIn(card)}” is ${sign > 0 ? 'too strong' : 'never worth taking'}: ${effectWords(card)}, ${points(gap)} ${sign > 0 ? 'better' : 'worse'} than any other.`,
      detail: `Under ${playOf(run.setup)}, ${figure(card.games)} games were played again under the same luck with and without it. The next card is “${cardIn(next)}”.`,
      measure: `The ${sign > 0 ? 'best' : 'worst'} card’s distance from the next`,
      figure: `${points(gap)} (${cardIn(card)})`,
      games: card.games,
      charts: [effectChart(effects)],
      sample: sampleOf(run, undefined, 'a game'),
      runs: deal ? [run, deal] : [run],
    },
  ];
}

/** A bad card that is dealt is a hazard, which is no flaw. One that is never worth choosing is. */
export const cardCheck: Check = (evidence) =>
  evidence.cards.flatMap((run) => [
    ...outlier(evidence, run, 1),
    ...(run.detail === 'chosen' ? outlier(evidence, run, -1) : []),
  ]);

export const optionCheck: Check = ({ game, options }) => {
  const help = game.scene && helpOf(game)?.option;
  const isIdle = (name: string): boolean =>
    name !== help &&
    options.every(
      ({ option, found, to }) => option !== name || (!found.differs && found.same >= Math.max(LEAST_GAMES, to)),
    );
  const idle = options.filter(({ option }, at) => isIdle(option) && options[at - 1]?.option !== option);
  if (idle.length === 0) return [];
  const games = idle[0].found.same;
  return [
    {
      kind: 'option',
      subject: idle[0].option,
      status: 'flaw',
      severity: 0.3,
      headline: `${listed(idle.map(({ option }) => `“${game.options[option].label}”`))} ${idle.length > 1 ? 'are options that change' : 'is an option that changes'} nothing: at other values, every game of random play went just the same.`,
      detail:
        'Events, clocks, scores and results were compared under the same luck. An option may still matter to people, or at a value further off.',
      measure: 'Games that go the same',
      figure: `all ${games}`,
      games,
      charts: [],
      sample: sampleOf(idle[0], undefined, 'a game'),
      runs: [],
    },
  ];
};

/** Points by which help must move some outcome. */
const LEAST_HELP = 0.05;

export const helpCheck: Check = (evidence) => {
  const main = mainStudy(evidence);
  const other = evidence.otherHelp.find((run) => sameData(run.setup.bots, main.setup.bots));
  if (!other || !hasEnough(other) || !hasEnough(main)) return [];
  const { game } = evidence;
  const option = helpOf(game)?.option as string;
  const [without, helped] = (main.setup.options[option] ? [other, main] : [main, other]).map(
    ({ study }) => study.tally,
  );
  const wins = [without, helped].map((tally) => share(tally.wins[0]));
  const gaps = (game.scene?.endings ?? []).map((ending) => {
    const [a, b] = [helped, without].map(({ endings, games }) => rate(endings.get(ending)?.count ?? 0, games));
    return difference(a, b);
  });
  const most = Math.max(...[difference(wins[1], wins[0]), ...gaps].map(({ low, high }) => Math.max(high, -low)));
  return [
    {
      kind: 'option',
      subject: option,
      status: statusOf(
        most < LEAST_HELP,
        [...gaps].some(({ low, high }) => Math.max(low, -high) >= LEAST_HELP),
      ),
      severity: 0.5,
      headline: `Help does almost nothing: under ${playOf(main.setup)} it moves no outcome by more than ${points(most)}, and success from ${percent(wins[0].value, 0)} to ${percent(wins[1].value, 0)}.`,
      detail: `Success is ${percentRange(wins[0])} without help, and ${percentRange(wins[1])} with it.`,
      measure: 'The most that help moves an outcome',
      figure: points(Math.max(...gaps.map(({ value }) => Math.abs(value)))),
      games: Math.min(gamesIn(main), gamesIn(other)),
      charts: [
        shareBars(
          'Success',
          wins.map((own, at) => ({ label: at ? 'with help' : 'without help', ...own })),
        ),
      ],
      sample: sampleOf(other, undefined, 'a game'),
      runs: [main, other],
    },
  ];
};
