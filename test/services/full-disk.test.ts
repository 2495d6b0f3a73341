import { execFileSync, spawnSync } from 'node:child_process';
import { afterEach, expect, test } from 'vitest';
import { closeAll, LONG_BUGS, openPage, seatedTable } from '../server/players.ts';
import { stoppingAfterEach } from '../server/shared-server.ts';
import { PROGRAM, runProgram, startServer } from '../support/server.ts';
import { lacks, until } from '../support/services.ts';

const keep = stoppingAfterEach();
afterEach(closeAll);

test.skipIf(lacks('prlimit'))(
  'with no room on the disk a move is refused and unseen, and play resumes later',
  async () => {
    const server = await keep(startServer());
    const table = await seatedTable(server, LONG_BUGS);
    const [mover, watcher] = await Promise.all(table.tokens.map((token) => openPage(server, table.id, token)));
    const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    await watcher.caughtUp();
    const heard = watcher.updates.length;

    limitFiles('1');
    await expect(mover.move()).rejects.toMatchObject({ status: 503, message: expect.stringContaining('saved') });
    expect((await table.move(0, { move: 'draw', at: 0 })).status).toBe(503);
    expect((await server.api('api/tables', { body: { game: 'bugs', seats: ['human', 'human'] } })).status).toBe(503);
    expect((await server.api('healthz')).status).toBe(503);
    await watcher.caughtUp();
    expect([watcher.updates.length, (await table.see(0)).at]).toEqual([heard, 0]);

    limitFiles('unlimited');
    await until(async () => (await server.api('healthz')).status === 200);
    await mover.move();
    await server.restart();
    expect((await table.see(0)).at).toBe(1);
  },
);

test.skipIf(lacks('prlimit'))(
  'with no room on the disk, tables delete says so in a sentence and loses nothing',
  async () => {
    const server = await keep(startServer());
    const table = await seatedTable(server, LONG_BUGS);
    const command = ['tables', 'delete', table.id, '--data', server.data];
    const { status, stderr } = spawnSync('prlimit', ['--fsize=1', process.execPath, PROGRAM, ...command], {
      encoding: 'utf8',
    });
    expect(stderr).toMatch(/^Deleted 0 tables, .*disk is full.*\n$/);
    expect(status).toBe(2);
    expect((await table.step()).status).toBe(200);
    expect((await runProgram(command)).code).toBe(0);
  },
);
