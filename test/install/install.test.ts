import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runNode } from '../support/run.ts';
import { makeFolder, spawnChild } from '../support/server.ts';
import { findProgram } from '../support/services.ts';
import { writeTutorialFiles } from '../support/tutorial.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const INSTALL_MS = 600_000;

describe('installing', () => {
  const root = makeFolder();
  const source = join(root, 'source');
  // The test's own npm settings must not steer the installs, but for where the registry is.
  const inherited = Object.keys(process.env).filter((name) =>
    /^npm_(package|lifecycle|config_(local_)?prefix)|^NODE_ENV$/i.test(name),
  );
  const tools = join(root, 'tools');
  const env = { ...Object.fromEntries(inherited.map((name) => [name, undefined])), PATH: tools };

  async function npm(cwd, ...args) {
    const { code, stdout, stderr } = await runNode(cwd, [process.env.npm_execpath, ...args], env);
    expect(code, stderr).toBe(0);
    return stdout;
  }

  beforeAll(() => {
    // All that is on the PATH of an install: no compiler, no make and no Python.
    mkdirSync(tools);
    symlinkSync(process.execPath, join(tools, 'node'));
    symlinkSync(process.env.npm_execpath, join(tools, 'npm'));
    for (const name of ['sh', 'git', 'git-upload-pack', 'basename', 'sed', 'uname'])
      symlinkSync(findProgram(name), join(tools, name));

    const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
    for (const file of git(CHECKOUT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
      if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(source, file));
    }
    git(source, 'init', '--quiet');
    git(source, 'add', '.');
    git(source, '-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '--quiet', '--message', 'All');
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }), INSTALL_MS);

  /** Starts a server by `args`, and has the example bot play Bugs there to its end. */
  async function expectToServe(cwd, args) {
    const server = spawnChild(process.execPath, [...args, '--port', '0', '--json'], {
      cwd,
      env: { ...process.env, ...env },
      detached: true,
    });
    try {
      const ended = once(server, 'exit').then(() => Promise.reject(new Error(`It ended: ${server.stderr.read()}`)));
      const { url } = JSON.parse(await Promise.race([once(server.stdout, 'data'), ended]));
      expect(await (await fetch(url)).text()).toContain('<script');
      const body = JSON.stringify({ game: 'bugs', seats: ['human', 'hard'], options: { bugs: 9, ants: 2 } });
      const table = await (await fetch(`${url}api/tables`, { method: 'POST', body })).json();
      const bot = await runNode(cwd, [join(CHECKOUT, 'examples/http-bot.mjs'), table.url]);
      expect(bot.stdout, bot.stderr).toMatch(/wins\. My payoff is [01]\./);
    } finally {
      if (server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    }
  }

  async function expectToInstall(name, what) {
    const folder = join(root, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    await npm(folder, 'install', '--prefer-offline', what);
    const tablecloth = async (...args) =>
      JSON.parse(await npm(folder, 'exec', '--no', '--', 'tablecloth', ...args, '--json'));
    expect(await tablecloth('simulate', 'codebreaker', '--seats', 'hard,easy', '--games', '20')).toMatchObject({
      games: 20,
    });
    await expectToServe(folder, ['node_modules/.bin/tablecloth', 'serve']);
    return { folder, tablecloth };
  }

  test('npm start installs, builds and serves a fresh clone', { timeout: INSTALL_MS }, async () => {
    await expectToServe(source, [process.env.npm_execpath, 'start', '--silent', '--']);
  });

  test("npm pack's tarball serves, simulates, makes a game, and exports only its library", {
    timeout: INSTALL_MS,
  }, async () => {
    const tarball = (await npm(source, 'pack', '--silent', '--pack-destination', root)).trim().split('\n').at(-1);
    const { folder, tablecloth } = await expectToInstall('from-tarball', join(root, tarball));
    await tablecloth('new', 'acorns');
    expect(await tablecloth('check', 'acorns/game.ts', '--games', '2')).toMatchObject({ ok: true });

    writeTutorialFiles(folder);
    expect(Number((await runNode(folder, ['study.mjs'])).stdout)).toBeCloseTo(0.62, 1);
    const namesOf = (path) =>
      runNode(folder, ['--input-type=module', '--eval', `console.log(Object.keys(await import('${path}')).join(' '))`]);
    expect((await namesOf('tablecloth')).stdout).toBe(
      'defineGame defineThings graph hexGrid hexagon highest playingCards range squareGrid sum\n',
    );
    expect((await namesOf('tablecloth/lab')).stdout).toBe('loadGame makeBot searchBot simulate\n');
    expect((await namesOf('tablecloth/client')).stdout).toBe(
      'Mirror Refusal connectTable createTable getRecord sendCommand\n',
    );
    expect((await namesOf('tablecloth/engine')).stdout).toContain('Match');
    expect((await namesOf('tablecloth/kit')).stdout).toContain('Layout');
    expect((await namesOf('tablecloth/dist/cli.js')).stderr).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  test('a git URL serves and simulates', { timeout: INSTALL_MS }, async () => {
    await expectToInstall('from-git', `git+${pathToFileURL(source)}`);
  });
});
