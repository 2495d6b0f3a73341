import { afterAll, afterEach, beforeAll } from 'vitest';
import { type ServerOptions, TestServer } from '../support/server.ts';
import { closeAll } from './players.ts';

/** One server for the tests of a file or a group. */
export function sharedServer(options?: ServerOptions) {
  const server = new TestServer(options);
  beforeAll(() => server.start().then(() => {}));
  afterEach(closeAll);
  afterAll(() => server.stop());
  return server;
}

/** Gives a function that passes on whatever it is given, and stops it when the test ends. */
export function stoppingAfterEach() {
  const started = [];
  afterEach(async () => {
    closeAll();
    for (const each of started.splice(0).reverse()) await each.stop();
  });
  return async <Started>(starting: Promise<Started>): Promise<Started> => {
    started.push(await starting);
    return starting;
  };
}
