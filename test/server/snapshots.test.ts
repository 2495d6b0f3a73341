import { expect, test } from 'vitest';
import { checkSnapshots } from '../../src/host/snapshots.fixture.ts';
import { galleryGame } from '../support/gallery.ts';
import { startServer } from '../support/server.ts';
import { until } from '../support/services.ts';
import { withDatabase } from './planting.ts';
import { closeAll, openPage } from './players.ts';

test.each(['go-fish', 'goofspiel', 'werewolf'])(
  "the gallery's %s opens from a snapshot just as from all its entries",
  async (name) => checkSnapshots(await galleryGame(name), 24),
);

test('a table that has stored more than the heap can hold opens, and the next time from its snapshot', async () => {
  const server = await startServer({ node: ['--max-old-space-size=96'], args: ['--metrics-port', '0'] });
  const snapshots = (outcome) => server.metric(`tablecloth_snapshots_total{outcome="${outcome}"}`);
  try {
    const { id, token } = (await server.api('api/tables', { body: { story: true } })).body;
    const options = { map: 'x'.repeat(1_000_000) };
    const saving = (title) => JSON.stringify({ type: 'scenes-saved', scenes: [{ title, options }] });
    await withDatabase(server, (database) =>
      database.append(Array.from({ length: 120 }, (_, save) => [id, save + 1, saving(`Save ${save}`)])),
    );
    const savedScenes = async () => (await openPage(server, id, token)).table.story.screen.saved;
    expect(await savedScenes()).toEqual([{ title: 'Save 119', options }]);
    await until(() => snapshots('written'));
    await server.restart();
    expect(await savedScenes()).toEqual([{ title: 'Save 119', options }]);
    expect(await snapshots('read')).toBe(1);
  } finally {
    closeAll();
    await server.stop();
  }
});
