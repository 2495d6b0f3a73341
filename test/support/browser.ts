import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { refuseIfNodeOnly } from './node-only.ts';
import { type ServerOptions, startServer, type TestServer } from './server.ts';

/** A name for the test's own server that, like an address on a home network, is no secure context. */
export const LAN_HOST = 'kitchen.lan';

/** The headless shell comes first: it has no window to build, so a page costs it a quarter of the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  '--no-proxy-server',
];
const SIZES = { phone: { width: 360, height: 640 }, desktop: { width: 1280, height: 800 } };
const PEOPLE = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const PATIENCE_MS = 45_000;

/** The program that `CHROMIUM` names, or one on the PATH. Only the `whole` browser shows notifications. */
export const findChromium = (whole = false): string | undefined =>
  process.env.CHROMIUM ??
  NAMES.slice(whole ? 1 : 0)
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export interface DeviceOptions {
  size?: keyof typeof SIZES;
  /** Keeps the pauses and animations that people get. Without it a game runs as fast as it can. */
  paced?: boolean;
  /** Keeps the guard against double taps that people get. Without it a test may press as fast as it can. */
  guarded?: boolean;
  /** The site's own settings, such as `{ tips: true, theme: 'dark' }`. Tips are off unless asked for. */
  settings?: Record<string, unknown>;
  context?: BrowserContextOptions;
}

export interface GameOptions extends DeviceOptions {
  /** `human` or a bot's level, for each seat. */
  seats: string[];
  options?: Record<string, unknown>;
}

export type SiteOptions = ServerOptions & { wholeBrowser?: boolean };

/** The built site, its server and one Chromium. */
export class Site {
  server!: TestServer;
  browser!: Browser;
  /** What pages have thrown or logged as errors. */
  errors: string[] = [];

  async open({ wholeBrowser, ...options }: SiteOptions = {}) {
    const launching = chromium.launch({ executablePath: findChromium(wholeBrowser), args: FLAGS });
    [this.browser, this.server] = await Promise.all([launching, startServer(options)]);
    return this;
  }

  /** A page in a browser context of its own, as another person's device would be. */
  async device(path = '', { size = 'phone', paced = false, guarded, settings, context: extra }: DeviceOptions = {}) {
    const number = this.browser.contexts().length;
    const context = await this.browser.newContext({
      viewport: SIZES[size],
      reducedMotion: paced ? 'no-preference' : 'reduce',
      serviceWorkers: 'block',
      ...extra,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const value = {
      name: PEOPLE[number % PEOPLE.length],
      picture: number,
      pace: paced ? 1 : 0,
      tips: false,
      sound: false,
      ...(!guarded && { doubleTapMs: 0 }),
      ...settings,
    };
    const stored = JSON.stringify(JSON.stringify({ version: 1, value }));
    await context.addInitScript(`if (location.host) localStorage['tablecloth.settings'] ??= ${stored}`);
    context.on('weberror', (error) => this.errors.push(error.error().stack ?? String(error.error())));
    context.on('console', (message) => {
      // Tests refuse requests and stop the server on purpose, and the browser logs each.
      const isNetwork = /Failed to load resource|WebSocket connection/.test(message.text());
      if (message.type() === 'error' && !isNetwork) this.errors.push(message.text());
    });
    const page = await context.newPage();
    await page.goto(new URL(path, this.server.url).href);
    return page;
  }

  /** A game in one browser: alone, against bots or, with several `human` seats, on one shared screen. */
  async play(game: string, options: GameOptions) {
    const people = options.seats.filter((kind) => kind === 'human').length;
    const page = await this.device(setupPath(game, options), options);
    await page.locator(`[data-way=${people > 1 ? 'shared' : 'alone'}] > .button`).click();
    await page.locator('.board-space > *, .curtain').first().waitFor({ state: 'attached' });
    return page;
  }

  /** A game on the server, with a device for each `human` seat, in order. The first is the host's. */
  async playOnline(game: string, { seats, options, ...device }: GameOptions) {
    const { body: table } = await this.server.api('api/tables', { body: { game, seats, options } });
    if (table.error) throw new Error(table.error);
    const pages: Page[] = [];
    for (const _ of seats.filter((kind) => kind === 'human')) {
      const page = await this.device(`t/${table.id}${pages.length === 0 ? `#keys=${table.token}` : ''}`, device);
      const sit = page.getByRole('button', { name: 'Sit down' });
      await sit.click();
      await sit.waitFor({ state: 'detached' });
      pages.push(page);
    }
    for (const page of pages) await page.locator('.board-space > *').first().waitFor({ state: 'attached' });
    return pages;
  }

  /** Closes every page, and throws if any of them had an error. */
  async closePages() {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    const errors = this.errors.splice(0);
    if (errors.length > 0) throw new Error(`The page had errors:\n${[...new Set(errors)].join('\n')}`);
  }

  async close() {
    await this.closePages().finally(() => Promise.all([this.browser.close(), this.server.stop()]));
  }
}

function setupPath(game: string, { seats, options = {} }: GameOptions) {
  const pairs = Object.entries({ ...options, seats }).map(([name, value]) => [name, String(value)]);
  return `new/${game}#${new URLSearchParams(pairs)}`;
}

export const openSite = (options?: ServerOptions) => new Site().open(options);

/** A suite that has the site. Each test starts with no pages, and fails on any error in one. */
export function describeInBrowser(name: string, body: (site: Site) => void, options?: SiteOptions) {
  refuseIfNodeOnly('Chromium', 'test/browser');
  const absent = !findChromium(options?.wholeBrowser) && !process.env.CI;
  if (absent) console.warn(`SKIPPED "${name}": Chromium is not on the PATH. Install it, or set CHROMIUM.`);
  describe.skipIf(absent)(name, () => {
    const site = new Site();
    beforeAll(async () => void (await site.open(options)));
    afterEach(() => site.closePages());
    afterAll(() => site.close());
    body(site);
  });
}

export const board = (page: Page) => page.locator('.board-space');

export type PageState = 'lobby' | 'waiting' | 'turn' | 'curtain' | 'over';

export const stateOf = (page: Page) => page.locator('.stage').getAttribute('data-state') as Promise<PageState>;

/** Waits until this page can move, must be passed on, or shows the end. */
export async function nextTurn(page: Page) {
  // Polled on each frame: a locator's waits grow to half a second, which a long game would feel.
  const ready = await page.waitForFunction(() => {
    const { state, ready } = document.querySelector<HTMLElement>('.stage')?.dataset ?? {};
    return (state === 'turn' ? ready !== undefined : state === 'curtain' || state === 'over') && state;
  });
  return (await ready.jsonValue()) as 'turn' | 'curtain' | 'over';
}

export const passCurtain = (page: Page) => page.getByRole('button', { name: /^I am / }).click();

/** Waits for the end screen, and gives its headline. */
export const waitForEnd = (page: Page) => page.locator('.end > h2').innerText();

/** Calls `move` on each of the page's turns, passing curtains, and gives the end screen's headline. */
export async function playToEnd(page: Page, move: (page: Page) => Promise<unknown>, mostTurns = 2000) {
  for (let turns = 0; turns < mostTurns; turns++) {
    const state = await nextTurn(page);
    if (state === 'over') return waitForEnd(page);
    await (state === 'curtain' ? passCurtain(page) : move(page));
  }
  throw new Error(`The game did not end in ${mostTurns} turns.`);
}

/** Presses Tab until the focus is on `target` or inside it. */
export async function tabTo(page: Page, target: Locator, mostPresses = 60) {
  for (let presses = 0; presses <= mostPresses; presses++) {
    if (await target.evaluateAll((all) => all.some((one) => one.contains(document.activeElement)))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

/** What axe finds serious or critical on the page, as lines. A test expects none. */
export async function axeFaults(page: Page) {
  // Colours are judged once whatever is fading in has arrived.
  await page.evaluate(`Promise.allSettled(document.getAnimations()
    .filter((one) => one.effect.getComputedTiming().endTime < 2000).map((one) => one.finished))`);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** Saves a screenshot as `.scratch/NAME.png`. */
export async function shot(page: Page, name: string, fullPage = false) {
  mkdirSync('.scratch', { recursive: true });
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: join('.scratch', `${name}.png`), fullPage });
}
