import { readFileSync } from 'node:fs';
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { peerAcorns } from '../../bench/peer/acorns.ts';
import { readCardsFile } from '../../src/cli/own-game/cards-file.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** Without comments, spaces, imports, or the rules in prose, which boardgame.io has no place for. */
const codeLength = (path) =>
  transformSync(read(path).replace(/^import .*$|rules: `[^`]*`,/gm, ''), { loader: 'ts', minifyWhitespace: true }).code
    .length;

test('Acorns is no longer here than on boardgame.io, where it plays too', () => {
  const client = Client({
    game: { ...peerAcorns(readCardsFile(read('templates/own-game/cards.csv'))), playerView: undefined },
    debug: false,
  });
  for (let move = 0; move < 24; move++) client.moves.play(0);
  expect(client.getState().ctx.gameover.winners).not.toEqual([]);
  expect(codeLength('templates/own-game/game.ts')).toBeLessThanOrEqual(codeLength('bench/peer/acorns.ts'));
});
