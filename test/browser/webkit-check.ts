// Plays a game to its end in WebKit, here and online. It needs Debian's webkit2gtk-driver and a display:
//   xvfb-run npx tsx test/browser/webkit-check.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { spawnChild, startServer } from '../support/server.ts';
import { freePort, until } from '../support/services.ts';

const port = await freePort();
const driver = spawnChild('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
const server = await startServer();

async function ask(path: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message);
  return value;
}

await until(() => ask('status'));
const { sessionId, capabilities } = await ask('session', { capabilities: {} });
const session = `session/${sessionId}`;
const run = (script: string) => ask(`${session}/execute/sync`, { script, args: [] });
const press = (selector: string) => `const button = document.querySelector('${selector}'); button?.click();`;

try {
  await ask(`${session}/url`, { url: server.url });
  await run(`localStorage['tablecloth.settings'] = '{"version":1,"value":{"pace":0,"doubleTapMs":0}}'`);
  for (const way of ['alone', 'online']) {
    await ask(`${session}/url`, { url: `${server.url}new/mango?slaps=lots` });
    await until(() => run(`${press(`[data-way=${way}] > .button`)} return !!button`));
    const move = press('.lobby .primary, [data-ready] button.is-legal');
    const headline = await until(() => run(`${move} return document.querySelector('.end > h2')?.textContent`), 240_000);
    await until(() => run(`return !!document.querySelector('.chances [aria-busy=false]')`));
    mkdirSync('.scratch', { recursive: true });
    writeFileSync(`.scratch/webkit-${way}.png`, await ask(`${session}/screenshot`), 'base64');
    console.log(`WebKit ${capabilities.browserVersion}, ${way}: ${headline}`);
  }
} finally {
  await ask(session, undefined, 'DELETE');
  driver.kill();
  await server.stop();
}
