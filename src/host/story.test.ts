import { expect, test } from 'vitest';
import { seated, visit } from './host.fixture.ts';
import { Table } from './table.ts';

const SECRET = 'The guards wake.';

async function evening(scene = {}) {
  const game = await seated({ story: true }, ['Ada', 'Bo']);
  const master = visit(game.table, [game.hostToken]);
  const hack = { title: 'The vault', game: 'hack', options: {}, players: [0], helper: null, texts: {}, ...scene };
  await master.request({ type: 'scene', scene: hack });
  const [ada, bo] = game.people;
  const swap = () => ada.move(ada.sight().moves.find((move) => move.startsWith('swap')));
  const log = () => bo.mirror.table.story.log.map(({ text }) => text);
  return { ...game, master, ada, bo, swap, log, hack };
}

test("a consequence's text reaches nobody until it is reached, and then everybody", async () => {
  const { master, hack, ada, bo, swap, log } = await evening();
  const [{ id }] = (await import('../games/hack/index.ts')).default.scene.beats(ada.sight().view.open.options);
  const scene = { ...hack, texts: { [id]: SECRET } };
  await master.request({ type: 'save-scenes', scenes: [scene] });
  await master.request({ type: 'scene', scene });
  for (let move = 0; move < 4; move++) await swap();
  expect(JSON.stringify([ada.sent, bo.sent])).not.toContain(SECRET);
  await swap();
  expect(log().at(-1)).toContain(SECRET);
});

test('the group watches a lone player, and only the game master rules', async () => {
  const { ada, bo } = await evening();
  expect(bo.sight().view.open).toEqual(ada.sight().view.open);
  expect(bo.mirror.table.story.screen).toBeNull();
  for (const type of ['take-back', 'deal-again'])
    await expect(ada.request({ type })).rejects.toMatchObject({ status: 403 });
});

test('help is granted once, and not where an MC already helps', async () => {
  const { master, log } = await evening();
  const help = { type: 'ruling', ruling: 'help', helper: { name: 'Bo', how: 'a keycard' } };
  await master.request(help);
  expect(log().at(-1)).toContain('Bo helps (a keycard).');
  await expect(master.request(help)).rejects.toMatchObject({ status: 409 });
  await expect((await evening({ helper: help.helper })).master.request(help)).rejects.toMatchObject({ status: 409 });
});

test('each ruling is logged, and the log survives a restart', async () => {
  const { env, table, master, ada, swap, log } = await evening();
  const dealt = ada.sight().view.open;
  await swap();
  await master.request({ type: 'take-back' });
  expect(ada.sight().view.open).toEqual(dealt);
  await master.request({ type: 'deal-again' });
  expect(ada.sight().view.open).not.toEqual(dealt);
  await ada.move('give up');
  await master.request({ type: 'overrule', text: 'The door was open all along.' });
  expect(log()).toEqual([
    'The vault: Ada plays Hack.',
    'The game master takes the last move back.',
    'The game master deals again.',
    expect.stringMatching(/fail/i),
    'The game master overrules the outcome: The door was open all along.',
  ]);
  await table.close();
  const { story, result } = visit(await Table.open(env, 't')).mirror.table;
  expect(story.log.map(({ text }) => text)).toEqual(log());
  expect(result.headline).toBe('The door was open all along.');
});

test('a move that turned up a card cannot be taken back', async () => {
  const { master, ada } = await evening({ game: 'search' });
  await ada.move(ada.sight().moves[0]);
  expect(master.mirror.table.story.screen.canTakeBack).toBe(false);
  await expect(master.request({ type: 'take-back' })).rejects.toMatchObject({ status: 400 });
});
