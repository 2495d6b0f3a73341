import { expect, test } from 'vitest';
import { lettersOf } from '../games/codebreaker/state/letters.ts';
import search from '../games/search/index.ts';
import { playOut, seated, testEnvironment, visit } from './host.fixture.ts';
import { Table } from './table.ts';

async function sceneOf(game, players, texts = {}) {
  const made = await seated({ story: true }, ['Ada', 'Bo']);
  await made.asHost({ type: 'scene', scene: { title: '', game, options: {}, players, helper: null, texts } });
  const [ada, bo] = made.people;
  const story = () =>
    bo.mirror.table.story.log
      .filter(({ overruled }) => !overruled)
      .map(({ text }) => text)
      .join('\n');
  const swap = async (count) => {
    while (count-- > 0) await ada.move(ada.sight().moves.find((move) => move.startsWith('swap')));
  };
  return { ...made, ada, bo, story, swap };
}

/** The rack in reverse alphabetical order, which is no word. */
async function haveWordRefused(person) {
  const word = [...lettersOf(person.sight().view.own.rack)].sort().reverse().join('');
  await person.move(`word ${word}`);
  expect(person.sight().view.own.refused).toEqual([word]);
  return word;
}

test.each([
  ['sneak', [0], { fourth: 'Dragged away.' }, 'Dragged away.'],
  ['chase', [0, 1], { 'blowout-loss': 'Lost in the crowd.' }, 'Lost in the crowd.'],
  ['hack', [0], { first: 'A light comes on.', glitch: 'Unlocked.', failure: 'Locked out.' }, 'Locked out.'],
  ['search', [0], { first: 'A light comes on.', failure: 'Nothing here.' }, 'Nothing here.'],
  ['codebreaker', [0], { success: 'Open.', failure: 'Shut.' }, 'Shut.'],
  ['codebreaker', [0, 1], { success: 'Open.', failure: 'Shut.' }, 'Open.'],
])('resigning from %s for %j brings the text that fits the result, and no other', async (game, players, texts, due) => {
  const { ada, story } = await sceneOf(game, players, texts);
  await ada.request({ type: 'resign', seat: 0 });
  expect(Object.values(texts).filter((text) => story().includes(text))).toEqual([due]);
  expect(ada.mirror.table.result.decidedBy).toBe('resignation');
});

test.each(['hack', 'search'])('giving up in %s brings the text for a failure too', async (game) => {
  const { ada, story } = await sceneOf(game, [0], { failure: 'Locked out.' });
  expect(story()).not.toContain('Locked out.');
  await ada.move('give up');
  expect(story()).toContain('The attempt fails: Locked out.');
});

test("where a resigner's bot comes first, the result says so and quotes none of its score", async () => {
  const causes = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const game = await seated(
      { game: 'bugs', seats: ['human', 'random', 'random'] },
      ['Ada'],
      testEnvironment({ seed }),
    );
    await game.people[0].request({ type: 'resign', seat: 0 });
    await playOut({ ...game, people: [] });
    const { result } = game.people[0].mirror.table;
    const botWon = (await game.env.loadGame('bugs')).payoff(game.people[0].sight().view.open, 0) > 0;
    expect(result.payoffs[0]).toBe(0);
    expect(result.decidedBy).toBe(botWon ? 'resignation' : undefined);
    if (botWon) expect(result.detail).toBe('Ada resigned. A bot played on, but a seat that has resigned cannot win.');
    causes.add(botWon);
  }
  expect(causes.size).toBe(2);
});

test('an overruling replaces the story, and the payoffs only if it names winners', async () => {
  const { env, table, asHost, ada, story } = await sceneOf('codebreaker', [0, 1], { success: 'Open.' });
  await ada.request({ type: 'resign', seat: 0 });
  await asHost({ type: 'overrule', text: 'Ada had the key.', winners: [0] });
  expect((await table.report()).payoffs).toEqual([1, 0]);
  expect(story()).not.toMatch(/Open|Bo wins/);
  await asHost({ type: 'overrule', text: 'Nobody had it.', winners: [] });
  expect((await table.report()).payoffs).toEqual([0, 0]);
  await asHost({ type: 'overrule', text: 'Bo had it.', winners: [1] });
  const text = 'The vault was empty. '.repeat(20).trim();
  await asHost({ type: 'overrule', text });
  expect(story()).not.toContain('the key');
  expect((await ada.request({ type: 'record' })).overruling).toBe(text);
  await table.close();
  expect(visit(await Table.open(env, 't')).mirror.table.result).toEqual({
    headline: text,
    detail: 'So rules the game master.',
    payoffs: [0, 1],
    wordsOnly: true,
    decidedBy: 'ruling',
  });
});

test('a consequence is labelled with the move at which it came, after help in mid-game', async () => {
  const { asHost, swap, story } = await sceneOf('hack', [0]);
  await asHost({ type: 'ruling', ruling: 'help' });
  await swap(6);
  expect(story()).toContain('First consequence, at 6 moves');
});

test('a take-back takes its consequence out of the story and the log, until it comes again', async () => {
  const { asHost, bo, swap, story } = await sceneOf('hack', [0], { first: 'The guards wake.' });
  const consequences = () => [...bo.mirror.perspectives.values()][0].log.filter(({ type }) => type === 'consequence');
  await swap(5);
  await asHost({ type: 'take-back' });
  expect([story().includes('guards'), consequences().length]).toEqual([false, 0]);
  await swap(1);
  expect([story().match(/guards/g).length, consequences().length]).toEqual([1, 1]);
});

test('a refused word that is taken back leaves the log of those who watch', async () => {
  const { asHost, ada, bo } = await sceneOf('codebreaker', [0]);
  await haveWordRefused(ada);
  await asHost({ type: 'take-back' });
  expect([...bo.mirror.perspectives.values()][0].log.map(({ type }) => type)).toEqual(['deal', 'table:taken-back']);
});

test('a word that the game master accepts is kept from a rival who is still spelling', async () => {
  const { asHost, ada, bo, story } = await sceneOf('codebreaker', [0, 1]);
  const word = await haveWordRefused(ada);
  await asHost({ type: 'ruling', ruling: `accept ${word}`, seat: 0 });
  expect(story()).toContain('makes a ruling for Ada');
  expect(JSON.stringify(bo.sent)).not.toContain(word);
});

test('a scene may call its help what it likes', async () => {
  const options = { ...search.options, aid: { kind: 'flag', label: 'Aid', default: false } };
  const game = {
    ...search,
    info: { ...search.info, id: 'own' },
    options,
    scene: { ...search.scene, help: { option: 'aid' } },
  };
  const undeclared = { ...search, info: { ...search.info, id: 'old' }, scene: { ...search.scene, help: undefined } };
  const { asHost, people } = await seated({ story: true }, ['Ada'], testEnvironment({ games: [game, undeclared] }));
  const scene = { title: '', options: {}, players: [0], helper: { name: 'Bo', how: '' }, texts: {} };
  await asHost({ type: 'scene', scene: { ...scene, game: 'own' } });
  expect(people[0].mirror.table.options).toMatchObject({ aid: true, help: false });
  await asHost({ type: 'scene', scene: { ...scene, game: 'old' } });
  expect(people[0].mirror.table.options.help).toBe(true);
});
