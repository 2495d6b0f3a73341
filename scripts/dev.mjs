// `npm run dev`: the site with live reload. Vite serves the pages from source, in front of a real server, which is built
// and started again whenever its source changes. Flags go to `tablecloth serve`, and PORT sets the site's port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { relative, resolve } from 'node:path';
import { createServer } from 'vite';

/** Saving these changes nothing in the server. */
const NOT_THE_SERVER = /^web[\\/]|[\\/]ui[\\/]|\.(test|fixture)\.tsx?$|\.(css|svg)$/;
const SETTLE_MS = 100;

async function freePort() {
  const listener = createListener().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

const port = await freePort();
const vite = await createServer({
  base: '/',
  clearScreen: false,
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 5173),
    proxy: { '^/(api|own|ws)/|^/healthz$': { target: `http://127.0.0.1:${port}`, ws: true } },
  },
  plugins: [
    {
      name: 'base-element',
      // The real server writes this into the page.
      transformIndexHtml: () => [{ tag: 'base', attrs: { href: '/' }, injectTo: 'head-prepend' }],
    },
  ],
});
await vite.listen();
const [site] = vite.resolvedUrls.local;

let server;

async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

async function startServer() {
  const flags = ['--port', port, '--public-url', site, '--data', '.scratch/dev-data', '--log-level', 'warn', '--json'];
  server = spawn(process.execPath, ['dist/cli.js', 'serve', ...flags, ...process.argv.slice(2)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  server.stdout.once('data', () => console.log(`Tablecloth is ready, with live reload: ${site}`));
  await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
}

/** If the build fails, its message is shown and the old server stays. */
async function rebuildServer() {
  const [failed] = await once(
    spawn(process.execPath, ['scripts/build.mjs', '--program'], { stdio: 'inherit' }),
    'exit',
  );
  if (failed) return;
  await stopServer();
  await startServer();
}

let work = startServer();
let timer;
vite.watcher.add(resolve('src')).on('change', (file) => {
  const path = relative('src', file);
  if (path.startsWith('..') || NOT_THE_SERVER.test(path)) return;
  clearTimeout(timer);
  timer = setTimeout(() => (work = work.then(rebuildServer)), SETTLE_MS);
});
process.on('exit', () => server?.kill());
process.on('SIGINT', () => process.exit());
