import { describe, expect, test } from 'vitest';
import { SeededChance } from '../../engine/chance.ts';
import { readClientFrame, readTableFrame, writeClientFrame } from '../../engine/live.ts';
import { readRecord } from '../../engine/read-record.ts';
import { replay } from '../../engine/replay.ts';
import pixtag from '../../games/pixtag/index.ts';
import { DIRECTIONS, TILE } from '../../games/pixtag/rules/movement.ts';
import { visit } from '../host.fixture.ts';
import { Table } from '../table.ts';
import { screenAt, tagTable } from './live.fixture.ts';

const SLOW = { roundTrip: 150, jitter: 30 };
const TRACK = '.'.repeat(200);
/** Two long lanes, too far apart for a touch. */
const LANES = `0${TRACK} .${TRACK} .${TRACK} 1${TRACK}`;
const EAST = DIRECTIONS.indexOf('e');
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Two people on slow lines, a second into the round. */
async function pair(setup = { rows: LANES }, line = SLOW) {
  const made = await tagTable(['human', 'human'], setup);
  const screens = made.tokens.map((token) => screenAt(made.env, made.table, [token], line));
  await made.env.pass(1000);
  return { ...made, screens, ada: screens[0], bo: screens[1] };
}

const inputFrame = (seat, first, count, input = EAST) =>
  writeClientFrame({ type: 'inputs', seat, first, inputs: Array(count).fill({ input, seen: 0 }) });

describe('over a slow line', () => {
  test('a key is answered on the next frame, long before the table hears of it', async () => {
    const { env, ada, world } = await pair();
    ada.keys = ['e'];
    await env.pass(17);
    expect(ada.picture.runners[0].x).toBeGreaterThan(128 + 10);
    expect(world().runners[0].x).toBe(128);
    await env.pass(4000);
    expect(ada.client.ping).toBeGreaterThan(100);
    expect(ada.client.ping).toBeLessThan(210);
  });

  test('both my runner and the others move evenly from frame to frame', async () => {
    const { env, ada, bo } = await pair();
    [ada.keys, bo.keys] = [['e'], ['e']];
    await env.pass(4000);
    const steps = [];
    ada.onFrame = (before) => steps.push(...before.runners.map(({ x }, seat) => ada.picture.runners[seat].x - x));
    await env.pass(10_000);
    // A frame is half a tick: 20 or 22. A tick in which an input came too late shows as a short slowing.
    expect(steps.filter((step) => Math.abs(step - 21) < 4).length / steps.length).toBeGreaterThan(0.98);
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(Math.max(...steps)).toBeLessThan(28);
  });

  test('eight restless players need no large correction, get little data, and leave a record that replays', async () => {
    const { env, table, tokens, host, world } = await tagTable(Array(8).fill('human'), { seconds: 8 });
    const screens = tokens.map((token) => screenAt(env, table, [token], SLOW));
    const chance = new SeededChance(5);
    while (table.projection.status === 'playing') {
      screens[chance.below(8)].keys = [DIRECTIONS[chance.below(9)]];
      await env.pass(40);
    }
    const corrections = screens.flatMap((screen) => screen.corrections);
    expect(corrections.length).toBeGreaterThan(1000);
    expect(Math.max(...corrections)).toBeLessThan(TILE / 4);
    expect(screens[0].bytes / 11).toBeLessThan(1200);
    const { record } = await table.request([host], { type: 'record' });
    expect(replay(pixtag, readRecord(JSON.parse(JSON.stringify(record)))).state.open).toEqual(world());
    expect(env.reports).toEqual([]);
  });

  test.each([
    [150, true],
    [650, false],
  ])("at %i ms, a touch on the tagger's screen counts: %s", async (roundTrip, counts) => {
    const { env, screens, world } = await pair({ rows: LANES }, { roundTrip, jitter: 0 });
    await env.pass(4000);
    const { it, runners } = world();
    // One runs past the other, who lunges into the lane at the last moment, well behind where the runner really is.
    Object.assign(runners[1 - it], { x: 128, y: 128 });
    Object.assign(runners[it], { x: 12 * TILE, y: 128 + 300 });
    await env.pass(1000);
    const tagger = screens[it];
    screens[1 - it].keys = ['e'];
    let nearest = Number.POSITIVE_INFINITY;
    tagger.onFrame = () => {
      const [me, other] = [tagger.picture.runners[it], tagger.picture.runners[1 - it]];
      if (other.x > me.x - 130) tagger.keys = ['n'];
      nearest = Math.min(nearest, apart(me, other));
    };
    await env.pass(4500);
    expect(nearest).toBeLessThan(180);
    expect(world().tags).toBe(counts ? 1 : 0);
  });

  test('with no delay, a chaser looks close behind when I am tagged in full flight', async () => {
    const { env, screens, world } = await pair({ rows: LANES }, {});
    await env.pass(3000);
    const { it, runners } = world();
    Object.assign(runners[1 - it], { x: 3 * TILE, y: runners[it].y });
    for (const screen of screens) screen.keys = ['e'];
    let gap = Number.NaN;
    screens[1 - it].onFrame = (before) => {
      if (before.it === it) gap = apart(...before.runners);
    };
    await env.pass(4000);
    expect(world().tags).toBe(1);
    expect(gap).toBeLessThan(1.5 * TILE);
  });

  test('the jolt of being tagged is drawn as a glide', async () => {
    const { env, screens, world } = await pair();
    await env.pass(3000);
    const { it, runners } = world();
    const quarry = screens[1 - it];
    Object.assign(runners[it], { x: 6 * TILE, y: runners[1 - it].y });
    quarry.keys = ['e'];
    const steps = [];
    quarry.onFrame = (before) => steps.push(apart(before.runners[1 - it], quarry.picture.runners[1 - it]));
    await env.pass(2000);
    expect(world().tags).toBe(1);
    expect(Math.max(...steps)).toBeLessThan(TILE / 4);
  });
});

describe('trouble mends itself', () => {
  test.each([
    ['a stalled line', (screen) => screen.stall(4000), () => {}],
    ['a hidden tab', (screen) => (screen.isHidden = true), (screen) => (screen.isHidden = false)],
    ['a dropped socket', (screen) => screen.drop(), (screen) => screen.connect()],
  ])('%s: a bot runs meanwhile, and then the player is back', async (_, begin, end) => {
    const { env, ada, bo, world } = await pair();
    ada.keys = ['e'];
    await env.pass(500);
    begin(ada);
    await env.pass(3900);
    expect(bo.picture.standIns).toBe(1);
    end(ada);
    ada.keys = [];
    await env.pass(2500);
    expect([bo.picture.standIns, ada.picture.line]).toEqual([0, 'good']);
    expect(apart(ada.picture.runners[0], world().runners[0])).toBeLessThan(1);
    const { x } = world().runners[0];
    ada.keys = ['e'];
    await env.pass(1500);
    expect(world().runners[0].x).toBeGreaterThan(x + TILE);
  });

  test('after a restart the round begins again, once the same people are back', async () => {
    const { env, table, screens, ada, bo } = await pair();
    await env.pass(5000);
    await table.close();
    const reopened = await Table.open(env, 't');
    ada.connect(reopened);
    await env.pass(2000);
    expect(ada.picture).toMatchObject({ tick: 0, line: 'held' });
    bo.connect(reopened);
    await env.pass(2000);
    for (const [seat, { picture }] of screens.entries()) {
      expect(picture).toMatchObject({ own: [seat], line: 'good', it: -1, standIns: 0 });
      expect(picture.runners[seat].x).toBe(128);
    }
  });

  test('a round waits five seconds for somebody who does not come, and a pause stops it', async () => {
    const { env, table, tokens, world } = await tagTable(['human', 'human']);
    const ada = screenAt(env, table, [tokens[0]]);
    await env.pass(4900);
    expect(world().tick).toBe(0);
    await env.pass(1100);
    expect(ada.picture.standIns).toBe(2);
    await ada.connection.request({ type: 'pause', on: true });
    const { tick } = world();
    await env.pass(3000);
    await ada.connection.request({ type: 'pause', on: false });
    await env.pass(1000);
    expect(world().tick - tick).toBeCloseTo(30, -0.5);
    expect(ada.picture).toMatchObject({ line: 'good', standIns: 2 });
  });
});

describe('the table takes inputs only', () => {
  test('a flood from two tabs makes nobody faster, and nobody steers another seat', async () => {
    const { env, table, tokens, bo, world } = await pair();
    const tabs = [0, 1].map(() => table.connect([tokens[0]], () => {}));
    const { tick } = world();
    for (let burst = 0; burst < 150; burst++) {
      for (const tab of tabs) for (const seat of [0, 1]) tab.sendLive(inputFrame(seat, burst * 16, 16));
      await env.pass(10);
    }
    expect(world().runners[0].x - 128).toBe(40 * (world().tick - tick));
    expect([world().runners[1].x, bo.picture.runners[1].x]).toEqual([128, 128]);
  });

  test('noise, and inputs that are not plain, change nothing', async () => {
    const { env, ada, world } = await pair();
    const chance = new SeededChance(9);
    for (let trial = 0; trial < 3000; trial++) {
      const noise = Uint8Array.from({ length: chance.below(60) }, (_, at) => chance.below(at === 0 ? 6 : 256));
      readTableFrame(noise);
      if (readClientFrame(noise)?.seat !== 0) ada.connection.sendLive(noise);
    }
    ada.connection.sendLive(inputFrame(0, 0, 1, pixtag.live.wire.leave));
    await env.pass(500);
    expect(world().runners[0]).toMatchObject({ x: 128, gone: false });
    expect([env.reports, ada.picture.line]).toEqual([[], 'good']);
  });
});

describe('people', () => {
  test('two on one screen each steer their own runner', async () => {
    const { env, table, tokens, world } = await tagTable(['human', 'human'], { rows: LANES });
    screenAt(env, table, tokens).keys = ['', 'e'];
    await env.pass(1000);
    expect(world().runners.map(({ x }) => x > 3 * TILE)).toEqual([false, true]);
  });

  test('the table says that a bot plays for a dropped line and not for a leaver, and the log keeps up', async () => {
    const { table, ada } = await pair();
    const { mirror } = visit(table);
    ada.drop();
    expect(mirror.table.seats.map(({ standIn }) => standIn)).toEqual([true, false]);
    const three = await tagTable(['human', 'easy', 'easy'], {});
    const watcher = visit(three.table);
    await three.table.request([three.tokens[0]], { type: 'leave', member: 0 });
    await three.env.pass(1000);
    expect(watcher.mirror.table).toMatchObject({ status: 'playing', seats: [{ standIn: false }, {}, {}] });
    expect(watcher.mirror.perspectives.get(-1).log).toContainEqual({ type: 'left', seat: 0 });
  });

  test('a latecomer watches, and has a seat in the next round', async () => {
    const { env, table, host } = await pair();
    const { token } = await table.request([], { type: 'join', name: 'Cy' });
    const cy = screenAt(env, table, [token]);
    await env.pass(500);
    expect(cy.picture).toMatchObject({ own: [], line: 'good' });
    await table.request([host], { type: 'next' });
    expect(table.standing([token]).seats).toHaveLength(1);
  });

  test('when it is removed from the table, another is drawn', async () => {
    const { env, table, host, tokens, world } = await tagTable(['human', 'human', 'human']);
    for (const token of tokens) screenAt(env, table, [token]);
    await env.pass(3500);
    const { it } = world();
    await table.request([host], { type: 'leave', member: table.projection.places[it].member });
    await env.pass(100);
    expect(world().runners[it].gone).toBe(true);
    expect([0, 1, 2].filter((seat) => seat !== it)).toContain(world().it);
  });
});
