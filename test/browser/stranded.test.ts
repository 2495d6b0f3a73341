import { expect, test } from 'vitest';
import { axeFaults, board, describeInBrowser, nextTurn, shot, waitForEnd } from '../support/browser.ts';
import { button, fromMenu, PATIENTLY, resign, sees } from './steps.ts';

const BUGS = { seats: ['human', 'human'] };
const pathOf = (page) => new URL(page.url()).pathname;

describeInBrowser(
  'nobody is stranded',
  (site) => {
    test("when the host's phone dies, a guest takes over, gives the seat back and starts the next game", async () => {
      const [ada, bo] = await site.playOnline('bugs', { ...BUGS, options: { gentle: true } });
      await ada.context().close();
      await button(bo, 'Let a bot play').click();
      const phone = await site.device(pathOf(bo), { settings: { name: ' ada' } });
      await button(phone, 'Join the table').click();
      await button(phone, 'Join for the next game').click();
      await button(phone, 'Yes, that is me').waitFor();
      await shot(phone, 'stranded-claim');
      await button(phone, 'Yes, that is me').click();
      await sees(phone, 'Waiting for the host to confirm that you are Ada.');
      await button(bo, 'Take over').click();
      await sees(phone, 'yours is request 1.');
      await sees(bo, 'Request 1: a new device says it is Ada.');
      await shot(bo, 'stranded-confirm');
      expect(await axeFaults(bo)).toEqual([]);
      await button(bo, 'It is them').click();
      await sees(phone, "Bo has handed Ada's seat to another device.");
      await resign(phone);
      expect(await waitForEnd(bo)).toBe('Bo wins');
      await button(bo, 'Play again').click();
      await sees(phone, /^House rules\./);
      expect(
        (await site.server.api(`api/tables/${pathOf(bo).split('/').at(-1)}`)).body.seats.map(({ name }) => name),
      ).toEqual(['Bo', 'Ada']);
    });

    test('when the host leaves with the page open, the others play on and start the next game', async () => {
      const [ada, bo] = await site.playOnline('bugs', BUGS);
      await button(bo, 'Nudge').click();
      await sees(ada, 'The others are waiting for you.');
      await button(bo, 'Let a bot play').click();
      await sees(ada, 'A bot is playing for you.');
      await nextTurn(bo);
      await resign(bo);
      await waitForEnd(bo);
      await button(bo, 'Nudge').click();
      await button(bo, 'Take over').click();
      await button(bo, 'Play again').click();
      await bo.locator('.end').waitFor({ state: 'detached' });
      expect(await nextTurn(bo)).toBe('turn');
    });

    test('Back closes the menu and stays at the table, and then leaves it', async () => {
      const page = await site.play('bugs', { seats: ['human', 'easy'] });
      const table = page.url();
      await fromMenu(page, 'Players');
      await page.goBack();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      expect(page.url()).toBe(table);
      await button(page, 'Menu').click();
      await button(page, 'Close').click();
      await page.goBack();
      await board(page).waitFor({ state: 'detached' });
    });

    test('a recovery link works when it is pasted into a tab that has the table and a dialog open', async () => {
      const { body: table } = await site.server.api('api/tables', { body: { story: true } });
      const page = await site.device(`t/${table.id}`);
      await button(page, 'Menu').click();
      await page.goto(`${page.url()}#keys=${table.token}`);
      await button(page, 'Set a scene').waitFor();
      expect(page.url()).not.toContain('keys');
    });

    test('a table that cannot be reached has a way home', async () => {
      const page = await site.device('');
      await page.route('**/tickets', (route) => route.abort());
      await page.goto(new URL(`t/${'a'.repeat(20)}`, site.server.url).href);
      await sees(page, 'The server cannot be reached.');
      await page.getByRole('link', { name: 'See the games' }).waitFor();
    });

    test('a push message shows a notice for its table, and the page tells the worker where it is', async () => {
      const context = { serviceWorkers: 'allow', permissions: ['notifications'] };
      const page = await site.device('', { context });
      const devtools = await page.context().newCDPSession(page);
      const registered = new Promise((resolve) =>
        devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
      );
      await devtools.send('ServiceWorker.enable');
      await page.evaluate(() =>
        navigator.serviceWorker
          .register('sw.js')
          .then(() => navigator.serviceWorker.ready)
          .then(() => {}),
      );
      const [worker] = page.context().serviceWorkers();
      // A browser with no screen shows no notices and takes no taps, so those two ends are stood in for.
      await worker.evaluate(() => {
        self.done = [];
        registration.showNotification = async (title, { body, data }) => done.push([title, body, data]);
        WindowClient.prototype.focus = async () => done.push('focused');
        clients.openWindow = async (url) => done.push(`opened ${url}`);
      });
      const done = () => worker.evaluate(() => done.at(-1));
      const { body: table } = await site.server.api('api/tables', { body: { game: 'bugs', ...BUGS } });
      const url = new URL(`t/${table.id}`, site.server.url).href;
      const data = JSON.stringify({ table: table.id, title: 'Bugs', body: 'It is your turn, Ada.' });
      await devtools.send('ServiceWorker.deliverPushMessage', {
        origin: new URL(url).origin,
        registrationId: (await registered).registrationId,
        data,
      });
      await expect.poll(done, PATIENTLY).toEqual(['Bugs', 'It is your turn, Ada.', url]);
      const tap = () =>
        worker.evaluate((data) => {
          dispatchEvent(
            Object.assign(new Event('notificationclick'), { notification: { data, close() {} }, waitUntil() {} }),
          );
          return new Promise((resolve) => setTimeout(() => resolve(done.at(-1)), 600));
        }, url);
      await expect.poll(tap, PATIENTLY).toBe(`opened ${url}`);
      await page.evaluate((url) => history.pushState(null, '', url), url);
      await expect.poll(tap, PATIENTLY).toBe('focused');
    });
  },
  { args: ['--patience-seconds', '1'], wholeBrowser: true },
);
