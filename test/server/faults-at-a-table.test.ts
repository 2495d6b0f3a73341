import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { until } from '../support/services.ts';
import { plantDeal } from './planting.ts';
import { LONG_BUGS, openPage, rawSocket, seatedTable, startLine } from './players.ts';
import { sharedServer, stoppingAfterEach } from './shared-server.ts';

const server = sharedServer({ args: ['--tables-per-minute', '0'] });
const keep = stoppingAfterEach();

const MANGO = { game: 'mango' };
const MY_HAND = '2H 3H 4H 5H 6H 7H 9H';
const OTHER_HANDS = ['AS KS QS JS 10S 9S 8S', '2C 3C 4C 5C 6C 7C 8C'];

const pagesAt = (table) => Promise.all(table.tokens.map((token) => openPage(server, table.id, token)));

describe('secrets', () => {
  /** All that one seat is sent, by socket and by HTTP, while it probes for the other's cards and plays to the end. */
  async function allSentTo(seat: number, table, otherHand: string) {
    const id = await plantDeal(server, table.id, `${MY_HAND} ${otherHand} 8D`);
    const path = `api/tables/${id}`;
    const { heard, ask } = await rawSocket(server, id);
    await ask({ type: 'tokens', tokens: [table.tokens[seat]] });
    const answers = [];
    const call = async (route: string, body?, from = seat) => {
      const { status, body: answer } = await server.api(path + route, { token: table.tokens[from], body });
      if (from === seat) answers.push(status, answer);
    };
    for (const card of OTHER_HANDS.join(' ').split(' ')) {
      await call('/moves', { move: `play ${card}`, at: 0 });
      await ask({ type: 'move', seat: 1 - seat, moves: [`play ${card}`], at: 0 });
    }
    await call('/record');
    await call('/moves', { move: 'play 2H', at: 0 }, 0);
    await call('/moves', { move: 'play 7D', at: 0 }, 1);
    await call('/commands', { type: 'resign', seat: 1 }, 1);
    await call('');
    await ask({ type: 'chat', text: 'Good game' });
    expect(answers.at(-1).over).toBe(true);
    return JSON.stringify([heard, answers]).replaceAll(id, 'ID');
  }

  test("all that a seat is sent is the same whatever the other's cards are", async () => {
    const table = await seatedTable(server, MANGO);
    const [one, other] = OTHER_HANDS;
    expect(await allSentTo(0, table, one)).toBe(await allSentTo(0, table, other));
    // The comparison does notice cards: their holder is sent them.
    expect(await allSentTo(1, table, one)).not.toBe(await allSentTo(1, table, other));
  });

  const dealAt = async (at) => JSON.stringify((await (await seatedTable(at, MANGO)).see(0)).view);

  test('there is no seed: not in a record, and not behind Math.random or the clock', async () => {
    const frozen = 'data:text/javascript,Math.random=()=>0.5;Date.now=()=>1e12';
    const twins = await Promise.all([0, 1].map(() => keep(startServer({ node: ['--import', frozen] }))));
    const deals = await Promise.all(twins.map(dealAt));
    deals.push(await dealAt(await twins[0].restart()));
    expect(new Set(deals).size).toBe(3);

    const table = await seatedTable(server, { seats: ['human', 'easy'] });
    await table.finish();
    expect(JSON.stringify([await table.see(0), await server.api(`${table.path}/record`)])).not.toMatch(/seed/i);
  });

  test("no token gives a spectator's view, and a wrong or foreign one a refusal", async () => {
    const [table, other] = [await seatedTable(server, MANGO), await seatedTable(server, MANGO)];
    const spectator = { view: { own: null }, moves: [] };
    expect(await table.see()).toMatchObject(spectator);
    expect((await server.api(table.path, { token: table.host })).body).toMatchObject(spectator);
    for (const token of ['wrong', other.tokens[0], other.host]) {
      expect((await server.api(table.path, { token })).status).toBe(401);
      expect((await openPage(server, table.id, token)).sight).toMatchObject(spectator);
    }
  });

  test('a move that turned up a card cannot be taken back', async () => {
    const table = await seatedTable(server, LONG_BUGS);
    const { body } = await table.step();
    for (const token of [table.host, ...table.tokens]) {
      expect((await table.command(token, { type: 'take-back' })).status).toBeOneOf([403, 409]);
    }
    expect((await table.see(0)).view).toEqual(body.view);
  });

  test('no token reaches the disk or the log', async () => {
    const table = await seatedTable(server);
    await (await openPage(server, table.id, table.tokens[0])).move();
    const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), 'latin1'));
    expect(files.join()).toContain(table.id);
    for (const token of [table.host, ...table.tokens]) expect(files.join() + server.log).not.toContain(token);
  });
});

describe('seats', () => {
  test('cannot be claimed with anything that other players see', async () => {
    const table = await seatedTable(server);
    const rival = await openPage(server, table.id, table.tokens[1]);
    const seen = new Set(JSON.stringify([rival.updates, await table.see(1)]).match(/[\w-]+/g));
    expect(seen).toContain(table.id);
    for (const token of [...seen].slice(0, 60).concat('Player 0')) {
      expect((await server.api(`${table.path}/moves`, { token, body: { move: 'draw', at: 0 } })).status).toBe(401);
    }
    await expect(rival.client.request({ type: 'move', seat: 0, moves: ['draw'], at: 0 })).rejects.toThrow(
      'not your seat',
    );
    await expect(rival.client.request({ type: 'reissue', member: 0 })).rejects.toMatchObject({ status: 403 });
    expect(await rival.client.request({ type: 'join', name: 'Player 0' })).toMatchObject({ seat: null });
  });

  test.each(['left', 'was removed', 'moved to another device'])('refuse the token of one who %s', async (how) => {
    const table = await seatedTable(server, { ...MANGO, seats: ['human', 'human', 'human'] });
    const page = await openPage(server, table.id, table.tokens[1]);
    const type = how.startsWith('moved') ? 'reissue' : 'leave';
    await table.command(how === 'was removed' ? table.host : table.tokens[1], { type, member: 1 });
    expect((await server.api(table.path, { token: table.tokens[1] })).status).toBe(401);
    await expect(page.client.request({ type: 'resign', seat: 1 })).rejects.toMatchObject({ status: 401 });
    expect([page.you.seats, page.sight.view.own]).toEqual([[], null]);
  });

  test('are there after a reload, after the table has left memory, and in a second tab', async () => {
    const forgetful = await keep(startServer({ args: ['--idle-seconds', '0.2', '--metrics-port', '0'] }));
    const table = await seatedTable(forgetful, MANGO);
    const first = await openPage(forgetful, table.id, table.tokens[0]);
    first.client.close();
    await until(async () => (await forgetful.metric('tablecloth_tables')) === 0);
    const tabs = await Promise.all([0, 1].map(() => openPage(forgetful, table.id, table.tokens[0])));
    expect(tabs[0].sight).toEqual(first.sight);
    await tabs[1].move();
    await until(() => tabs[0].sight.at === 1);
  });

  test('of one who walks away can go to a bot until they return', async () => {
    const table = await seatedTable(server, LONG_BUGS);
    const [leaver, stayer] = await pagesAt(table);
    const giveToBot = () => stayer.client.request({ type: 'stand-in', seat: 0 });
    await expect(giveToBot()).rejects.toMatchObject({ status: 409 });
    leaver.client.close();
    await until(() => !stayer.table.seats[0].connected);
    await giveToBot();
    await until(() => stayer.sight.moves.length > 0);
    const back = await openPage(server, table.id, table.tokens[0]);
    await until(() => !stayer.table.seats[0].standIn && stayer.table.seats[0].connected);
    expect(back.you.seats).toEqual([0]);
  });
});

describe('moves', () => {
  /** Seat 0 can tie with the nine on the table, which starts a race. */
  async function tableBeforeRace() {
    const table = await seatedTable(server, MANGO);
    return { ...table, id: await plantDeal(server, table.id, `${MY_HAND} ${OTHER_HANDS[0]} 9D`) };
  }
  const slapsSeenBy = (page) => until(() => page.perspectives.get(0).log.find(({ type }) => type === 'slaps')?.slaps);

  test('of two seats in the same instant both count', async () => {
    const pages = await pagesAt(await tableBeforeRace());
    await pages[0].move('play 9H');
    await until(() => pages[1].sight.moves.length > 0);
    await Promise.all(pages.map((page) => page.move('slap left')));
    expect((await slapsSeenBy(pages[0])).map(({ seat }) => seat).sort()).toEqual([0, 1]);
  });

  // A stall of the machine in mid-race changes the times themselves.
  test('in a race are ranked by reaction, not by the line', { retry: 4 }, async () => {
    const { id, tokens } = await tableBeforeRace();
    const near = await openPage(await startLine(server, 5), id, tokens[0]);
    const far = await openPage(await startLine(server, 100), id, tokens[1]);
    await far.caughtUp();
    const react = async (page, seat, ms) => {
      while (page.sight.view.open.mode !== 'race') await sleep(1);
      await sleep(ms);
      await page.client.request({ type: 'move', seat, moves: ['slap left'], at: page.sight.at, ms });
    };
    await Promise.all([near.move('play 9H'), react(near, 0, 300), react(far, 1, 250)]);
    expect((await slapsSeenBy(near)).map(({ seat }) => seat)).toEqual([1, 0]);
  });

  test('in a race are judged by the line as it is then', async () => {
    const { id, tokens } = await tableBeforeRace();
    const { socket, ask } = await rawSocket(server, id);
    await ask({ type: 'tokens', tokens: [tokens[0]] });
    // The first pings come at once, and a fresh one no sooner than a second later.
    await sleep(1500);
    let pings = 0;
    socket.on('ping', () => pings++);
    await ask({ type: 'chat', text: 'Ready?' });
    expect(pings).toBe(0);
    await ask({ type: 'move', seat: 0, moves: ['play 9H'], at: 0 });
    await until(() => pings === 1, 5000);
  });

  test('pressed twice are played once', async () => {
    const table = await seatedTable(server, LONG_BUGS);
    const answers = await Promise.all([0, 1, 2].map(() => table.move(0, { move: 'draw', at: 0 })));
    expect(answers.map(({ status, body }) => [status, body.at])).toEqual(Array(3).fill([200, 1]));
    expect((await table.see()).events).toHaveLength(1);
    for (const body of [
      { move: 'stop', at: 0 },
      { move: 'draw', at: 5 },
    ]) {
      expect((await table.move(0, body)).status).toBe(409);
    }
  });

  test('whose answer is lost are sent again and played once', async () => {
    const table = await seatedTable(server, LONG_BUGS);
    const line = await startLine(server);
    const page = await openPage(line, table.id, table.tokens[0]);
    line.losesAnswers = true;
    const moving = page.move();
    await until(async () => (await table.see(0)).at === 1);
    line.cut();
    await moving;
    expect(page.statuses).toContain('offline');
    expect([page.sight.at, (await table.see()).events.length]).toEqual([1, 1]);
  });

  test('that are illegal or malformed are explained to their sender alone, and change nothing', async () => {
    const table = await seatedTable(server, MANGO);
    const other = await openPage(server, table.id, table.tokens[1]);
    const [before, heard] = [await table.see(0), other.updates.length];
    const wrong = [
      [{ move: 'slap left', at: 0 }, 'two cards are equal'],
      [{ move: 'dance', at: 0 }, 'dance'],
      [{ move: 7, at: 0 }, 'text'],
      [{ move: before.moves[0] }, '"at"'],
      [{ moves: [], at: 0 }, 'no move'],
      [{ moves: [before.moves[0], 'dance'], at: 0 }, /./],
      [{ at: 0 }, '"move"'],
    ];
    for (const [body, words] of wrong) {
      const answer = await table.move(0, body);
      expect([answer.status, answer.body.error]).toEqual([400, expect.stringMatching(words)]);
    }
    await other.caughtUp();
    expect(other.updates).toHaveLength(heard);
    expect(await table.see(0)).toEqual(before);
  });
});
