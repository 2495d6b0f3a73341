import { afterAll, beforeAll, describe } from 'vitest';
import { openPostgres } from '../../src/server/storage/postgres.ts';
import { storageSuite } from '../server/storage-suite.ts';
import { lacks, startPostgres } from '../support/services.ts';

describe.skipIf(lacks('postgres'))('PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());
  storageSuite(async () => {
    const url = await postgres.newDatabase();
    return () => openPostgres(url);
  }, ['show synchronous_commit', { synchronous_commit: 'on' }]);
});
