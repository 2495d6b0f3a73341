import { parseHTML } from 'linkedom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { endless, lottery, menagerie } from '../../bots/toys.fixture.ts';
import { readRecord } from '../../engine/read-record.ts';
import { replay } from '../../engine/replay.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { contextOf, setupOf, untimed } from '../lab.fixture.ts';
import { playRuns } from '../run/batches.ts';
import { recordOfGame } from '../run/sample.ts';
import { unpackRecord } from '../view/record-link.ts';
import { reportPage } from '../view/saved-pages.tsx';
import { planEvidence } from './evidence.ts';
import { highlights, isFlaw, report } from './report.ts';
import { beatFinding } from './scene.ts';

const bugs = await loadBuiltInGame('bugs');

function reportOn(game, { games = 1000, size = 1, signal = undefined, mends = false, ...rest } = {}) {
  const plan = { setup: setupOf(game, ['hard', 'hard'], rest), games, botsAreChosen: false, mends };
  return report(contextOf(game, size, signal), game, plan);
}

const finding = ({ findings }, id) => findings.find((found) => found.id === id);
const bugsReport = await reportOn(bugs, { games: 1500 });

describe('unaided, the report finds', () => {
  test('an overpowered card', async () => {
    const result = await reportOn(menagerie, { options: { impBonus: 4 }, mends: true });
    const [{ headline, mending }] = result.findings;
    expect(headline).toMatch(/^“imp” is too strong/);
    expect(mending.mend).toMatchObject({ changes: [expect.stringMatching(/^impBonus=[0-3]$/)] });
    expect(result.pieces.filter(({ sureGap }) => sureGap > 0.02).map(({ label, how }) => `${how} ${label}`)).toEqual([
      'drew imp',
      'played imp',
    ]);
  });

  test('no such card, and no favoured seat, where there is none', async () => {
    const result = await reportOn(menagerie);
    expect(finding(result, 'pieces').headline).toMatch(/^No single card/);
    expect(result.findings.filter(isFlaw).map(({ flaw }) => flaw)).toEqual(['simple']);
    expect(finding(result, 'seats').headline).toMatch(/^No seat shows an edge/);
    expect(finding(result, 'upsets')).toBeUndefined();
    expect(finding(result, 'moves').headline).toContain('shows the bot’s habits');
  });

  test('a favoured seat, and a game with no skill and no choices', async () => {
    const result = await reportOn(lottery, { options: { wins: 40 } });
    expect(finding(result, 'seats').headline).toMatch(/^Seat 1 has the edge, winning (5[789]|6[012])/);
    expect(finding(result, 'skill').headline).toMatch(/^No sign of skill/);
    expect(finding(result, 'decisions').headline).toBe('0% of moves offer a choice.');
  });

  test('that in two-seat Bugs the player with more bugs loses over 4 games in 10 at random', () => {
    const [first] = highlights(bugsReport);
    expect(first.headline).toBe('The player with the highest score loses over 4 games in 10 under random play.');
    const match = replay(bugs, recordOfGame(bugs, first.sample.setup, first.sample.number));
    const loser = match.payoffs().indexOf(0);
    expect(bugs.score(match.state, loser)).toBeGreaterThan(bugs.score(match.state, 1 - loser));
  });

  test('that even perfect play of Hack takes a consequence in about 7 deals of 10', async () => {
    const hack = await loadBuiltInGame('hack');
    const evidence = planEvidence(hack, { setup: setupOf(hack, ['hard']), games: 300, botsAreChosen: true });
    await playRuns(contextOf(hack), [evidence.chosen]);
    expect(beatFinding(evidence, evidence.chosen).headline).toMatch(
      /^Even hard play, where “moves” matches “par”, reaches “.*5 moves.*” in \w+ 7 games in 10/,
    );
  });
});

test('a report does not depend on the size of the pool', async () => {
  async function reportWith(size) {
    const result = await reportOn(bugs, { games: 40, size });
    // What is unknown comes with the seconds that it would take to find out.
    return untimed({ ...result, unknown: result.unknown.map(untimed) });
  }
  expect(await reportWith(4)).toEqual(await reportWith(1));
});

test('a report stopped before any game says nothing, and says why', async () => {
  const result = await reportOn(bugs, { signal: AbortSignal.abort() });
  expect(result).toMatchObject({ stopped: true, findings: [], caveat: expect.stringContaining('0 games') });
});

test('29 games give no finding, and 30 do', async () => {
  const few = await reportOn(bugs, { games: 29 });
  expect(few).toMatchObject({ findings: [], verdict: 'Too few games were played for a verdict.' });
  expect(few.unknown.map(({ what }) => what)).toContain('Hard play');
  const { findings } = await reportOn(bugs, { games: 30 });
  expect(Math.min(...findings.map(({ games }) => games))).toBe(30);
});

test('a deadline ends a report in the middle of a game, which is not counted', async () => {
  const plan = { setup: setupOf(endless, ['random', 'random']), games: 100, botsAreChosen: true };
  let now = 0;
  // The clock goes by the times that it is read, so that a loaded machine changes nothing.
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const result = await report({ ...contextOf(endless), until: 500 }, endless, plan);
  expect(result).toMatchObject({ stopped: true, games: 0, findings: [] });
  expect(result.unknown[0]).toMatchObject({ what: 'Random play', games: 0 });
  expect(now).toBeLessThan(600);
});

describe('the saved page', () => {
  const site = 'https://games.example/club/';
  async function pageOf(game, result) {
    const html = await reportPage(
      { game, site, document: parseHTML('<html></html>').document },
      result,
      contextOf(game).pool,
    );
    return parseHTML(html).document;
  }

  test('fetches nothing, and gives each finding a plot and a game that replays', async () => {
    const page = await pageOf(bugs, bugsReport);
    expect(page.querySelectorAll('script, link, [src]')).toHaveLength(0);
    const cards = [...page.querySelectorAll('[data-finding]')];
    expect(cards).toHaveLength(bugsReport.findings.length);
    expect(cards.length).toBeGreaterThan(11);
    for (const card of cards) {
      expect(card.querySelector('svg')).not.toBeNull();
      expect(card.innerHTML.replace(/href="[^"]*"/g, '')).not.toMatch(/NaN|undefined|Infinity/);
      const [watch, read] = [...card.querySelectorAll('a')].map((link) => link.getAttribute('href'));
      expect(watch.startsWith(`${site}replay#`)).toBe(true);
      const record = readRecord(unpackRecord(new URLSearchParams(new URL(watch).hash.slice(1)).get('r')));
      expect(replay(bugs, record).over).toBe(true);
      expect(JSON.parse(atob(page.querySelector(`${read} a`).getAttribute('href').split(',')[1]))).toEqual(record);
    }
  });

  test('keeps a designer’s text as text', async () => {
    const text = '<img src=x>"&';
    const game = { ...lottery, info: { ...lottery.info, name: text }, ending: () => text };
    const page = await pageOf(game, await reportOn(game, { games: 30 }));
    expect(page.querySelectorAll('img')).toHaveLength(0);
    expect(page.querySelector('h1').textContent).toBe(text);
    expect(page.querySelector('[data-finding=endings] svg').textContent).toContain(text);
  });
});
