import { expect, test } from 'vitest';
import { seated, testEnvironment } from './host.fixture.ts';
import { MOST_LINE_DELAY, RACE_SLACK } from './race.ts';

/** Two people at Mango, just as a race begins. */
async function atRace() {
  for (let seed = 1; ; seed++) {
    const game = await seated({ game: 'mango', seats: ['human', 'human'] }, ['Ada', 'Bo'], testEnvironment({ seed }));
    while (game.table.projection.status === 'playing') {
      if (game.people[0].sight().view.open.mode === 'race') return game;
      const mover = game.people.find((person) => person.sight().moves.length > 0);
      await mover.move(mover.sight().moves.at(-1));
    }
  }
}

/** Each slap reaches the table one round trip after the reaction. Gives the times that the race was judged by. */
async function timesOf(...slaps) {
  const { env, people, table } = await atRace();
  for (const [seat, { reaction, line, claim = reaction, seeming = line }] of slaps.entries()) {
    people[seat].connection.delay = seeming;
    env.clock.after(reaction + line, () => people[seat].move(people[seat].sight().moves[0], { ms: claim }));
  }
  await env.pass(3000);
  return table.core.play.match.record().steps.findLast((step) => step.input?.type === 'race').input.times;
}

test('a 250 ms reaction over a 200 ms round trip beats a 300 ms reaction over a 10 ms one', async () => {
  expect(await timesOf({ reaction: 250, line: 200 }, { reaction: 300, line: 10 })).toEqual([250, 300]);
});

test('a claim of 0 ms gains the slack and no more', async () => {
  const [time] = await timesOf({ reaction: 500, line: 200, claim: 0 }, { reaction: 300, line: 10 });
  expect(time).toBe(500 - RACE_SLACK);
});

test('a line made to seem slow gains no more than the cap', async () => {
  const [time] = await timesOf({ reaction: 900, line: 0, claim: 0, seeming: 5000 });
  expect(time).toBe(900 - MOST_LINE_DELAY - RACE_SLACK);
});

test('a race that a seat lets pass uses up its chance, so a late slap is refused', async () => {
  const { env, people } = await atRace();
  const { at, moves } = people[1].sight();
  await env.pass(3000);
  expect(people[1].sight().at).toBe(at + 1);
  await expect(people[1].move(moves[0], { at })).rejects.toMatchObject({ status: 409 });
});

test('two slaps in one instant both count, and neither seat learns the other before the end', async () => {
  const { people, table } = await atRace();
  const before = people[1].sent.length;
  const slaps = people.map((person) => person.sight().moves[0]);
  await Promise.all(people.map((person, seat) => person.move(slaps[seat])));
  expect(
    table.core.play.match
      .record()
      .steps.filter((step) => step.move === slaps[0])
      .slice(-2)
      .map(({ seat }) => seat),
  ).toEqual([0, 1]);
  expect(JSON.stringify(people[1].sent[before])).not.toContain(slaps[0].split(' ')[1]);
});

test('a pause waits for the race to end, so it cannot make a late slap look quick', async () => {
  const { env, people, table } = await atRace();
  const [ada] = people;
  await env.pass(1200);
  for (const on of [true, false, true]) await ada.request({ type: 'pause', on });
  await ada.move(ada.sight().moves[0], { ms: 0 });
  expect(ada.mirror.table.paused).toBe(false);
  await env.pass(1800);
  expect(table.core.play.match.record().steps.at(-1).input.times).toEqual([1200 - RACE_SLACK, null]);
  expect(ada.mirror.table.paused).toBe(true);
});
