import { describe, expect, test } from 'vitest';
import { playOut, seated, settle, visit } from './host.fixture.ts';
import { Table } from './table.ts';

const BUGS = { game: 'bugs', seats: ['human', 'human'] };
const refused = (request, status) => expect(request).rejects.toMatchObject({ status });

/** Ada is the host as well as a player, on one device. */
async function family(setup = BUGS) {
  const game = await seated(setup, ['Ada', 'Bo']);
  const [ada, bo] = game.people;
  ada.connection.setTokens([game.hostToken, ada.token]);
  return { ...game, ada, bo };
}

describe('a host who has gone', () => {
  test('is replaced after a minute, across a restart too, and gets their seat back on a new device', async () => {
    const { env, table, ada, bo } = await family();
    ada.connection.close();
    await env.pass(59_000);
    await refused(bo.request({ type: 'take-over' }), 409);
    await env.pass(1000);
    await refused(visit(table).request({ type: 'take-over' }), 403);
    await bo.request({ type: 'take-over' });
    await refused(bo.request({ type: 'delete' }), 403);
    const phone = visit(table);
    await phone.request({ type: 'claim', member: 0 });
    expect(phone.mirror.you).toMatchObject({ members: [], claiming: 0, claim: bo.mirror.table.claims[0].id });
    await refused(phone.request({ type: 'answer-claim', claim: 0, accept: true }), 401);
    await bo.request({ type: 'answer-claim', claim: bo.mirror.table.claims[0].id, accept: true });
    expect(phone.mirror.you).toEqual({ host: false, members: [0], seats: [0] });
    expect(bo.mirror.transcript.map(({ text }) => text)).toEqual([
      'Bo takes over as host.',
      "Bo has handed Ada's seat to another device.",
    ]);
    await table.close();
    const again = await Table.open(env, 't');
    expect(again.standing([bo.token]).host).toBe(true);
    expect(visit(again, [ada.token]).mirror.you.lost).toEqual({ member: 0, name: 'Ada', why: 'moved' });
  });

  test('is the only host again on coming back', async () => {
    const { env, table, hostToken, ada, bo } = await family();
    ada.connection.close();
    await env.pass(60_000);
    await bo.request({ type: 'take-over' });
    visit(table, [hostToken]);
    await settle();
    expect(bo.mirror.you.host).toBe(false);
  });

  test('with the page left open is nudged, and then replaced', async () => {
    const game = await family();
    const { env, bo } = game;
    await playOut(game);
    await env.pass(60_000);
    await refused(bo.request({ type: 'take-over' }), 409);
    await bo.request({ type: 'nudge' });
    await env.pass(30_000);
    await bo.request({ type: 'take-over' });
    await bo.request({ type: 'next' });
    expect(bo.mirror.table).toMatchObject({ round: 1, status: 'playing' });
  });

  test('who only left the page open is the only host again on doing anything', async () => {
    const game = await family();
    const { env, ada, bo } = game;
    await playOut(game);
    await env.pass(60_000);
    await bo.request({ type: 'nudge' });
    await env.pass(30_000);
    await bo.request({ type: 'take-over' });
    await ada.request({ type: 'visible', on: true });
    await settle();
    expect(bo.mirror.you.host).toBe(true);
    await ada.request({ type: 'chat', text: 'Sorry!' });
    await settle();
    expect(bo.mirror.you.host).toBe(false);
  });

  test('leaves the acting host no power over a rival who is playing', async () => {
    const { env, table, people } = await seated({ ...BUGS, game: 'red-black' }, ['Ada', 'Bo']);
    const [ada, bo] = people;
    await env.pass(60_000);
    await bo.request({ type: 'take-over' });
    await visit(table).request({ type: 'claim', member: 0 });
    const accept = { type: 'answer-claim', claim: 0, accept: true };
    for (const command of [
      accept,
      { type: 'reissue', member: 0 },
      { type: 'leave', member: 0 },
      { type: 'next', setup: BUGS },
    ])
      await refused(bo.request(command), 403);
    expect(ada.mirror.you.seats).toEqual([0]);
    ada.connection.close();
    await bo.request(accept);
  });

  test("passes on none of a game master's texts or powers", async () => {
    const { env, people, asHost } = await seated({ story: true }, ['Ada']);
    const [ada] = people;
    const scene = {
      title: '',
      game: 'hack',
      options: {},
      players: [0],
      helper: null,
      texts: { first: 'The guards wake.' },
    };
    await asHost({ type: 'save-scenes', scenes: [scene] });
    await asHost({ type: 'scene', scene });
    await env.pass(60_000);
    await ada.request({ type: 'take-over' });
    for (const command of [{ type: 'deal-again' }, { type: 'take-back' }, { type: 'save-scenes', scenes: [] }])
      await refused(ada.request(command), 403);
    await ada.move('give up');
    await ada.request({ type: 'next' });
    for (let move = 0; move < 6; move++) await ada.move(ada.sight().moves[0]);
    expect(JSON.stringify(ada.sent)).not.toContain('guards');
  });
});

describe('a player who leaves with the page open', () => {
  test('is nudged after a minute, replaced half a minute later, and takes the seat back by saying so', async () => {
    const { env, table, ada, bo } = await family();
    await refused(bo.request({ type: 'nudge', seat: 0 }), 409);
    await env.pass(60_000);
    await refused(bo.request({ type: 'stand-in', seat: 0 }), 409);
    await bo.request({ type: 'nudge', seat: 0 });
    expect(ada.mirror.table.seats[0].nudged).toBe(true);
    await env.pass(29_000);
    await refused(bo.request({ type: 'stand-in', seat: 0 }), 409);
    await env.pass(1000);
    await bo.request({ type: 'stand-in', seat: 0 });
    visit(table, [ada.token]);
    await env.pass(2000);
    expect(ada.sight().at).toBeGreaterThan(0);
    expect(bo.mirror.table.seats[0]).toMatchObject({ standIn: true });
    await ada.request({ type: 'here' });
    expect(bo.mirror.table.seats[0].standIn).toBe(false);
  });

  test('keeps the seat by answering, and cannot be nudged again for a minute', async () => {
    const { env, ada, bo } = await family();
    await env.pass(60_000);
    await bo.request({ type: 'nudge', seat: 0 });
    await ada.request({ type: 'here' });
    await env.pass(59_000);
    expect(bo.mirror.table.seats[0].nudged).toBeUndefined();
    for (const type of ['nudge', 'stand-in']) await refused(bo.request({ type, seat: 0 }), 409);
  });

  test('is moved for by a clock that the host adds in mid-game', async () => {
    const { env, ada, bo } = await family();
    await refused(bo.request({ type: 'clock', seconds: 15 }), 403);
    await ada.request({ type: 'clock', seconds: 86_400 });
    expect(bo.mirror.transcript.at(-1).text).toBe('Ada sets a turn clock of 1 day.');
    await ada.request({ type: 'clock', seconds: 15 });
    await env.pass(18_000);
    expect(ada.sight().at).toBe(1);
  });
});

test('a claim that is refused, or replaced before the tap, moves no seat', async () => {
  const { table, ada, bo } = await family();
  const [first, second] = [visit(table), visit(table)];
  await first.request({ type: 'claim', member: 1 });
  const [{ id }] = ada.mirror.table.claims;
  await second.request({ type: 'claim', member: 1 });
  await refused(ada.request({ type: 'answer-claim', claim: id, accept: true }), 409);
  await ada.request({ type: 'answer-claim', claim: ada.mirror.table.claims[0].id, accept: false });
  expect([first, second].map(({ mirror }) => mirror.you.lost.why)).toEqual(['refused', 'refused']);
  expect(bo.mirror.you.seats).toEqual([1]);
});

test('a seat that is claimed back is taken from the bot', async () => {
  const { table, ada, bo } = await family();
  bo.connection.close();
  await ada.request({ type: 'stand-in', seat: 1 });
  const phone = visit(table);
  await phone.request({ type: 'claim', member: 1 });
  await ada.request({ type: 'answer-claim', claim: 0, accept: true });
  expect(phone.mirror.table.seats[1].standIn).toBe(false);
});

test('a removal is told and a leaving is not, and the chat holds only what people said', async () => {
  const { table, ada, bo } = await family();
  const cy = visit(table);
  await cy.request({ type: 'leave', member: (await cy.request({ type: 'join', name: 'Cy' })).member });
  await bo.request({ type: 'chat', text: 'Boo!' });
  await ada.request({ type: 'leave', member: 1 });
  await ada.request({ type: 'chat', text: 'Peace.' });
  for (const { mirror, sent } of [ada, visit(table)]) {
    expect(mirror.transcript.map(({ text }) => text)).toEqual(['Boo!', 'Ada has removed Bo.', 'Peace.']);
    const chat = sent.flatMap((update) => (update.type === 'chat' ? update.lines : []));
    expect(chat.map(({ text }) => text)).toEqual(['Boo!', 'Peace.']);
    expect(mirror.chat).toEqual(chat);
  }
});

test('somebody who has just joined by HTTP is here, and any later request ends a stand-in', async () => {
  const { env, table, people } = await seated(BUGS, ['Ada']);
  const { token } = await table.request([], { type: 'join', name: 'Script' });
  await refused(people[0].request({ type: 'stand-in', seat: 1 }), 409);
  await env.pass(30_000);
  await people[0].request({ type: 'stand-in', seat: 1 });
  await table.report(token);
  await settle();
  expect(people[0].mirror.table.seats[1].standIn).toBe(false);
});

test('joining and leaving, however often, locks nobody out', async () => {
  const { env, table } = await seated(BUGS, []);
  env.limits.members = 2;
  for (let visits = 0; visits < 50; visits++) {
    const { token, member } = await table.request([], { type: 'join', name: 'Ada' });
    await table.request([token], { type: 'leave', member });
  }
  expect(await table.request([], { type: 'join', name: 'Bo' })).toMatchObject({ seat: 0 });
});

test('Start, Play again, a scene and Deal again, each sent twice, deal once with no error', async () => {
  const twice = (game, command) => Promise.all([game.asHost(command), game.asHost(command)]);
  const game = await seated(BUGS, ['Ada']);
  await twice(game, { type: 'start', round: 0 });
  await playOut(game);
  await twice(game, { type: 'next', round: 0 });
  await twice(game, { type: 'next', round: 1, setup: BUGS });
  expect(game.table.projection.roundNumber).toBe(2);
  const story = await seated({ story: true }, ['Ada']);
  const scene = { title: '', game: 'hack', options: {}, players: [0], helper: null, texts: {} };
  await twice(story, { type: 'scene', scene, round: story.people[0].mirror.table.round });
  await twice(story, { type: 'deal-again', round: 0 });
  await twice(story, { type: 'scene', scene, round: 1 });
  expect(story.table.projection.roundNumber).toBe(2);
});
