import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { refuseIfNodeOnly } from './node-only.ts';
import { makeFolder, spawnChild } from './server.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function findProgram(name: string) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  folders.push(...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')));
  return folders.map((folder) => join(folder, name)).find(existsSync) ?? '';
}

/** For `describe.skipIf`. In CI a missing program is a failure. */
export function lacks(...programs: string[]) {
  refuseIfNodeOnly(programs.join(' and '), 'test/services');
  const missing = programs.filter((name) => !findProgram(name));
  if (missing.length === 0) return false;
  if (process.env.CI) throw new Error(`CI needs these programs: ${missing.join(', ')}`);
  console.warn(`SKIPPED: some tests need ${missing.join(' and ')}, which this machine lacks.`);
  return true;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Polls until the answer is truthy, and gives it. A throw counts as not yet. */
export async function until<Value>(check: () => Value | Promise<Value>, ms = 30_000) {
  const deadline = Date.now() + ms;
  for (let pause = 2; ; pause = Math.min(50, pause * 2)) {
    let cause: unknown;
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Waited ${ms} ms in vain for ${check}`, { cause });
    await sleep(pause);
  }
}

async function accepts(port: number) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  return socket.destroy();
}

/** A real server in a folder of its own, which can go away and come back on the same port. */
async function service(folder: string, launch: () => ReturnType<typeof spawnChild>, isReady, signal: NodeJS.Signals) {
  let child: ReturnType<typeof spawnChild>;
  let output = '';
  const running = {
    async start() {
      child = launch();
      for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (output += chunk));
      await until(async () => child.exitCode !== null || isReady());
      if (child.exitCode !== null) throw new Error(`${child.spawnfile} ended:\n${output}`);
    },
    async kill() {
      if (child.kill(signal)) await once(child, 'exit');
    },
    async stop() {
      await running.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await running.start();
  return running;
}

/** It saves nothing, so it comes back empty. */
export async function startRedis() {
  const [folder, port] = [makeFolder(), await freePort()];
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', folder];
  const launch = () => spawnChild(findProgram('redis-server'), args);
  return { ...(await service(folder, launch, () => accepts(port), 'SIGKILL')), url: `redis://127.0.0.1:${port}` };
}

/** PostgreSQL will not run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** `kill` is an immediate stop, after which it recovers as from a crash. */
export async function startPostgres() {
  const [folder, port] = [makeFolder(), await freePort()];
  if (UNPRIVILEGED) chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const options = { ...UNPRIVILEGED, cwd: folder };
  const setup = ['-D', 'db', '-U', 'tester', '-A', 'trust', '-E', 'UTF8', '--locale', 'C', '--no-sync'];
  execFileSync(findProgram('initdb'), setup, { ...options, stdio: 'pipe' });
  const args = ['-D', 'db', '-p', String(port), '-h', '127.0.0.1', '-k', ''];
  const urlOf = (name: string) => `postgres://tester@127.0.0.1:${port}/${name}`;
  const query = async (text: string, url = urlOf('postgres')) => {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  };
  const launch = () => spawnChild(findProgram('postgres'), args, options);
  let databases = 0;
  return {
    ...(await service(folder, launch, () => query('select 1'), 'SIGQUIT')),
    query,
    port,
    /** Where its files are. */
    data: join(folder, 'db'),
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `site${++databases}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
  };
}

/** With its defaults, but for transaction pooling over a few connections. */
export async function startPgBouncer(postgresPort: number) {
  const [folder, port] = [makeFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const settings = `[databases]
* = host=127.0.0.1 port=${postgresPort} user=tester
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const launch = () => spawnChild(findProgram('pgbouncer'), ['pgbouncer.ini'], { ...UNPRIVILEGED, cwd: folder });
  return { ...(await service(folder, launch, () => accepts(port), 'SIGKILL')), port };
}

export const NGINX_EXAMPLE = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');

/** One worker with deploy/nginx.conf, before the servers on `ports`. `main` stands for the top of nginx's own file. */
export async function startNginx(port: number, ports: number[], main = 'events {}') {
  const folder = makeFolder();
  chmodSync(folder, 0o755);
  const example = NGINX_EXAMPLE.replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(/:808([12])\b/g, (_, number) => `:${ports[number - 1] ?? ports[0]}`)
    .replaceAll('/var/log/nginx/', '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const http = `access_log access.log; ${temporary.join(' ')}\n${example}`;
  writeFileSync(join(folder, 'nginx.conf'), `pid nginx.pid; error_log error.log; ${main} http { ${http} }`);
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', 'daemon off; master_process off;'];
  const launch = () => spawnChild(findProgram('nginx'), args);
  const logs = () =>
    readdirSync(folder)
      .flatMap((file) => (file.endsWith('.log') ? readFileSync(join(folder, file), 'utf8') : []))
      .join('');
  return { ...(await service(folder, launch, () => accepts(port), 'SIGTERM')), logs };
}
