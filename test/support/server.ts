import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'tablecloth-test-'));

const children = new Set<ReturnType<typeof spawn>>();
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});

/** A child that does not outlive this process. */
export function spawnChild(command: string, args: string[], options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  children.add(child);
  child.on('exit', () => children.delete(child));
  return child;
}

/** Runs one command of the built program to its end. */
export const runProgram = (args: string[], env = {}) =>
  new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [PROGRAM, ...args], { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });

export interface ServerOptions {
  /** More flags for `serve`. Bots do not pause unless these hold `--pace`. */
  args?: string[];
  env?: Record<string, string>;
  /** A data folder that the caller looks after. By default the server has its own, which `stop` removes. */
  data?: string;
  /** Flags for Node, or a command to run Node under. */
  node?: string[];
  wrapper?: string[];
}

/** The built program's `serve`, on a free port that it keeps across restarts. */
export class TestServer {
  /** Ends in a slash. */
  url = '';
  port = 0;
  /** All that it has written to standard error, across restarts. */
  log = '';
  child!: ReturnType<typeof spawn>;
  readonly data: string;

  constructor(public options: ServerOptions = {}) {
    if (!existsSync(PROGRAM)) throw new Error('Build the program first: npm run build');
    this.data = options.data ?? makeFolder();
  }

  get running() {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Resolves once it serves. */
  async start() {
    const { args = [], env, node = [], wrapper = [] } = this.options;
    const serve = ['serve', '--json', '--port', String(this.port), '--data', this.data, '--pace', '0', ...args];
    const [command, ...rest] = [...wrapper, process.execPath, ...node, PROGRAM, ...serve];
    const child = spawnChild(command, rest, { env: { ...process.env, ...env } });
    this.child = child;
    child.stderr?.on('data', (chunk) => {
      this.log += chunk;
    });
    const line = await new Promise((resolve, reject) => {
      child.stdout?.once('data', resolve);
      child.once('close', (code) => reject(new Error(`The server ended with ${code}:\n${this.log.slice(-2000)}`)));
    });
    ({ url: this.url, port: this.port } = JSON.parse(String(line)));
    return this;
  }

  /** Resolves with its exit code once it has gone. */
  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (this.running) {
      const gone = once(this.child, 'close');
      this.child.kill(signal);
      await gone;
    }
    return this.child.exitCode;
  }

  async restart(signal: NodeJS.Signals = 'SIGKILL') {
    await this.kill(signal);
    return this.start();
  }

  async stop() {
    await this.kill();
    if (!this.options.data) rmSync(this.data, { recursive: true, force: true });
  }

  /** One HTTP request: a POST if there is a body, which is sent as it is if it is a text or bytes. */
  async api(path: string, { body, token, method, headers }: { body?; token?: string; method?: string; headers? } = {}) {
    const response = await fetch(new URL(path, this.url), {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** One Prometheus sample, by its name and labels. It needs `--metrics-port 0`. */
  async metric(name: string) {
    const port = [...this.log.matchAll(/"metricsPort":(\d+)/g)].at(-1)?.[1];
    const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
  }
}

export const startServer = (options?: ServerOptions) => new TestServer(options).start();
