// The first release made a game's version from its rules and its kit together, and its shuffle drew differently.
// So its records are matched to a file, and replayed, by building that file with that very kit again.
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Plugin } from 'esbuild';
import { BUNDLE_NAME } from '../../engine/bundle.ts';
import { readTextFile } from '../text-file.ts';
import { compile } from './compile.ts';
import frozen from './first-release.data.json';

const VERSION_MARK = '@@VERSION@@@';
const LIBRARY: Record<string, string> = frozen.library;
const namespace = 'first-release';

function readCards(text: string): unknown {
  const module = { exports: {} as { readCardsFile(text: string): unknown } };
  compileFunction(frozen.cardsReader, ['module', 'require'])(module, createRequire(import.meta.url));
  return module.exports.readCardsFile(text);
}

const firstKit: Plugin = {
  name: namespace,
  setup(bundler) {
    bundler.onResolve({ filter: /^tablecloth(\/(engine|kit))?$/ }, ({ path }) => ({
      path: `${path.split('/')[1] ?? 'index'}.js`,
      namespace,
      sideEffects: false,
    }));
    bundler.onResolve({ filter: /^\.\//, namespace }, ({ path }) => ({ path: path.slice(2), namespace }));
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: LIBRARY[path],
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    }));
    bundler.onLoad({ filter: /\.(csv|CSV|tsv)$/ }, ({ path }) => ({
      contents: `export default ${JSON.stringify(readCards(readTextFile(path, 1)))};`,
    }));
  },
};

/** What the first release made of a game file. Null for a file that it could not build. */
export async function bundleAsFirstRelease(file: string): Promise<{ version: string; code: string } | null> {
  const entry = `import game from ${JSON.stringify(`./${basename(file)}`)};
    export default { options: {}, ...game, info: game?.info && { ...game.info, shelf: 'own' }, version: '${VERSION_MARK}' };`;
  const built = await compile(entry, dirname(file), { sourcemap: 'external', plugins: [firstKit] }).catch(() => null);
  if (!built) return null;
  const version = createHash('sha256').update(built.js).digest('hex').slice(0, VERSION_MARK.length);
  return { version, code: `${built.js.replace(VERSION_MARK, version)}//# sourceURL=${BUNDLE_NAME}\n` };
}
