import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import \{([^}\n]+)\} from ("\.[^"\n]+\.tsx?");$/gm;

/**
 * Vitest turns each use of an imported name into a call of a getter, under which games and bots run at half their speed.
 * This reads each name once. That means the same, as long as modules form no cycle and export no `let`.
 */
export const bindImports = (): Plugin => ({
  name: 'bind-imports',
  enforce: 'post',
  transform(code, id) {
    if (/^export let /m.test(code)) this.error(`${id} exports a "let", whose changes tests would not see.`);
    const bound = code.replace(NAMED_IMPORT, (_, names, path, at) => {
      return `import * as __module${at} from ${path}; const {${names.replaceAll(' as ', ': ')}} = __module${at};`;
    });
    // Every line stays where it was, so the source map still holds.
    return { code: bound, map: null };
  },
});
