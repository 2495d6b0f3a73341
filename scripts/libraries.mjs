// The program's libraries are built into it, since finding and loading their thousands of files took half of a command's start.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * These are read from node_modules all the same. They have programs or data files of their own, or are seldom loaded, or
 * read what comes from the network, so that `npm update` should be enough to mend them.
 */
const INSTALLED = /^(esbuild|piscina|pdfkit|@resvg\/resvg-wasm|express|ws|pg|ioredis|web-push)$/;
/** Libraries look for these, and do without them. The program itself uses only `zod/mini`. */
export const OPTIONAL = /^(@pm2\/io|canvas|msgpackr-extract|supports-color|zod)$/;

export const withLibraries = {
  name: 'with libraries',
  setup(bundler) {
    bundler.initialOptions.banner = {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    };
    bundler.onResolve({ filter: OPTIONAL }, () => ({ external: true }));
    // A static import goes by `require`, because Node reads a CommonJS file twice to import it.
    bundler.onResolve({ filter: INSTALLED }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'installed' } : { external: true },
    );
    bundler.onLoad({ filter: /./, namespace: 'installed' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

/** The licence of each package that went into a build. */
export function noticesOf({ inputs }) {
  const folders = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`## ${name} ${version}`, ...(texts.length > 0 ? texts : [`Licence: ${license}\n`])].join('\n\n');
  });
  return notices.join('\n');
}
