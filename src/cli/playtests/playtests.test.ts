import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readQuestions } from '../../engine/questions.ts';
import { MOST_FEEDBACK } from '../../host/commands/feedback.ts';
import { seated, testEnvironment, visit } from '../../host/host.fixture.ts';
import { Table } from '../../host/table.ts';
import { defineGame } from '../../kit/define/define-game.ts';
import { playtestsCsv } from '../../lab/playtests/csv.ts';
import { playtestsPage } from '../../lab/playtests/page.tsx';
import { reportVersion, walkGame } from '../../lab/playtests/report.ts';
import { headingOf } from '../../lab/playtests/sections.ts';
import { unpackRecord } from '../../lab/view/record-link.ts';
import { gamesAt } from './read.ts';

// Each seat takes two cards from a row of four kinds, and the higher sum wins.
const game = defineGame({
  name: 'Market',
  cards: [1, 2, 3, 4].map((worth) => ({ name: `C${worth}`, worth, copies: 4 })),
  piles: { row: 'face up', kept: 'face up each' },
  actions: (action) => ({
    take: action()
      .card('card', (t) => t.row)
      .do((t, { card }) => t.row.move(card, t.kept)),
  }),
  setup: (t) => t.deck.dealAll(t.row),
  over: (t) => t.row.count === 12,
  score: (t, seat) => t.of(seat).kept.cards.reduce((sum, { worth }) => sum + worth, 0),
});

async function playtest(seats = ['human', 'human']) {
  const env = testEnvironment({ games: [game] });
  env.wallClock = () => Date.UTC(2026, 0, 2) + env.clock.now();
  const site = await seated(
    { game: 'market', seats },
    ['Ada', 'Ben'].slice(0, seats.filter((kind) => kind === 'human').length),
    env,
  );
  const play = async (...turns) => {
    for (const [seconds, move] of turns) {
      await env.pass(seconds * 1000);
      await site.people.find((person) => person.sight().moves.length > 0).move(move);
    }
  };
  const read = async (isStale = false) => {
    const games = gamesAt(
      't',
      env.rows.get('t').map((row) => JSON.parse(row)),
      'market',
      isStale,
    ).map((played) => walkGame(game, played));
    const report = reportVersion(game, { version: '1', current: true }, games, {
      level: 'random',
      games: 400,
      seed: 1,
    });
    return { games, report, rules: game };
  };
  return { ...site, ada: site.people[0], ben: site.people[1], play, read };
}

const ADA_WINS = [
  [10, 'take C4'],
  [5, 'take C2'],
  [40, 'take C4'],
  [5, 'take C3'],
];

describe('the report', () => {
  test('has the minutes, wins, thoughts and choices that can be counted by hand', async () => {
    const { play, read, asHost } = await playtest();
    await play(...ADA_WINS);
    await asHost({ type: 'next' });
    await play([30, 'take C2'], [30, 'take C4'], [30, 'take C2'], [30, 'take C4']);
    const { report } = await read();
    const [setup] = report.setups;
    expect(report).toMatchObject({ games: 2, neverChosen: ['C1'], lastPlayed: '2026-01-02T00:01:00.000Z' });
    // One and two minutes: the mean's error is 0.5, and t for one degree of freedom is 12.706.
    expect(setup.minutes).toEqual({ value: 1.5, low: 0, high: expect.closeTo(1.5 + 6.353, 2), count: 2 });
    expect(setup.moves).toMatchObject({ people: { value: 4 }, bots: { value: 4, count: 400 } });
    expect(setup.wins[0].people).toMatchObject({ value: 0.5, low: expect.closeTo(0.0945, 3), count: 2 });
    expect(report.longestThoughts[0]).toMatchObject({
      who: 'Ada',
      seconds: 40,
      move: 'take C4',
      options: 4,
      replay: 'replay/t/t/0#step=2',
    });
    expect(report.cards.map(({ name, people }) => [name, people.value * 8])).toEqual([
      ['C1', 0],
      ['C3', 1],
      ['C2', 3],
      ['C4', 4],
    ]);
    for (const { bots } of report.cards) expect(bots.value).toBeCloseTo(0.25, 1);
  });

  test('says what to do when the bots finished no game', async () => {
    const { play, read } = await playtest();
    await play(...ADA_WINS);
    const { report } = await read();
    expect(headingOf(report).text).toContain('random bots played 400 games');
    expect(headingOf({ ...report, bots: { ...report.bots, games: 0 } }).text).toContain('give more --seconds');
  });

  test('leaves a pause out, and counts a night away as ten minutes and as no thought', async () => {
    const { env, ada, play, read } = await playtest();
    await env.pass(20_000);
    await ada.request({ type: 'pause', on: true });
    await env.pass(300_000);
    await ada.request({ type: 'pause', on: false });
    await play([10, 'take C4'], [36_000, 'take C1'], [15, 'take C4'], [15, 'take C1']);
    const { report } = await read();
    expect(report.setups[0].minutes).toEqual({ value: 11, low: null, high: null, count: 1 });
    expect(report.longestThoughts.map(({ seconds }) => seconds)).toEqual([30, 15, 15]);
  });

  test("never counts a bot's moves or wins as people's", async () => {
    const { env, ada, read } = await playtest(['human', 'random']);
    for (const move of ['take C1', 'take C1']) await ada.move(move).then(() => env.pass(9000));
    const { report } = await read();
    expect(report.setups[0]).toMatchObject({
      games: 1,
      gamesWithBots: 1,
      wins: [{ people: { count: 1 } }, { people: null }],
    });
    expect(report.neverChosen).toEqual(['C2', 'C3', 'C4']);
  });

  test('tells where people gave up, and links to an unfinished game by its record', async () => {
    const { ben, play, read, asHost } = await playtest();
    await play([1, 'take C4']);
    await ben.request({ type: 'resign', seat: 1 });
    await asHost({ type: 'next' });
    await play([1, 'take C1']);
    expect((await read()).report.statuses).toMatchObject({ resigned: 1, running: 1, finished: 0 });
    const { gaveUp, setups } = (await read(true)).report;
    expect(gaveUp).toMatchObject([
      { who: 'Ben', how: 'resigned', step: 1, round: 0 },
      { who: 'Ada', how: expect.stringContaining('abandoned'), step: 1, round: 1 },
    ]);
    expect(unpackRecord(/#r=(.*)&step=1$/.exec(gaveUp[1].replay)[1]).steps).toMatchObject([{ move: 'take C1' }]);
    expect(setups[0].minutes).toBeNull();
  });

  test('counts a game from before times were kept, but gives it no minutes', async () => {
    const { env, play, read } = await playtest();
    await play(...ADA_WINS);
    env.rows.set(
      't',
      env.rows.get('t').map((row) => JSON.stringify({ ...JSON.parse(row), time: undefined })),
    );
    expect((await read()).report).toMatchObject({ longestThoughts: [], setups: [{ games: 1, minutes: null }] });
  });

  test("keeps players' text as text, in the page and in the CSV", async () => {
    const { ada, read } = await playtest();
    const texts = ['=HYPERLINK("x")', '<img src=x onerror=alert(1)>', '-2, "Żółć"'];
    for (const text of texts) await ada.request({ type: 'note', text });
    const version = await read();
    const page = playtestsPage('Market', [version], [], 'http://localhost:8080/');
    expect([page.includes('<img'), page.includes('&lt;img src=x')]).toEqual([false, true]);
    const { data } = Papa.parse(playtestsCsv([version], '/'), { header: true });
    expect(new Set(data.flatMap((row) => row.game ?? []))).toEqual(new Set(['1']));
    expect(data.filter(({ kind }) => kind === 'note').map(({ text }) => text)).toEqual([
      `'${texts[0]}`,
      texts[1],
      `'${texts[2]}`,
    ]);
  });
});

describe('a table of an own game', () => {
  const fun = (answer) => [
    { question: 'Was it fun?', answer },
    { question: 'Was anything unclear?', answer: ' ' },
  ];

  test('keeps notes, answers and refusals at their moments, once each, and sends them to nobody', async () => {
    const { env, table, hostToken, ada, ben, play, read, asHost } = await playtest();
    await play(ADA_WINS[0]);
    for (const _ of [1, 2]) await ada.request({ type: 'note', text: 'zebra note' });
    await expect(ben.move('take zebra')).rejects.toMatchObject({ status: 400 });
    await expect(ada.request({ type: 'answers', round: 0, answers: fun('Very') })).rejects.toMatchObject({
      status: 409,
    });
    await play(...ADA_WINS.slice(1));
    await ben.request({ type: 'answers', round: 0, answers: fun('zebra') });
    await asHost({ type: 'next' });
    for (const one of [ada, ben]) await one.request({ type: 'answers', round: 0, answers: fun('Very') });
    const { report } = await read();
    expect(report.notes).toMatchObject([{ who: 'Ada', seat: 0, step: 1, text: 'zebra note' }]);
    expect(report.refused).toMatchObject([{ who: 'Ben', step: 1, move: 'take zebra' }]);
    expect(report.questions[0].answers).toMatchObject([
      { who: 'Ben', seat: 1, round: 0 },
      { who: 'Ada', seat: 0, step: 4 },
    ]);
    expect(report.questions[0].choices[2].share).toMatchObject({ value: 1, low: expect.closeTo(0.342, 2) });
    expect(report.questions[1].answers).toEqual([]);
    const host = visit(await Table.open(env, 't'), [hostToken]);
    const shown = [
      ada.sent,
      ben.sent,
      host.sent,
      await table.report(hostToken),
      await asHost({ type: 'record', round: 0 }),
    ];
    expect(JSON.stringify(shown)).not.toMatch(/zebra|Very/);
  });

  test('refuses a stranger, words put in another mouth, and too much', async () => {
    const { env, table, ada, ben } = await playtest();
    await expect(visit(table).request({ type: 'note', text: 'hi' })).rejects.toMatchObject({ status: 403 });
    await expect(ada.request({ type: 'note', text: 'hi', member: ben.member })).rejects.toMatchObject({ status: 403 });
    await expect(ada.request({ type: 'note', text: 'x'.repeat(1001) })).rejects.toMatchObject({ status: 413 });
    for (let index = 0; index < MOST_FEEDBACK; index++) await ada.request({ type: 'note', text: `${index}` });
    await expect(ada.request({ type: 'note', text: 'more' })).rejects.toMatchObject({ status: 429 });
    const before = env.rows.get('t').length;
    for (let index = 0; index < 60; index++)
      await expect(ada.move(`no ${index}`)).rejects.toMatchObject({ status: 400 });
    expect(env.rows.get('t').length - before).toBe(MOST_FEEDBACK);
  });

  test('is the only kind that keeps times and notes', async () => {
    const env = Object.assign(testEnvironment(), { wallClock: () => 1 });
    const { people } = await seated({ game: 'bugs', seats: ['human', 'human'] }, ['Ada', 'Ben'], env);
    await expect(people[0].request({ type: 'note', text: 'hi' })).rejects.toMatchObject({ status: 409 });
    expect(env.rows.get('t').join()).not.toContain('"time"');
  });
});

test.each([
  [['Fun?', 'Fun?'], /Question 2 repeats/],
  [[{ question: 'Fun?' }], /Question 1 must be a text/],
  [[{ ask: 'Fun?', choices: ['Yes'] }], /from 2 to 8/],
  ['Fun?', /is a list/],
])('the questions %j are refused', (questions, message) => {
  expect(() => readQuestions(questions)).toThrow(message);
});
