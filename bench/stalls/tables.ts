// The entries of very large tables, each as a list of JSON texts. A host in memory plays them, and what repeats is copied.
import { seated, testEnvironment } from '../../src/host/host.fixture.ts';
import { Table } from '../../src/host/table.ts';
import { excaliburBatch, excaliburSetup, pixtagSetup } from './inputs.ts';

const HACK = { title: 'The vault', game: 'hack', options: {}, players: [0], helper: null, texts: {} };

/** A megabyte of scenes. */
export const savingScenes = () => ({
  type: 'save-scenes',
  scenes: Array.from({ length: 50 }, (_, scene) => ({
    ...HACK,
    texts: Object.fromEntries(Array.from({ length: 20 }, (_, beat) => [beat, `${scene} `.padEnd(1000, 'Run! ')])),
  })),
});

async function repeating(setup, start, again, entries: number) {
  const game = await seated(setup, ['Ada']);
  await start(game);
  const rows: string[] = game.env.rows.get('t');
  const before = rows.length;
  await again(game);
  await game.table.close();
  const repeated = rows.slice(before);
  while (rows.length < entries) rows.push(...repeated);
  return rows;
}

const resign = ({ people }) => people[0].request({ type: 'resign', seat: 0 });
const setScene = ({ asHost }) => asHost({ type: 'scene', scene: HACK });

export const savedScenes = (scale: number) =>
  repeating({ story: true }, setScene, ({ asHost }) => asHost(savingScenes()), 400 * scale);

export const rematches = (scale: number) =>
  repeating(
    { game: 'hack', seats: ['human'] },
    resign,
    (game) => game.asHost({ type: 'next' }).then(() => resign(game)),
    100_000 * scale,
  );

export const deals = (scale: number) =>
  repeating({ story: true }, setScene, ({ asHost }) => asHost({ type: 'deal-again' }), 100_000 * scale);

/** Its log has 7 MB. */
export const longStory = (scale: number) =>
  repeating(
    { story: true },
    (game) => setScene(game).then(() => resign(game)),
    ({ asHost }) => asHost({ type: 'overrule', text: ''.padEnd(960, 'So be it. ') }),
    7000 * scale,
  );

const wars = new Map<number, Promise<string[]>>();

/** Every soldier marches in every round, on 100 by 100, until the round limit. */
export function longWar(scale: number) {
  async function play() {
    const { env, table, people } = await seated(excaliburSetup(scale), ['Ada', 'Bo']);
    env.snapshots = undefined;
    for (const { connection } of people) connection.close();
    while (table.projection.status === 'playing') {
      const [seat] = table.acting;
      const { view, at } = table.core.play.sight(seat);
      await table.request([people[seat].token], { type: 'move', seat, moves: excaliburBatch(view), at });
    }
    return env.rows.get('t');
  }
  if (!wars.has(scale)) wars.set(scale, play());
  return wars.get(scale);
}

export async function largePixtag(scale: number, seed: number) {
  const env = testEnvironment();
  await (await Table.create(env, 't', pixtagSetup(scale, seed))).table.close();
  return env.rows.get('t');
}
