import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, type Message, type Plugin } from 'esbuild';
import { InputError, isInputError } from '../../engine/errors.ts';
import { cardsModule } from './cards-file.ts';
import { CARDS_FILES, type ImportedCards, importCards } from './cards-import.ts';

/** What a board takes from the page, which has them already. Two copies of Preact could not share a tree. */
const FROM_THE_PAGE = /^(preact(\/hooks|\/jsx-runtime)?|tablecloth\/board)$/;

const THE_KIT = /^tablecloth(\/(engine|kit|bundle))?$/;

const leaveOutKit: Plugin = {
  name: 'leave out the kit',
  setup: (bundler) => bundler.onResolve({ filter: THE_KIT }, () => ({ external: true })),
};

/** Finds `tablecloth` without an install, and reads spreadsheets. */
const tablecloth = (onCards?: (file: ImportedCards) => void): Plugin => ({
  name: 'tablecloth',
  setup(bundler) {
    bundler.onResolve({ filter: THE_KIT }, ({ path }) => ({
      path: fileURLToPath(new URL(`./lib/${path.split('/')[1] ?? 'index'}.js`, import.meta.url)),
      sideEffects: false,
    }));
    bundler.onResolve({ filter: FROM_THE_PAGE }, ({ path }) => ({ path, namespace: 'page' }));
    bundler.onLoad({ filter: /./, namespace: 'page' }, ({ path }) => ({
      contents: `module.exports = globalThis.tableclothModules[${JSON.stringify(path)}];`,
    }));
    bundler.onLoad({ filter: CARDS_FILES }, async ({ path, with: attributes }) => {
      try {
        const file = await importCards(path, attributes);
        onCards?.(file);
        return { contents: cardsModule(file) };
      } catch (error) {
        if (!isInputError(error)) throw error;
        return { errors: [{ text: error.message, detail: 'placed' }] };
      }
    });
  },
});

function explain({ text, location, detail }: Message, folder: string): string {
  if (!location || detail === 'placed' || location.file === '<stdin>') return text;
  return `${relative('', `${folder}/${location.file}`)}, line ${location.line}: ${text}`;
}

/** Builds one self-contained module from `entry`, which imports files of `folder`. */
export async function compile(
  entry: string,
  folder: string,
  more: BuildOptions = {},
  { withKit = true, onCards }: { withKit?: boolean; onCards?: (file: ImportedCards) => void } = {},
): Promise<{ js: string; map: string; css: string }> {
  try {
    const { outputFiles = [] } = await build({
      stdin: { contents: entry, resolveDir: folder },
      absWorkingDir: folder,
      outfile: 'bundle.js',
      write: false,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      // This also drops the comments that name files, so the result is the same wherever the folder lies.
      minifyWhitespace: true,
      legalComments: 'none',
      tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
      loader: { '.svg': 'dataurl', '.png': 'dataurl', '.jpg': 'dataurl', '.txt': 'text' },
      plugins: [...(withKit ? [] : [leaveOutKit]), tablecloth(onCards)],
      logLevel: 'silent',
      ...more,
    });
    const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
    return { js: output('.js'), map: output('.js.map'), css: output('.css') };
  } catch (error) {
    const [first] = (error as { errors?: Message[] }).errors ?? [];
    throw first ? new InputError(explain(first, folder)) : error;
  }
}
