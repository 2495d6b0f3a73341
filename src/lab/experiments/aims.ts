import type { Game } from '../../engine/contract/index.ts';
import { InputError, matchName, quote } from '../../engine/errors.ts';
import { hasRivals, type Setup } from '../run/setup.ts';
import type { Tally } from '../run/tally.ts';
import { type Metric, metricsOf, winMetrics } from '../statistics/metrics.ts';
import { NUMBER, THROUGH } from './axes.ts';

/** A range that a metric should fall in. */
export interface Aim {
  metric: Metric;
  from: number;
  to: number;
}

/** What an aim with one number allows either side: points of a share, and a part of anything else. */
const SHARE_LEEWAY = 0.02;
const OTHER_LEEWAY = 0.05;

const TARGET = new RegExp(String.raw`^(${NUMBER})\s*(%?)(?:${THROUGH}(${NUMBER})\s*(%?))?$`, 'i');

function evenAims(game: Game, setup: Setup): Aim[] {
  const seats = setup.bots.length;
  if (!hasRivals(game, seats)) throw new InputError('Even seats need two or more players against each other.');
  return winMetrics(game, setup).map((metric) => ({
    metric,
    from: 1 / seats - SHARE_LEEWAY,
    to: 1 / seats + SHARE_LEEWAY,
  }));
}

function readTarget(metric: Metric, text: string): Aim {
  const match = text.length < 100 && TARGET.exec(text.trim());
  if (!match)
    throw new InputError(
      `The aim for ${metric.name} is a number or a range, such as 40 or 35..45, not ${quote(text)}.`,
    );
  const ends = [match[1], match[3] ?? match[1]].map(Number);
  if (!metric.isShare && (match[2] || match[4])) {
    throw new InputError(
      `${metric.name} is a plain number and not a share, so its aim takes no % sign. If it is a share, write it as a fraction, such as 0.5.`,
    );
  }
  const inPercent = metric.isShare && (match[2] || match[4] || Math.max(...ends) > 1);
  const [from, to] = ends.map((end) => (inPercent ? end / 100 : end)).sort((a, b) => a - b);
  if (metric.isShare && (from < 0 || to > 1)) throw new InputError(`${metric.name} is a share, from 0% to 100%.`);
  if (/^(gameLength|length)$/.test(metric.name) && to <= 0) throw new InputError(`${metric.name} is more than 0.`);
  if (from < to) return { metric, from, to };
  const leeway = metric.isShare ? SHARE_LEEWAY : OTHER_LEEWAY * (Math.abs(from) || 1);
  return { metric, from: from - leeway, to: to + leeway };
}

/** Reads `even`, `length=40` or `wins0=55..60%`. The endings that can be aimed at are those that `pilot` saw. */
export function readAims(game: Game, setup: Setup, texts: readonly string[], pilot: readonly Tally[] = []): Aim[] {
  if (texts.length === 0) throw new InputError('State an aim, such as "even" or "length=40".');
  const metrics = metricsOf(game, setup, pilot);
  const names = metrics.map(({ name }) => name);
  return texts.flatMap((text) => {
    const at = text.lastIndexOf('=');
    const name = matchName('aim', (at < 0 ? text : text.slice(0, at)).trim(), ['even', ...names]);
    if (name === 'even') return evenAims(game, setup);
    return [readTarget(metrics[names.indexOf(name)], at < 0 ? '' : text.slice(at + 1))];
  });
}
