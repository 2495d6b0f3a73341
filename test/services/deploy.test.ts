import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { createTable } from '../../src/client/index.ts';
import { stoppingAfterEach } from '../server/shared-server.ts';
import { makeFolder, runProgram, startServer } from '../support/server.ts';
import { freePort, lacks, NGINX_EXAMPLE, startNginx, UNPRIVILEGED, until } from '../support/services.ts';

const keep = stoppingAfterEach();

describe.skipIf(lacks('nginx'))('the nginx example', () => {
  test("logs a failure, but never a table's link", async () => {
    const [server, port] = [await keep(startServer()), await freePort()];
    const nginx = await keep(startNginx(port, [server.port]));
    const site = `http://127.0.0.1:${port}/`;
    const { id } = await createTable(site, { game: 'bugs', seats: ['human', 'human'] });
    const visit = async () => (await fetch(`${site}t/${id}`, { headers: { referer: `${site}t/${id}` } })).status;
    expect(await visit()).toBe(200);
    await server.kill();
    expect(await visit()).toBe(502);
    await until(() => nginx.logs().includes(' 502 GET'));
    expect(nginx.logs()).not.toContain(id);
  });

  /** How many sockets one worker holds, up to 450. */
  async function socketsHeld(main: string) {
    const upstream = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(upstream, 'listening');
    const port = await freePort();
    const nginx = await startNginx(port, [upstream.address().port], main);
    let held = 0;
    try {
      for (; held < 450; held++) await once(new WebSocket(`ws://127.0.0.1:${port}/p1/ws/`), 'open');
    } catch {
      // The worker is full.
    }
    await nginx.stop();
    upstream.close();
    return held;
  }

  test("holds about 380 sockets a worker with Debian's limit, and more with the lines that it advises", async () => {
    expect(await socketsHeld('events { worker_connections 768; }')).toBeCloseTo(380, -1);
    const advised = NGINX_EXAMPLE.match(/(?<=^# +)(worker_rlimit_nofile|events) .*/gm).join(' ');
    expect(await socketsHeld(advised)).toBe(450);
  });
});

describe('the systemd unit', () => {
  const file = 'deploy/tablecloth.service';

  test.skipIf(lacks('systemd-analyze'))(
    'is understood by systemd, has a lasting user, and is never given up on',
    () => {
      const { status, stderr } = spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' });
      expect([status, stderr.split('\n').filter((line) => line.includes('tablecloth'))]).toEqual([0, []]);
      const lines = readFileSync(file, 'utf8').split(/\r?\n/);
      expect(lines).toEqual(expect.arrayContaining(['User=tablecloth', 'StartLimitIntervalSec=0', 'Restart=always']));
    },
  );

  test.skipIf(!UNPRIVILEGED)("a restore by root leaves every file to the folder's owner", async () => {
    const data = makeFolder();
    onTestFinished(() => rmSync(data, { recursive: true }));
    chownSync(data, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
    expect((await runProgram(['restore', 'test/released/format-1/tablecloth.sqlite', '--data', data])).code).toBe(0);
    expect((await runProgram(['tables', 'list', '--data', data])).code).toBe(0);
    const owners = Object.fromEntries(readdirSync(data).map((name) => [name, statSync(join(data, name)).uid]));
    expect(owners).toEqual({ 'in-use.lock': UNPRIVILEGED.uid, 'tablecloth.sqlite': UNPRIVILEGED.uid });
  });
});
